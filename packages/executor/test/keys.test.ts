import { describe, expect, test } from "vitest";
import { Executor, type ExecutorOptions, type TaskOptions } from "../src/index.js";
import {
  advance,
  finish,
  follow,
  logger,
  outcomes,
  range,
  sleep,
  startTimes as startTimesOn,
  useFakeTimers,
} from "./support.js";

useFakeTimers();

const startTimes = (tasks: TaskOptions[], options?: ExecutorOptions) =>
  startTimesOn(new Executor({ concurrency: 10, ...options }), tasks);

describe("conflicting tasks run in submission order", () => {
  test("with overlapping sets of keys, and no deadlock", async () => {
    const keys = ["ab", "bc", "cd", "ab", "ba"].map((letters) => ({ key: [...letters] }));
    expect(await startTimes(keys)).toEqual([0, 10, 20, 20, 30]);
  });

  test("with paths that lie under each other", async () => {
    const paths = ["/a/x", "/a", "/a/y", "/ab", "A\\Y\\"].map((path) => ({ path }));
    expect(await startTimes(paths)).toEqual([0, 10, 20, 0, 30]);
  });

  test.each(["oldest-first", "fair", "fifo"] as const)(
    "whatever the composition or lane, in %s order",
    async (order) => {
      const tasks: TaskOptions[] = [
        { key: 1, composition: 9 },
        { key: "1", composition: 5, lane: "compute" },
        { key: 1, composition: 1 },
        { key: "01" },
      ];
      expect(await startTimes(tasks, { order })).toEqual([0, 10, 20, 0]);
    },
  );

  test("through a retry, while other keys use the slot", async () => {
    const executor = new Executor({ concurrency: 1 });
    const { log, task } = logger();
    const flaky = ({ attempt }: { attempt: number }) =>
      task("A")().then(() => attempt === 1 && Promise.reject());
    executor.run(flaky, { key: "k", retry: { attempts: 2 } });
    for (const name of ["B", "C"]) executor.run(task(name), { key: "k" });
    executor.run(task("other"), { key: "other" });
    await finish();
    expect(log).toEqual(["A", "other", "A", "B", "C"]);
  });
});

test("a timed-out task keeps its key until its function ends", async () => {
  const executor = new Executor();
  const { log, task } = logger();
  const a = follow(executor.run(task("A", 100), { key: "k", timeout: 10 }));
  executor.run(task("B"), { key: "k" });
  await advance(99);
  expect([a.outcome, log]).toEqual(["ERR_TIMEOUT", ["A"]]);
  await advance(1);
  expect(log).toEqual(["A", "B"]);
  await finish();
});

test("a final failure frees the key, and an abort starts no task on the same signal", async () => {
  const executor = new Executor();
  const { log, task } = logger();
  const controller = new AbortController();
  const { signal } = controller;
  follow(executor.run(() => sleep(10).then(() => Promise.reject()), { key: "a" }));
  follow(executor.run(task("aborted"), { key: ["a", "b"], signal }));
  follow(executor.run(task("aborted too"), { key: "b", signal }));
  for (const key of ["a", "b"]) executor.run(task(key), { key });
  controller.abort();
  await finish();
  expect(log).toEqual(["b", "a"]);
});

describe("readers", () => {
  test("of a key run together, between its writers, and cannot starve one", async () => {
    const tasks = ["readKey", "readKey", "key", "readKey", "readKey", "key"].map((option) => ({
      [option]: "k",
    }));
    expect(await startTimes(tasks)).toEqual([0, 0, 10, 20, 20, 30]);
  });

  test.each([
    ["/a", 10],
    ["/", 10],
    ["/a/x", 10],
    ["/b", 0],
  ])("of /a, behind a writer of %s, start at %i", async (path, time) => {
    expect(await startTimes([{ path }, { readPath: "/a" }, { readPath: "/a" }])).toEqual([0, time, time]);
  });

  test("of a path wait for no writer that only meets them above it", async () => {
    expect(await startTimes([{ path: "/a/x" }, { readPath: "/a" }, { readPath: "/a/y" }])).toEqual([
      0, 10, 0,
    ]);
  });

  test("may write other paths, or under those that they read", async () => {
    const build = (path: string) => ({ readPath: "/src", path });
    expect(await startTimes(["/out/a", "/out/b", "/src/made", "/out/c"].map(build))).toEqual([0, 0, 10, 20]);
  });
});

describe("a submit that waits for room", () => {
  test("keeps its place, and later tasks behind it do not use up its room", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 1 });
    const { log, task } = logger();
    executor.run(task("running"));
    executor.run(task("queued"));
    executor.submit(task("first"), { key: "k" });
    executor.run(task("second"), { key: "k" });
    executor.submit(task("third"), { key: "k" });
    executor.run(task("fourth"), { key: "k" });
    await finish();
    expect(log).toEqual(["running", "queued", "first", "second", "third", "fourth"]);
  });

  test("does not deadlock with a child behind it, whose parent takes up the room", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 1 });
    const { log, task } = logger();
    for (const name of ["a", "b"]) {
      executor.run(async ({ run }) => {
        await run(() => sleep(10), { lane: "compute" });
        await run(task(name), { key: "k" });
      });
    }
    executor.submit(task("waiter"), { key: "k" });
    await finish();
    expect(log).toEqual(["waiter", "a", "b"]);
  });
});

describe("children", () => {
  test("run under their parent's keys, which are held until the last descendant ends", async () => {
    const executor = new Executor();
    const { log, task } = logger();
    const parent = executor.run(({ run }) => void run((child) => void child.run(task("grandchild", 100))), {
      key: "k",
    });
    executor.run(task("next"), { key: "k" });
    await parent;
    await advance(99);
    expect(log).toEqual(["grandchild"]);
    await finish();
    expect(log).toEqual(["grandchild", "next"]);
  });

  test("may name keys of their own only if no ancestor holds any", async () => {
    const executor = new Executor();
    const all = [{ path: "/p" }, {}].map((options) =>
      follow(executor.run(({ run }) => run((child) => child.run(() => "ran", { key: "own" })), options)),
    );
    await advance();
    expect(outcomes(all)).toEqual(["ERR_DEADLOCK", "ran"]);
  });
});

describe("inspect", () => {
  test("lists each unfinished task with its state and what it waits for", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 4 });
    executor.run(({ attempt }) => attempt === 1 && Promise.reject(), {
      name: "A",
      path: "/a/x",
      retry: { attempts: 2 },
    });
    executor.run(({ run }) => run(() => sleep(10), { name: "child" }), { name: "B", path: "/a/y" });
    executor.run(() => {}, { name: "C", path: "/a" });
    executor.run(() => {});
    executor.submit(() => {}, { name: "E", path: "/a/x/z" });
    await advance();
    expect(executor.inspect()).toEqual([
      { name: "A", state: "backing-off", waitsFor: [] },
      { name: "B", state: "suspended", waitsFor: [] },
      { name: "C", state: "blocked", waitsFor: ["A", "B"] },
      { name: "task 4", state: "queued", waitsFor: [] },
      { name: "E", state: "blocked", waitsFor: ["A", "C"] },
      { name: "child", state: "running", waitsFor: [] },
    ]);
    await finish();
    expect(executor.inspect()).toEqual([]);
  });

  test("sees tasks that have only a key, in both lanes, and leaves their order alone", async () => {
    const executor = new Executor({ concurrency: 1 });
    const { log, task } = logger();
    for (const n of range(4)) executor.run(task(n), { key: "k", lane: n % 2 ? "io" : "compute" });
    expect(executor.inspect().map(({ state, waitsFor }) => [state, ...waitsFor])).toEqual([
      ["running"],
      ["blocked", "task 1"],
      ["blocked", "task 1", "task 2"],
      ["blocked", "task 1", "task 2", "task 3"],
    ]);
    executor.run(task(4), { key: "k" });
    await finish();
    expect(log).toEqual(range(5));
  });

  test("names at most `limit` tasks for each", async () => {
    const executor = new Executor();
    for (const n of range(150)) executor.run(() => {}, { name: `${n}`, key: "k" });
    const last = (limit?: number) => executor.inspect({ limit }).at(-1)?.waitsFor;
    expect([last(2), last()?.length, last(Infinity)?.length]).toEqual([["0", "1"], 100, 149]);
    await executor.idle();
  });
});
