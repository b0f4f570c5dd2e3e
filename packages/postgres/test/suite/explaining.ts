import { expect, test } from "vitest";
import { counts, fail, gate, setUp } from "./harness.js";

export function explaining(source) {
  async function reasons(jobs) {
    const { queue } = await setUp(source);
    const ids = await queue.addMany(jobs.map((options) => ({ name: "job", ...options })));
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
      { reason: "path", path: "/Docs", waitsFor: [1, 2] },
      { reason: "path", path: "/Docs", waitsFor: [3] },
      free,
    ]);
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

  test("why gives a delay first, then the jobs that one comes after, failed ones first, then a pause", async () => {
    const { queue } = await setUp(source);
    const after = await queue.addMany([{ name: "idle" }, { name: "good" }, { name: "bad" }]);
    const runAt = new Date(8.64e15);
    const [timed, dependant, paused] = await queue.addMany(
      [{ after, runAt }, { after }, {}].map((options) => ({ name: "job", ...options })),
    );
    await queue.pause("job");
    queue.work({ good() {}, bad: fail, job() {} });
    await counts(queue, { succeeded: 1, failed: 1 });
    expect(await queue.why(timed)).toEqual({ reason: "time", until: runAt, waitsFor: [] });
    expect(await queue.why(dependant)).toEqual({ reason: "job", waitsFor: [after[2], after[0]] });
    expect(await queue.why(paused)).toEqual({ reason: "pause", waitsFor: [] });
  });

  test("why names the limit that is full, and the running jobs that fill it", async () => {
    const { queue } = await setUp(source);
    await Promise.all([
      queue.setLimit("all", { concurrency: 9 }),
      queue.setLimit("tenant", { concurrency: 3 }),
    ]);
    const job = (key, amount = 1) => ({ name: "job", uses: { all: {}, tenant: { key, amount } } });
    const key = "acme\0";
    const [one, two, , large, small] = await queue.addMany([
      job(key),
      job(key),
      job("other"),
      job(key, 3),
      job(key),
    ]);
    expect(await queue.why(large)).toEqual({ reason: "worker", waitsFor: [] });
    queue.work({ job: () => gate().opened });
    await counts(queue, { running: 3, blocked: 2 });
    expect(await queue.why(large)).toEqual({ reason: "limit", limit: "tenant", key, waitsFor: [one, two] });
    expect(await queue.why(small)).toEqual({ reason: "limit", limit: "tenant", key, waitsFor: [large] });
  });

  test("why says when a rate or a back-off ends", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("api", { rate: { limit: 1, interval: 100_000 } });
    await queue.backOff("api", "closed", 50_000);
    const [, rated, closed] = await queue.addMany(
      ["", "", "closed"].map((api) => ({ name: "job", uses: { api } })),
    );
    queue.work({ job() {} });
    await counts(queue, { succeeded: 1 });
    for (const [id, key, wait] of [
      [rated, "", 1],
      [closed, "closed", 0.5],
    ]) {
      const { until, ...why } = await queue.why(id);
      expect(why).toEqual({ reason: "limit", limit: "api", key, waitsFor: [] });
      expect((until - (await queue.get(id)).addedAt) / 100_000).toBeCloseTo(wait, 1);
    }
  });
}
