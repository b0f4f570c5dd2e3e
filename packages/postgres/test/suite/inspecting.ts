import { expect, test } from "vitest";
import { counts, fail, gate, range, setUp } from "./harness.js";

const idsOf = (jobs) => jobs.map(({ id }) => id);
const HOUR = 3_600_000;

export function inspecting(source) {
  test("list and failed give 100 jobs at a time, in id order, and go on after an id", async () => {
    const { queue } = await setUp(source);
    const ids = await queue.addMany(range(250).map((n) => ({ name: "job", composition: -n })));
    expect(idsOf(await queue.list())).toEqual(ids.slice(0, 100));
    expect(idsOf(await queue.list({ after: ids[99], limit: 120 }))).toEqual(ids.slice(100, 220));
    expect(await queue.list({ limit: 0 })).toEqual([]);
    queue.work({ job: fail });
    await counts(queue, { failed: 250 });
    expect(idsOf(await queue.failed())).toEqual(ids.slice(0, 100));
    expect(idsOf(await queue.failed({ limit: Infinity }))).toEqual(ids);
    expect(await queue.list({ limit: 1 })).toEqual([
      { ...(await queue.get(ids[0])), history: undefined, steps: undefined },
    ]);
  });

  test("list matches every field that is given", async () => {
    const { queue } = await setUp(source);
    const odd = "o'; drop table jobs; --%s\\\0";
    const [running, blocked, failed, delayed, file, other] = await queue.addMany([
      { name: "slow", key: 7 },
      { name: odd, key: [odd, "7"], composition: -5 },
      { name: "bad", payload: `no ${odd} \ud800 \\u0000` },
      { name: "bad", payload: "later", retry: { attempts: 2, delay: HOUR } },
      { name: odd, path: "/Docs/a" },
      { name: odd, path: "/docs-old" },
    ]);
    const bad = (message) => Promise.reject(new Error(message));
    queue.work({ slow: () => gate().opened, bad });
    await counts(queue, { running: 1, blocked: 1, failed: 1, delayed: 1 });
    for (const [filter, expected] of [
      [{ state: "running" }, [running]],
      [{ state: "blocked" }, [blocked]],
      [{ state: "failed" }, [failed]],
      [{ state: "delayed" }, [delayed]],
      [{ state: "queued" }, [file, other]],
      [{ name: odd }, [blocked, file, other]],
      [{ key: "7" }, [running, blocked]],
      [{ key: 7, name: "slow" }, [running]],
      [{ composition: -5 }, [blocked]],
      [{ path: "/docs" }, [file]],
      [{ error: odd }, [failed]],
      [{ error: "\\u0000" }, [failed]],
      [{ error: "later" }, [delayed]],
      [{ error: "inspecting" }, []],
    ]) {
      expect(idsOf(await queue.list(filter)), JSON.stringify(filter)).toEqual(expected);
    }
  });

  test("list pages through finished jobs in id order, however they were recorded", async () => {
    const { queue } = await setUp(source);
    const ids = await queue.addMany(range(240).map((n) => ({ name: `job ${n % 3}`, composition: n % 7 })));
    await queue.cancel({ name: "job 2" });
    queue.work({ "job 0"() {}, "job 1"() {} }, { concurrency: 5 });
    await counts(queue, { succeeded: 160 });
    const succeeded = ids.filter((_, n) => n % 3 !== 2);
    expect(idsOf(await queue.list({ state: "succeeded", limit: Infinity }))).toEqual(succeeded);
    expect(idsOf(await queue.list({ state: "succeeded", after: ids[30], limit: 3 }))).toEqual(
      succeeded.slice(21, 24),
    );
    expect(await queue.list({ state: "succeeded", name: "job 1" })).toHaveLength(80);
    expect(await queue.list({ state: "discarded", limit: 1 })).toEqual([await queue.get(ids[2])]);
    expect(await queue.list()).toEqual([]);
  });

  test("a bad filter is refused, and the error names the field", async () => {
    const { queue } = await setUp(source);
    for (const [use, message] of [
      [() => queue.list({ state: "stuck" }), /^state must be one of "queued"/],
      [() => queue.list({ status: "failed" }), /no option "status"/],
      [() => queue.list({ limit: -1 }), /^limit/],
      [() => queue.list({ after: "5" }), /^after/],
      [() => queue.list({ key: ["a"] }), /^key/],
      [() => queue.list({ path: ["/a"] }), /^path/],
      [() => queue.list({ id: "1" }), /^id/],
      [() => queue.list({ unique: {} }), /^unique/],
      [() => queue.throughput({ since: 5 }), /^since/],
      [() => queue.failed({ state: "queued" }), /no option "state"/],
      [() => queue.stats({ groupBy: "key" }), /^groupBy/],
      [() => queue.why("1"), /^id/],
    ]) {
      await expect(use()).rejects.toThrow(message);
    }
  });

  test("stats groups by name, whatever the names", async () => {
    const { queue } = await setUp(source);
    expect(await queue.stats({ groupBy: "name" })).toEqual({});
    await queue.addMany([{ name: "b\0" }, { name: "__proto__", key: "k" }, { name: "__proto__" }]);
    await queue.cancel({ name: "b\0" });
    expect(Object.entries(await queue.stats({ groupBy: "name" }))).toMatchObject([
      ["__proto__", { queued: 2, discarded: 0 }],
      ["b\0", { queued: 0, discarded: 1, oldestWaiting: 0 }],
    ]);
    expect(Object.keys(await queue.stats({ groupBy: "name", name: "b\0" }))).toEqual(["b\0"]);
  });

  test("an age counts from when a job fell due, was claimed or was retried, and never from a time to come", async () => {
    const { queue, sql } = await setUp(source);
    const names = ["waiting", "running", "retried", "overdue", "future"];
    await queue.addMany(names.map((name, n) => ({ name, delay: n < 3 ? 0 : HOUR })));
    await sql("update §.jobs set added_at = now() - interval '5 hours'");
    const worker = queue.work({ running: () => gate().opened, retried: fail });
    await counts(queue, { running: 1, failed: 1, delayed: 2 });
    await worker.stop({ timeout: 0 });
    await queue.retryMany();
    await sql("update §.jobs set due_at = now() - interval '2 hours' where name = 'overdue'");
    await sql("update §.leases set claimed_at = claimed_at - interval '1 hour'");
    const hours = ({ oldestWaiting, oldestRunning }) =>
      [oldestWaiting, oldestRunning].map((ms) => Math.round(ms / HOUR));
    const byName = await queue.stats({ groupBy: "name" });
    expect(names.map((name) => hours(byName[name]))).toEqual([
      [5, 0],
      [0, 1],
      [0, 0],
      [2, 0],
      [0, 0],
    ]);
    expect(hours(await queue.stats())).toEqual([5, 1]);
  });
}
