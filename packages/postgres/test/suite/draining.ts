import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { expect, test } from "vitest";
import { z } from "zod";
import { RetryAfterError } from "../../src/index.js";
import { aborted, advance, fail, gate, range, runInOrder, setUp, until } from "./harness.js";

const HOUR = 3_600_000;

export function draining(source) {
  test("drain runs what is due and all that comes of it, leaves the rest, and stops", async () => {
    const { queue, sql } = await setUp(source, { poll: HOUR });
    const seen = [];
    const first = await queue.add("job", "first", { key: "k" });
    await queue.addMany([
      { name: "job", payload: "dependant", after: [first] },
      { name: "job", payload: "overdue", delay: HOUR },
      { name: "job", payload: "later", delay: 3 * HOUR },
      { name: "broken", onFailure: "undo" },
      { name: "theirs" },
    ]);
    await queue.schedule("s", { cron: "@yearly", name: "job", payload: "tick" });
    await sql("update §.schedules set due_at = now()");
    await advance(queue, 2 * HOUR);
    async function job(payload) {
      await sleep(5);
      seen.push(payload);
      if (payload === "dependant") await queue.add("job", "added", { key: "k" });
    }
    const worker = queue.work({ job, broken: fail, undo: () => seen.push("undone") });
    expect(await Promise.all([worker.drain(), worker.drain()])).toEqual([true, true]);
    expect(seen.sort()).toEqual(["added", "dependant", "first", "overdue", "tick", "undone"]);
    expect([await queue.stats(), await queue.workers()]).toMatchObject([
      { running: 0, queued: 1, delayed: 1 },
      [],
    ]);
  });

  test("drain records a stream of quick jobs whole, and ends at once on an empty queue", async () => {
    const { queue } = await setUp(source, { poll: HOUR });
    await queue.addMany(Array(3000).fill({ name: "job" }));
    for (const _ of range(2)) expect(await queue.work({ job() {} }).drain()).toBe(true);
    expect(await queue.stats()).toMatchObject({ succeeded: 3000 });
  });

  test("drain ends at its timeout or at a stop, and hands back what runs", async () => {
    const { queue } = await setUp(source);
    await queue.add("job");
    const started = gate();
    expect(await queue.work({ job: (_, job) => aborted(job) }).drain({ timeout: 100 })).toBe(false);
    await until(async () => expect(await queue.list()).toMatchObject([{ state: "queued", attempts: 0 }]));

    const worker = queue.work({ job: () => started.open() ?? queue.add("job") });
    await expect(worker.drain({ timeout: -1 })).rejects.toThrow(/^timeout/);
    const drained = worker.drain();
    await started.opened;
    await worker.stop();
    expect(await drained).toBe(false);
  });

  test.for([
    ["Zod", z.object({ to: z.email(), at: z.coerce.date(), copies: z.number().default(1) })],
    [
      "Valibot",
      v.object({
        to: v.pipe(v.string(), v.email()),
        at: v.pipe(
          v.string(),
          v.transform((text) => new Date(text)),
        ),
        copies: v.optional(v.number(), 1),
      }),
    ],
  ])("with %s, every way in refuses a bad payload, and the handler gets the output", async ([, mail]) => {
    const { queue } = await setUp(source, { schemas: { mail } });
    const [good, bad] = ["a@example.com", "a"].map((to) => ({ to, at: new Date(5) }));
    const id = await queue.add("mail", good);
    for (const use of [
      () => queue.add("mail", bad),
      () => queue.transaction((client) => queue.add("mail", bad, { client })),
      () => queue.call("mail", bad),
      () => queue.schedule("s", { cron: "@daily", name: "mail", payload: bad }),
      () => queue.update({ id }, { payload: bad }),
    ]) {
      await expect(use()).rejects.toThrow(
        /^the payload does not fit the schema for "mail"; payload\.to: Invalid email/,
      );
    }
    await expect(queue.addMany([{ name: "free" }, { name: "mail" }])).rejects.toThrow(
      /^jobs\[1\]: the payload/,
    );
    expect([await queue.list(), await queue.schedules()]).toMatchObject([
      [{ payload: JSON.parse(JSON.stringify(good)) }],
      [],
    ]);

    const seen = [];
    await queue.work({ mail: (payload) => seen.push(payload) }).drain();
    expect(seen).toEqual([{ ...good, copies: 1 }]);
  });

  test("a stored payload that does not fit fails at once, and alone in its batch", async () => {
    const { queue, open } = await setUp(source);
    const retry = { attempts: 3 };
    const jobs = ["one", "many"].flatMap((name) =>
      [1, "two", 3].map((payload) => ({ name, payload, retry })),
    );
    const calls = Promise.allSettled(jobs.map(({ name, payload }) => queue.call(name, payload, { retry })));
    await until(async () => expect(await queue.list()).toHaveLength(6));
    const checking = await open({ schemas: { one: z.number(), many: z.number() } });
    const many = { batch: 5, handle: (numbers, jobs) => numbers.map((n) => n * jobs.length) };
    await checking.work({ one: (n) => n, many }).drain();
    const refusal = { reason: { cause: { message: expect.stringContaining("expected number") } } };
    expect(await calls).toMatchObject([
      { value: 1 },
      refusal,
      { value: 3 },
      { value: 2 },
      refusal,
      { value: 6 },
    ]);
    expect(await queue.failed()).toMatchObject([{ attempts: 1 }, { attempts: 1 }]);
  });

  test("adds keep their order while a validator waits", async () => {
    const { queue } = await setUp(source, {
      schemas: { job: z.number().refine((ms) => sleep(ms, ms !== 1)) },
    });
    await Promise.allSettled([30, 1, 0, 10].map((ms) => queue.add("job", ms, { key: "k" })));
    expect(await runInOrder(queue, 3)).toEqual([30, 0, 10]);
  });

  test('concurrency "auto" rises to its bound while jobs do not slow down, and falls when they are turned away', async () => {
    const { queue } = await setUp(source);
    let [running, peak, isOverloaded] = [0, 0, false];
    async function job() {
      peak = Math.max(peak, ++running);
      await sleep(20);
      running--;
      if (isOverloaded) throw new RetryAfterError(HOUR);
    }
    await queue.addMany(Array(5000).fill({ name: "job", retry: { attempts: 2 } }));
    queue.work({ job }, { concurrency: { min: 3, max: 18 }, lease: 600 });
    await until(() => expect(peak).toBe(18));
    isOverloaded = true;
    await until(async () => expect(await queue.workers()).toMatchObject([{ concurrency: 3 }]));
    expect(peak).toBe(18);
    for (const concurrency of ["automatic", { min: 0 }, { min: 3, max: 2 }, { most: 1 }, null])
      expect(() => queue.work({ job }, { concurrency })).toThrow(/concurrency/);
  });
}
