import { expect, test } from "vitest";
import { aborted, counts, EXPIRE, gate, next, range, setUp, until } from "./harness.js";

export function leasing(source) {
  test("a lease renews itself for as long as its job runs", async () => {
    const { queue, sql } = await setUp(source);
    const [started, end] = [gate(), gate()];
    const dueAt = async () => (await sql("select due_at from §.leases"))[0].due_at.getTime();
    await queue.add("job");
    queue.work({ job: (_, job) => started.open(job) ?? end.opened }, { lease: 2400 });
    const job = await started.opened;
    const first = await dueAt();
    await until(async () => expect(await dueAt()).toBeGreaterThan(first));
    end.open();
    expect(await next(queue, "complete")).toEqual({ job });
    expect(job.signal.aborted).toBe(false);
  });

  test("a job whose lease expired runs again before the next on its key, and the old completion is refused", async () => {
    const { queue, open, sql } = await setUp(source);
    const [started, oldEnd, newEnd] = [gate(), gate(), gate()];
    await queue.addMany(["A", "B"].map((payload) => ({ name: "job", payload, key: "k" })));
    const stale = queue.work({ job: (_, job) => started.open(job) ?? oldEnd.opened }, { concurrency: 1 });
    const old = await started.opened;
    const stopped = stale.stop();
    await sql(EXPIRE);

    const runs = [];
    (await open()).work({ job: (payload, job) => runs.push({ payload, ...job }) && newEnd.opened });
    await until(() => expect(runs).toHaveLength(1));
    const lost = next(queue, "lost");
    oldEnd.open();
    expect(await lost).toEqual({ job: old });
    await stopped;
    expect(await queue.stats()).toMatchObject({ running: 1, blocked: 1, succeeded: 0 });

    newEnd.open();
    await counts(queue, { succeeded: 2 });
    expect(runs).toMatchObject([{ payload: "A", attempt: 1 }, { payload: "B" }]);
    expect(runs[0].token).toBeGreaterThan(old.token);
    expect(runs[1].token).toBeGreaterThan(runs[0].token);
  });

  test("a lease that was taken back aborts the job's signal, and uses up no attempt", async () => {
    const { queue, sql } = await setUp(source);
    const runs = [];
    await queue.add("job");
    queue.work({ job: (_, job) => runs.push(job) === 1 && aborted(job) }, { lease: 900 });
    await until(() => expect(runs).toHaveLength(1));
    await sql("with lost as (delete from §.leases) update §.jobs set due_at = now()");
    await counts(queue, { succeeded: 1 });
    await until(() => expect(runs[0].signal.reason).toMatchObject({ code: "ERR_LEASE_LOST" }));
    expect(runs.at(-1).attempt).toBe(1);
  });

  test("an outcome that is late counts, if nobody has taken its job back", async () => {
    const { queue, sql } = await setUp(source, { poll: 600_000 });
    await queue.add("job");
    // The worker itself may take a run back. But every run is late, so only a late outcome can end the job.
    queue.work({ job: () => sql(EXPIRE) });
    await counts(queue, { succeeded: 1 });
  });

  test("handlers that block the process let the event loop turn between them, and each runs once", async () => {
    const { queue } = await setUp(source);
    await queue.addMany(range(40).map((payload) => ({ name: "job", payload })));
    const turnsSeen = [];
    let turns = 0;
    function job(n) {
      // The first ones are quick, so that the rest are prefetched.
      if (n < 30) return;
      turnsSeen.push(turns);
      setTimeout(() => turns++);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);
    }
    queue.work({ job });
    await counts(queue, { succeeded: 40 });
    // One may start as a reply arrives, and another at the end of that turn.
    expect(turnsSeen).toHaveLength(10);
    expect(turnsSeen.filter((turn, n) => turn === turnsSeen[n - 2])).toEqual([]);
  });
}
