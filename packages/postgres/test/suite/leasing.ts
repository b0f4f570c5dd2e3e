import { expect, test } from "vitest";
import { counts, gate, next, range, setUp, until } from "./harness.js";

const EXPIRE = "update §.jobs set due_at = now() - interval '1 second' where state = 'running'";

export function leasing(source) {
  test("a lease renews itself for as long as its job runs", async () => {
    const { queue, sql } = await setUp(source);
    const [started, end] = [gate(), gate()];
    const dueAt = async () => (await sql("select due_at from §.jobs"))[0].due_at.getTime();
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

  test("a lease that cannot be renewed aborts the job's signal, and uses up no attempt", async () => {
    const { queue, sql } = await setUp(source);
    const runs = [];
    const aborted = ({ signal }) =>
      new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    await queue.add("job");
    queue.work({ job: (_, job) => runs.push(job) === 1 && aborted(job) }, { lease: 900 });
    await until(() => expect(runs).toHaveLength(1));
    await sql(EXPIRE);
    await counts(queue, { succeeded: 1 });
    await until(() => expect(runs[0].signal.reason).toMatchObject({ code: "ERR_LEASE_LOST" }));
    expect(runs.at(-1).attempt).toBe(1);
  });

  test("a job that keeps losing its lease runs alone, and only then is blamed", async () => {
    const { queue, sql } = await setUp(source, { poll: 20 });
    await queue.addMany(range(6).map((payload) => ({ name: "job", payload, maxCrashes: 1 })));
    await sql("update §.jobs set lapses = 2 where id in (2, 4)");
    const running = new Set();
    const company = [];
    async function job(n) {
      running.add(n);
      const [{ alone }] = await sql("select alone from §.jobs where id = $1", [n + 1]);
      if (alone) company.push([...running]);
      if (n === 3) await sql(`${EXPIRE} and id = 4`).then(() => counts(queue, { failed: 1 }));
      running.delete(n);
    }
    const announced = next(queue, "failed");
    queue.work({ job }, { concurrency: 3 });
    queue.work({ job }, { concurrency: 3 });
    expect(await announced).toMatchObject({
      payload: 3,
      attempts: 0,
      crashes: 1,
      error: { code: "ERR_CRASHED" },
    });
    await counts(queue, { succeeded: 5, failed: 1 });
    expect(company.sort()).toEqual([[1], [3]]);
  });

  test("a job that runs alone and calls another does not wait for ever", async () => {
    const { queue, sql } = await setUp(source);
    await queue.add("outer");
    await sql("update §.jobs set lapses = 2");
    const result = gate();
    queue.work(
      { outer: async () => result.open(await queue.call("inner")), inner: () => 42 },
      { lease: 500 },
    );
    expect(await result.opened).toBe(42);
  });
}
