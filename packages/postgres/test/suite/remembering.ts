import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { advance, counts, EXPIRE, fail, gate, range, setUp, until } from "./harness.js";

const HOUR = 3_600_000;
const idsOf = (jobs) => jobs.map(({ id }) => id);

export function remembering(source) {
  test("a kept job stays whole until its keep has passed, and its unique value only for the retention", async () => {
    const { queue, sql } = await setUp(source);
    await queue.setLimit("tenant", {});
    const options = {
      key: "k",
      path: "/a/b",
      unique: "u",
      priority: 2,
      retry: { attempts: 2, delay: 0 },
      keep: 5 * HOUR,
    };
    const id = await queue.add("mail", { to: "\0" }, { ...options, uses: { tenant: "acme" } });
    const unkept = await queue.add("mail", "secret");
    async function mail(_, job) {
      job.progress(job.attempt);
      if (job.id === id && job.attempt === 1) fail();
      await sleep(20);
      return { sent: true };
    }
    await queue.work({ mail }).drain();
    const bare = { name: "mail", state: "succeeded" };
    expect(await queue.get(unkept)).toEqual({ id: unkept, ...bare });

    await advance(queue, 4 * HOUR);
    const job = await queue.get(id);
    const whole = {
      payload: { to: "\0" },
      result: { sent: true },
      progress: 2,
      attempts: 1,
      error: undefined,
    };
    expect(job).toMatchObject({
      ...bare,
      ...options,
      ...whole,
      history: [{ error: { message: "no" } }, { error: undefined }],
    });
    const { startedAt, endedAt } = job.history[1];
    expect([endedAt - startedAt >= 18, job.finishedAt]).toEqual([true, endedAt]);
    expect(await queue.get(unkept)).toBeUndefined();
    expect(await queue.add("mail", null, { unique: "u", after: [id] })).toBeGreaterThan(unkept);

    await advance(queue, HOUR);
    expect([await queue.get(id), await sql("select from §.kept")]).toEqual([undefined, []]);
  });

  test("a queue's keep is for the jobs that it adds or ends, unless they have their own", async () => {
    const { queue, open, sql } = await setUp(source);
    const keeping = await open({ keep: HOUR });
    const added = [
      await keeping.add("job", 1),
      await keeping.add("job", 2, { keep: 0 }),
      await queue.add("job", 3),
    ];
    await queue.work({ job() {} }).drain();
    const [{ id }] = await sql("select §.add_job('job', '4')::float8 as id");
    const ended = [
      id,
      await queue.add("job", 5, { keep: 0 }),
      await queue.add("other", 6, { coalesce: "c" }),
    ];
    await keeping.work({ job: () => new Map() }).drain();
    await keeping.cancel({ name: "other" });
    const jobs = await Promise.all([...added, ...ended].map((id) => queue.get(id)));
    expect(jobs.map(({ payload }) => payload)).toEqual([1, undefined, undefined, 4, undefined, 6]);
    // A result that cannot be stored fails no job that nobody waits for.
    expect([jobs[3], jobs[5]]).toMatchObject([
      { state: "succeeded", result: undefined },
      { state: "discarded", history: [] },
    ]);
  });

  test("the one filter finds waiting jobs and kept ones alike, a page at a time", async () => {
    const { queue } = await setUp(source, { keep: HOUR });
    await queue.setLimit("tenant", {});
    const ids = await queue.addMany([
      { name: "job", key: "k", composition: 3 },
      { name: "job", key: ["other", "k"], unique: 7 },
      { name: "job", path: "/a/b", key: "k", uses: { tenant: { key: "acme", amount: 2 } } },
      { name: "job", coalesce: "k" },
      { name: "job", coalesce: 7, composition: 3 },
      { name: "twin", unique: "7", uses: { tenant: "other" } },
    ]);
    async function expectMatches(state) {
      for (const [filter, indexes] of [
        [{ id: ids[1] }, [1]],
        [{ id: ids[1], name: "twin" }, []],
        [{ key: "k" }, [0, 1, 2, 3]],
        [{ key: "k", after: ids[0], limit: 2 }, [1, 2]],
        [{ path: "/a" }, [2]],
        [{ unique: 7 }, [1, 5]],
        [{ unique: 7, name: "twin" }, [5]],
        [{ coalesce: "k" }, [3]],
        [{ composition: 3 }, [0, 4]],
        [{ uses: { tenant: "acme" } }, [2]],
        [{ error: "no" }, []],
      ]) {
        expect([filter, idsOf(await queue.list({ ...filter, state }))]).toEqual([
          filter,
          indexes.map((at) => ids[at]),
        ]);
      }
    }
    await expectMatches(undefined);
    await queue.work({ job() {}, twin() {} }).drain();
    await expectMatches("succeeded");
    expect(await queue.list({ key: "k", state: "discarded" })).toEqual([]);
  });

  test("history has the last 20 attempts, with those that lost a lease and the one under way", async () => {
    const { queue, open, sql } = await setUp(source, { poll: 20 });
    const id = await queue.add("job", null, { retry: { attempts: 25, delay: 0 } });
    expect((await queue.get(id)).history).toEqual([]);
    const [reached, release] = [gate(), gate()];
    const job = (_, { attempt }) =>
      attempt < 23 ? Promise.reject(new Error(attempt)) : (reached.open() ?? release.opened);
    queue.work({ job }, { concurrency: 1 });
    await reached.opened;
    const [{ id: worker }] = await queue.workers();
    const { history } = await queue.get(id);
    expect(history.map(({ error }) => error?.message)).toEqual([
      ...range(19).map((n) => `${n + 4}`),
      undefined,
    ]);
    expect(history.slice(-2)).toMatchObject([
      { worker, endedAt: expect.any(Date) },
      { worker, endedAt: undefined },
    ]);

    await queue.pause("job");
    await sql(EXPIRE);
    await (await open()).work({ other() {} }).drain();
    expect((await queue.get(id)).history.at(-1)).toMatchObject({ worker, error: { code: "ERR_LEASE_LOST" } });
    release.open();
  });

  test("workers lists those that run, idle or not, and one that has died, but none that has stopped", async () => {
    const { queue, sql } = await setUp(source);
    const release = gate();
    await queue.add("a\0");
    const busy = queue.work({ "a\0": () => release.opened }, { concurrency: 3 });
    await counts(queue, { running: 1 });
    const idle = queue.work({ b() {} }, { concurrency: "auto", lease: 900 });
    const own = { host: hostname(), pid: process.pid, alive: true };
    await until(async () => {
      const workers = await queue.workers();
      expect(workers).toMatchObject([
        { ...own, names: ["a\0"], concurrency: 3, running: 1 },
        { ...own, names: ["b"], concurrency: 8, running: 0 },
      ]);
      expect(workers[1].heardAt - workers[1].startedAt).toBeGreaterThan(250);
    });
    await idle.stop();
    await sql("update §.workers set heard_at = heard_at - interval '31 seconds'");
    expect(await queue.workers()).toMatchObject([{ names: ["a\0"], alive: false, running: 1 }]);
    release.open();
    await busy.stop();
    expect(await queue.workers()).toEqual([]);
  });

  test("throughput counts successes and final failures by name and minute, for a day, whatever the retention", async () => {
    const { queue } = await setUp(source, { retention: 0 });
    const run = () => queue.work({ "a\0"() {}, b: (payload) => payload || fail() }).drain();
    const totals = async (options) =>
      (await queue.throughput(options)).map(({ name, succeeded, failed }) => [name, succeeded, failed]);
    // To the start of a minute, so that each run stays within one.
    await advance(queue, 60_000 - (Date.now() % 60_000));
    await queue.addMany([
      { name: "b", retry: { attempts: 2, delay: 0 } },
      { name: "b", payload: 1 },
      ...Array(3).fill({ name: "a\0" }),
    ]);
    await queue.cancel({ id: await queue.add("b") });
    await run();
    const first = [
      ["a\0", 3, 0],
      ["b", 1, 1],
    ];
    expect(await totals()).toEqual(first);

    await advance(queue, 23 * HOUR);
    await queue.add("a\0");
    await run();
    const [{ minute }] = await queue.throughput();
    expect(await totals({ since: new Date(+minute + 59_999) })).toEqual([...first, ["a\0", 1, 0]]);
    expect(await totals({ since: new Date(+minute + 60_000) })).toEqual([["a\0", 1, 0]]);
    await advance(queue, 2 * HOUR);
    expect(await totals({ since: new Date(0) })).toEqual([["a\0", 1, 0]]);
  });
}
