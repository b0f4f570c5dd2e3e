import { setImmediate as turn } from "node:timers/promises";
import { holdsOf } from "@dispatchq/ordering";
import fc from "fast-check";
import { expect, test } from "vitest";
import { counts, fail, gate, range, runInOrder, setUp, until } from "./harness.js";
import { LEFT_OVER } from "./invariants.js";

function conflict(a, b) {
  const theirs = holdsOf(b.key, b.path);
  return holdsOf(a.key, a.path).some((mine) =>
    theirs.some(({ name, exclusive }) => name === mine.name && (exclusive || mine.exclusive)),
  );
}

export function ordering(source) {
  test("a stream of quick jobs on many keys, some on two, keeps the order of every key", async () => {
    const { queue } = await setUp(source);
    const keysOf = (n) => (n % 50 === 0 ? [n % 300, (n + 7) % 300] : [n % 300]);
    await queue.addMany(
      range(1500).map((n) => ({ name: "job", payload: n, key: keysOf(n), composition: -n })),
    );
    const seen = await runInOrder(queue, 1500, { concurrency: 24 });
    for (const key of range(300)) {
      const holdsKey = (n) => keysOf(n).includes(key);
      expect(seen.filter(holdsKey)).toEqual(range(1500).filter(holdsKey));
    }
  });

  test("paths conflict by segment, however they are spelt", async () => {
    const { queue } = await setUp(source);
    const paths = ["/a/x", "A\\", "a/b/../y", "/ab"];
    const ends = Object.fromEntries(paths.map((path) => [path, gate()]));
    const started = [];
    await queue.addMany(paths.map((path) => ({ name: "job", payload: path, path })));
    queue.work({ job: (path) => started.push(path) && ends[path].opened });
    await counts(queue, { running: 2, blocked: 2 });
    ends["/a/x"].open();
    await counts(queue, { running: 2, blocked: 1 });
    ends["A\\"].open();
    await until(() => expect(started).toEqual(["/a/x", "/ab", "A\\", "a/b/../y"]));
  });

  test("a key outranks composition and lane, and 1 and '1' are one key", async () => {
    const { queue } = await setUp(source);
    await queue.add("job", "first", { key: 1, composition: 900, lane: "compute" });
    await queue.add("job", "second", { key: "1", composition: 100 });
    expect(await runInOrder(queue, 2)).toEqual(["first", "second"]);
  });

  test("12 read-modify-writes on one key, by three workers, never overlap", async () => {
    const { queue, open } = await setUp(source);
    let total = 0;
    const seen = [];
    async function job(n) {
      const before = total;
      await turn();
      total = before + 1;
      seen.push(n);
    }
    for (const each of [queue, await open(), await open()]) each.work({ job });
    for (const n of range(12)) await queue.add("job", n, { key: "counter" });
    await counts(queue, { succeeded: 12 });
    expect([total, seen]).toEqual([12, range(12)]);
  });

  test("a worker keeps a busy key for a run of jobs, and other keys get their turn", async () => {
    const { queue, open } = await setUp(source);
    await queue.addMany(range(31).map((n) => ({ name: "job", payload: n, key: n === 10 ? "other" : "hot" })));
    const seen = [];
    const [rival, stolen] = [await open(), []];
    function job(n) {
      if (seen.push(n) === 12) rival.work({ job: (payload) => stolen.push(payload) });
    }
    queue.work({ job }, { concurrency: 1, prefetch: 0 });
    await counts(queue, { succeeded: 31 });
    expect([seen, stolen]).toEqual([range(31), []]);
  });

  test("a key that is backing off with 1,000 jobs behind it does not hold up another", async () => {
    const { queue } = await setUp(source);
    const behind = range(1000).map(() => ({ name: "job", payload: "a", key: "a" }));
    await queue.addMany([{ name: "fail", key: "a", retry: { attempts: 2, delay: 600_000 } }, ...behind]);
    await queue.add("job", "b", { key: "b" });
    const seen = [];
    queue.work({ fail, job: (payload) => seen.push(payload) }, { concurrency: 1 });
    await counts(queue, { delayed: 1, blocked: 1000, succeeded: 1 });
    expect(seen).toEqual(["b"]);
  });

  test("a job keeps its key through retries", async () => {
    const { queue } = await setUp(source);
    const retry = { attempts: 2, delay: 20 };
    await queue.addMany(["A", "B", "C"].map((payload) => ({ name: "job", payload, key: "k", retry })));
    const seen = [];
    queue.work({ job: (payload) => seen.push(payload) === 1 && fail() });
    await counts(queue, { succeeded: 3 });
    expect(seen).toEqual(["A", "A", "B", "C"]);
  });

  test("discarding a job from the middle of a line lets no later job past the first", async () => {
    const { queue } = await setUp(source);
    const [, middle, last] = await queue.addMany(range(3).map(() => ({ name: "unhandled", key: "k" })));
    queue.work({ job() {} });
    await queue.call("job", null, { key: "other" });
    await queue.discard(middle);
    expect(await queue.get(last)).toMatchObject({ state: "blocked" });
    expect(await queue.stats()).toMatchObject({ queued: 1, blocked: 1 });
  });

  test("a path with thousands of jobs under it frees them all", async () => {
    const { queue } = await setUp(source);
    const root = await queue.add("unhandled", null, { path: "" });
    await queue.addMany(range(2100).map((n) => ({ name: "job", path: `/${n}` })));
    queue.work({ job() {} });
    await counts(queue, { blocked: 2100 });
    await queue.discard(root);
    await counts(queue, { succeeded: 2100 });
  });

  test("a job may name thousands of keys and paths", async () => {
    const { queue } = await setUp(source);
    await queue.add("job", "wide", { key: range(10_000), path: range(6000).map((n) => `/${n}/x`) });
    await queue.add("job", "narrow", { key: 9999, composition: 0 });
    expect(await runInOrder(queue, 2)).toEqual(["wide", "narrow"]);
  });

  test("random keys, paths and failures: conflicting jobs run in order, and no hold is left", async () => {
    const { queue, open, sql } = await setUp(source);
    const path = fc
      .array(fc.constantFrom("a", "b", "c", "d"), { maxLength: 4, minLength: 1 })
      .map((parts) => parts.join("/"));
    const shape = fc.record({
      key: fc.array(fc.nat(20), { maxLength: 2 }),
      path: fc.array(path, { maxLength: 2 }),
      composition: fc.nat(5),
      failures: fc.constantFrom(0, 0, 0, 1, 2),
    });
    const jobs = fc.sample(shape, { seed: 6, numRuns: 200 });
    const ended = new Set();
    const early = [];
    async function job(n, { attempt }) {
      if (range(n).some((other) => !ended.has(other) && conflict(jobs[n], jobs[other]))) early.push(n);
      await turn();
      if (attempt > jobs[n].failures || attempt === 2) ended.add(n);
      if (attempt <= jobs[n].failures) fail();
    }
    for (const each of [queue, await open(), await open()]) each.work({ job }, { concurrency: 3 });
    for (const [payload, { failures: _, ...options }] of jobs.entries()) {
      await queue.add("job", payload, { ...options, retry: { attempts: 2, delay: 0 } });
    }
    const failed = jobs.filter(({ failures }) => failures === 2).length;
    await counts(queue, { failed, succeeded: jobs.length - failed });
    expect(early).toEqual([]);
    await queue.cancel({ name: "job" });
    expect(await sql(LEFT_OVER)).toEqual([]);
  });
}
