import { describe, expect, test } from "vitest";
import { counts, fail, gate, setUp, until } from "./harness.js";

export function explaining(source) {
  describe.each(["before", "after"])("%s a worker has put the jobs in line", (when) => {
    async function reasons(jobs) {
      const { queue, sql } = await setUp(source);
      const ids = await queue.addMany(jobs.map((options) => ({ name: "job", ...options })));
      if (when === "after") {
        queue.work({ other() {} });
        await until(async () => expect(await sql("select from §.jobs where state = 'new'")).toEqual([]));
      }
      return Promise.all(ids.map((id) => queue.why(id)));
    }
    const free = { reason: "worker", waitsFor: [] };

    test("why names the key, and the first job in its line", async () => {
      expect(await reasons([{ key: ["x", 7] }, { key: "7" }, { key: ["y", 7] }, { key: "z" }, {}])).toEqual([
        free,
        { reason: "key", key: 7, waitsFor: [1] },
        { reason: "key", key: 7, waitsFor: [1] },
        free,
        free,
      ]);
    });

    test("why names the path, whether the job ahead is above or under it", async () => {
      const paths = ["/docs/a", "/docs/b", "/Docs", "/docs/c/d", "/other"];
      expect(await reasons(paths.map((path) => ({ path })))).toEqual([
        free,
        free,
        { reason: "path", path: "/Docs", waitsFor: when === "after" ? [1, 2] : [1] },
        { reason: "path", path: "/Docs", waitsFor: [3] },
        free,
      ]);
    });
  });

  test("why leads to a failed job that keeps its key, and gives the end of a back-off", async () => {
    const { queue } = await setUp(source);
    const [held, behind, later] = await queue.addMany([
      { name: "job", key: "k", holdOnFailure: true },
      { name: "job", key: "k" },
      { name: "job", retry: { attempts: 2, delay: 50_000, jitter: 0 } },
    ]);
    queue.work({ job: fail });
    await counts(queue, { failed: 1, delayed: 1 });
    expect(await queue.why(behind)).toEqual({ reason: "key", key: "k", waitsFor: [held] });
    expect(await queue.why(held)).toEqual({ reason: "failed", waitsFor: [] });
    const why = await queue.why(later);
    expect(why.reason).toBe("time");
    expect(why.until - (await queue.get(later)).addedAt).toBeGreaterThanOrEqual(50_000);
  });

  test("why gives the calls of a running job, the state of a finished one, and nothing for an unknown one", async () => {
    const { queue } = await setUp(source);
    const done = gate();
    const parent = await queue.add("parent");
    queue.work({ parent: (_, job) => job.call("child"), child: () => done.opened });
    await counts(queue, { running: 2 });
    const [child] = await queue.list({ name: "child" });
    expect(await queue.why(parent)).toEqual({ reason: "running", waitsFor: [child.id] });
    done.open();
    await counts(queue, { succeeded: 2 });
    expect(await queue.why(parent)).toEqual({ reason: "succeeded", waitsFor: [] });
    expect(await queue.why(999)).toBeUndefined();
  });
}
