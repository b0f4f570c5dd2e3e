import { expect, test } from "vitest";
import { counts, range, runInOrder, setUp } from "./harness.js";

const DAY = 86_400_000;

export function timing(source) {
  test("a delayed job waits for its time, and an idle worker then starts it without polling", async () => {
    const { queue } = await setUp(source, { poll: "url" in source ? 2000 : 600_000 });
    queue.work({ job: () => Date.now() });
    const before = Date.now();
    expect(await queue.call("job", null, { delay: 60 })).toBeGreaterThanOrEqual(before + 60);
    const runAt = new Date(Date.now() + 60);
    expect(await queue.call("job", null, { runAt })).toBeGreaterThanOrEqual(runAt.getTime());
  });

  test("any time ahead is kept, and any time past is now", async () => {
    const { queue } = await setUp(source);
    for (const runAt of [new Date(Date.now() + 400 * DAY), new Date(8.64e15)]) {
      expect(await queue.get(await queue.add("job", null, { runAt }))).toMatchObject({
        state: "delayed",
        runAt,
      });
    }
    await queue.add("job", null, { delay: Number.MAX_VALUE });
    await queue.add("job", "past", { runAt: new Date(-8.64e15) });
    await queue.add("job", "zero", { delay: 0 });
    expect(await runInOrder(queue, 2)).toEqual(["past", "zero"]);
    await counts(queue, { delayed: 3, succeeded: 2 });
  });

  test("until it is due a job holds up nobody, and then it is the youngest and the last on its key", async () => {
    const { queue, sql } = await setUp(source);
    await queue.add("job", "delayed", { delay: DAY });
    await queue.add("job", "delayed key", { delay: DAY, key: "k" });
    await queue.add("job", "keeps its age", { delay: DAY, composition: 0 });
    await queue.add("job", "key", { key: "k" });
    await queue.add("job", "plain");
    await sql("update §.jobs set due_at = now() where due_at is not null");
    expect(await runInOrder(queue, 5)).toEqual(["keeps its age", "key", "plain", "delayed", "delayed key"]);
  });

  test("more jobs than one sweep takes, due at one time, keep their order on a key", async () => {
    const { queue, sql } = await setUp(source);
    await queue.addMany(range(1100).map((payload) => ({ name: "job", payload, key: "k", delay: DAY })));
    await sql("update §.jobs set due_at = now()");
    const seen = [];
    queue.work({ job: { batch: 1000, handle: (payloads) => void seen.push(...payloads) } });
    await counts(queue, { succeeded: 1100 });
    expect(seen).toEqual(range(1100));
  });

  test("a bad time is refused", async () => {
    const { queue } = await setUp(source);
    const bad = [
      { delay: -1 },
      { delay: Infinity },
      { runAt: new Date(NaN) },
      { runAt: 5 },
      { delay: 1, runAt: new Date() },
    ];
    for (const options of bad) await expect(queue.add("job", null, options)).rejects.toThrow(/delay|runAt/);
    await counts(queue, { queued: 0, delayed: 0 });
  });
}
