import { expect, test } from "vitest";
import { aborted, counts, EXPIRE, fail, gate, next, range, runInOrder, setUp, until } from "./harness.js";
import { LEFT_OVER } from "./invariants.js";

export function cancelling(source) {
  test("cancel takes the waiting jobs that match every field, and frees what stood behind them", async () => {
    const { queue } = await setUp(source);
    const [first] = await queue.addMany([
      { name: "job", key: "a" },
      { name: "job", key: ["b", 7] },
      { name: "job", composition: 1 },
      { name: "other", composition: 1 },
      { name: "other" },
      { name: "job", payload: "kept", key: ["a", "b"] },
    ]);
    const filters = [
      { id: first },
      { id: first },
      { key: "7" },
      { composition: 1, name: "job" },
      { name: "other" },
    ];
    const cancelled = [];
    for (const filter of filters) cancelled.push(await queue.cancel(filter));
    expect(cancelled).toEqual([1, 0, 1, 1, 2]);
    expect(await queue.get(first)).toMatchObject({ state: "discarded" });
    expect(await runInOrder(queue, 1)).toEqual(["kept"]);
  });

  test("a filter that would match more than was meant is refused", async () => {
    const { queue } = await setUp(source);
    await queue.add("job");
    for (const filter of [
      {},
      { id: undefined },
      { name: "job", key: undefined },
      { key: [] },
      { uses: {} },
      { uses: { tenant: "acme", api: undefined } },
      { after: 0 },
      1,
    ]) {
      await expect(queue.cancel(filter)).rejects.toBeInstanceOf(TypeError);
    }
    expect((await queue.stats()).queued).toBe(1);
  });

  test.for([
    ["returns", () => "too late"],
    ["throws", fail],
  ])(
    "a running job is signalled and its call rejects; it keeps its key until it %s, and never runs again",
    async ([, end]) => {
      const { queue, open, sql } = await setUp(source, { poll: 50 });
      const [working, started, ending] = [await open(), gate(), gate()];
      const events = [];
      for (const name of ["complete", "retry", "failed", "lost"])
        working.on(name, ({ job }) => events.push([name, job?.name]));
      working.work({ job: (_, job) => started.open(job) ?? ending.opened.then(end), behind() {} });
      const called = queue
        .call("job", null, { key: "k", retry: { attempts: 3, delay: 0 } })
        .catch((error) => error);
      const job = await started.opened;
      await queue.add("behind", null, { key: "k" });

      expect(await queue.cancel({ id: job.id })).toBe(1);
      expect((await called).code).toBe("ERR_CLEARED");
      await until(() => expect(job.signal.reason?.code).toBe("ERR_CLEARED"));
      await counts(queue, { discarded: 1, blocked: 1, running: 0 });
      ending.open();
      await until(() => expect(events).toEqual([["complete", "behind"]]));
      expect(await sql(LEFT_OVER)).toEqual([]);
    },
  );

  test("a cancelled job whose worker dies frees its key, and does not run again", async () => {
    const { queue, sql } = await setUp(source);
    const started = gate();
    await queue.addMany(["dead", "next"].map((payload) => ({ name: "job", payload, key: "k" })));
    const worker = queue.work({ job: () => new Promise(() => started.open()) });
    await started.opened;
    await worker.stop({ timeout: 0 });
    await queue.cancel({ id: 1 });
    await sql(EXPIRE);
    expect(await runInOrder(queue, 1)).toEqual(["next"]);
  });

  test("cancelling a name under busy workers accounts for every job once", async () => {
    const { queue, open, sql } = await setUp(source);
    await queue.addMany(range(3000).map((n) => ({ name: "job", key: n % 2 ? n % 50 : undefined })));
    const first = next(queue, "complete");
    for (const each of [queue, await open()]) each.work({ job() {} }, { prefetch: 20 });
    await first;
    const cancelled = await queue.cancel({ name: "job" });
    await counts(queue, { discarded: cancelled, succeeded: 3000 - cancelled });
    await until(async () => expect(await sql(LEFT_OVER)).toEqual([]));
  });

  test("a timeout aborts the signal and fails the attempt, whatever the handler then does", async () => {
    const { queue } = await setUp(source);
    const reasons = [];
    await queue.add("job", null, { timeout: 5, retry: { attempts: 2, delay: 0 } });
    queue.work(
      { job: (_, job) => aborted(job).catch(({ code }) => reasons.push(code)) },
      { timeout: 600_000 },
    );
    expect(await next(queue, "failed")).toMatchObject({
      attempts: 2,
      crashes: 0,
      error: { code: "ERR_TIMEOUT" },
    });
    expect(reasons).toEqual(["ERR_TIMEOUT", "ERR_TIMEOUT"]);
  });

  test("a worker's timeout is the default, which Infinity lifts", async () => {
    const { queue } = await setUp(source);
    const end = gate();
    await queue.addMany([{ name: "job", timeout: Infinity }, { name: "job" }]);
    queue.work({ job: (_, job) => Promise.race([aborted(job), end.opened]) }, { timeout: 5 });
    expect(await next(queue, "failed")).toMatchObject({ id: 2 });
    end.open();
    await counts(queue, { succeeded: 1, failed: 1 });
  });

  test.for(["timed out", "cancelled"])(
    "a %s handler that never ends loses its slot and its key after a lease",
    async (how) => {
      const { queue } = await setUp(source, { poll: 50 });
      await queue.add("hangs", null, { key: "k", timeout: how === "timed out" ? 1 : undefined });
      const runs = [];
      const hangs = (_, job) =>
        new Promise(() => runs.push(job) && how === "cancelled" && queue.cancel({ id: job.id }));
      queue.work({ hangs, behind: () => runs[0].signal.aborted }, { concurrency: 1, lease: 300 });
      expect(await queue.call("behind", null, { key: "k" })).toBe(true);
      expect([runs.length, (await queue.get(1)).state]).toEqual([
        1,
        how === "cancelled" ? "discarded" : "failed",
      ]);
    },
  );
}
