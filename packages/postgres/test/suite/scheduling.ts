import { expect, test } from "vitest";
import { counts, next, range, setUp, until } from "./harness.js";

const YEARLY = { cron: "0 0 1 1 *", name: "job" };
const NEVER = 2 ** 31 - 1;

export function scheduling(source) {
  const missTicks = (sql) => sql("update §.schedules set due_at = now() - interval '10 years'");

  test("a schedule is listed, changed in place and removed", async () => {
    const { queue } = await setUp(source);
    const id = `it's "new" \0 year`;
    const nextYear = new Date().getUTCFullYear() + 1;
    await queue.schedule(id, { ...YEARLY, payload: 1 });
    await queue.schedule(id, { ...YEARLY, payload: { text: id } });
    const listed = { id, ...YEARLY, timeZone: "UTC", payload: { text: id } };
    expect(await queue.schedules()).toEqual([{ ...listed, nextAt: new Date(`${nextYear}-01-01T00:00Z`) }]);

    await queue.schedule(id, { ...YEARLY, timeZone: "Asia/Kolkata" });
    const [{ nextAt, payload }] = await queue.schedules();
    expect([nextAt.toISOString().slice(5), payload]).toEqual(["12-31T18:30:00.000Z", undefined]);
    expect([await queue.unschedule(id), await queue.unschedule(id), await queue.schedules()]).toEqual([
      true,
      false,
      [],
    ]);
  });

  test("each tick adds a job with the schedule's options, once the process that set it has gone", async () => {
    const { queue, open } = await setUp(source);
    const seen = [];
    queue.work({ job: (payload, { key }) => void seen.push([payload, key]) });
    const setter = await open();
    await setter.schedule("often", { cron: "* * * * * *", name: "job", payload: "tick", key: "k" });
    await setter.close();
    await until(() => expect(seen.length).toBeGreaterThanOrEqual(2));
    expect(seen.slice(0, 2)).toEqual(Array(2).fill(["tick", "k"]));
  });

  test("after downtime, processes that start together and set it again add one job for all the missed ticks", async () => {
    const { queue, open, sql } = await setUp(source, { poll: NEVER });
    const before = await open();
    for (const n of range(120)) await before.schedule(`${n}`, { ...YEARLY, payload: n });
    await before.close();
    await missTicks(sql);

    const restarted = await Promise.all(range(3).map(() => open()));
    await Promise.all(restarted.map((each) => each.schedule("0", { ...YEARLY, payload: 0 })));
    await counts(queue, { queued: 120 });
    await Promise.all(restarted.map((each) => each.close()));
    const jobs = await queue.list({ limit: 200 });
    expect(jobs.map(({ payload }) => payload).sort((a, b) => a - b)).toEqual(range(120));
    expect((await queue.schedules()).filter(({ nextAt }) => nextAt > new Date())).toHaveLength(120);
  });

  test("a tick whose job is refused is an error event, and holds up no other schedule", async () => {
    const { queue, sql } = await setUp(source, { expectErrors: true, poll: 20 });
    const error = next(queue, "error");
    await queue.setLimit("api", { concurrency: 1 });
    await queue.schedule("limited", { ...YEARLY, uses: { api: "x" } });
    await queue.schedule("plain", YEARLY);
    await queue.setLimit("api", null);
    await missTicks(sql);
    expect((await error).message).toMatch(/schedule "limited".*"api"/);
    await counts(queue, { queued: 1 });
  });

  test("a schedule with coalesce keeps one job waiting, however many ticks pass", async () => {
    const { queue, sql } = await setUp(source, { poll: 20 });
    await queue.schedule("tidy", { ...YEARLY, coalesce: "tidy" });
    for (const _ of range(3)) {
      await missTicks(sql);
      await until(async () => expect((await queue.schedules())[0].nextAt > new Date()).toBe(true));
    }
    expect(await queue.list()).toHaveLength(1);
  });

  test("a bad schedule is refused, and nothing is written", async () => {
    const { queue } = await setUp(source);
    const bad = [
      { cron: "soon" },
      { timeZone: "Mars" },
      { delay: 1 },
      { payload: Number.NaN },
      { uses: { unset: "x" } },
    ];
    for (const options of bad) {
      await expect(queue.schedule("id", { ...YEARLY, ...options })).rejects.toThrow(
        new RegExp(`${Object.keys(options)[0]}|unset`),
      );
    }
    await expect(queue.schedule(7, YEARLY)).rejects.toThrow("id must be a string");
    expect([await queue.schedules(), await queue.list()]).toEqual([[], []]);
  });
}
