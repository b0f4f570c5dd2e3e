import { describe, expect, test, vi } from "vitest";
import { type ChildOptions, Executor, type ExecutorOptions, type TaskOptions } from "../src/index.js";
import {
  advance,
  finish,
  follow,
  logger,
  meter,
  never,
  range,
  sleep,
  startTimes,
  useFakeTimers,
} from "./support.js";

useFakeTimers();

const limited = (limits: ExecutorOptions["limits"], options?: ExecutorOptions) =>
  new Executor({ concurrency: 10, limits, ...options });
const on = (host: string, options?: TaskOptions) => ({ uses: { host }, ...options });
const amount = (amount: number, options?: TaskOptions) => ({ uses: { memory: { amount } }, ...options });

describe("concurrency", () => {
  test("is for each key, and a full key holds up no other", async () => {
    const executor = limited({ host: { concurrency: 2 } }, { concurrency: 3 });
    expect(
      await startTimes(
        executor,
        [..."aaaaab"].map((host) => on(host)),
      ),
    ).toEqual([0, 0, 10, 10, 20, 0]);
  });

  test.each(["io", "compute"] as const)(
    "a large amount is not starved by small ones in the %s lane",
    async (lane) => {
      const executor = limited({ memory: { concurrency: 4 } });
      const tasks = [amount(1), amount(4), ...range(3).map(() => amount(1.5, { lane }))];
      expect(await startTimes(executor, tasks)).toEqual([0, 10, 20, 20, 30]);
    },
  );

  test("goes between the lanes in order", async () => {
    const tasks = (["io", "compute", "io", "io", "compute"] as const).map((lane) => on("a", { lane }));
    expect(await startTimes(limited({ host: { concurrency: 1 } }), tasks)).toEqual([0, 10, 20, 30, 40]);
  });

  test("is not held by a task that waits for a slot", async () => {
    const executor = limited({ host: { concurrency: 1 } }, { io: { concurrency: 1 } });
    executor.run(() => sleep(100));
    const tasks = [on("a", { lane: "compute" }), on("a"), on("a", { lane: "compute" })];
    expect(await startTimes(executor, tasks)).toEqual([0, 100, 10]);
  });

  test("is taken with the other uses or not at all, so a task that needs two can be overtaken", async () => {
    const executor = limited({ host: { concurrency: 1 }, memory: { concurrency: 1 } });
    expect(await startTimes(executor, [on("a"), { uses: { memory: {}, host: "a" } }, amount(1)])).toEqual([
      0, 10, 0,
    ]);
  });

  test("is kept by a function that outlives its timeout, and given up during a back-off", async () => {
    const executor = limited({ host: { concurrency: 1 } });
    follow(executor.run(() => sleep(30), on("a", { timeout: 5 })));
    executor.run(({ attempt }) => attempt === 1 && Promise.reject(), on("b", { retry: { attempts: 2 } }));
    expect(await startTimes(executor, [on("a"), on("b")])).toEqual([30, 0]);
  });

  test("under a request's cap, tasks that wait for a host leave the places to others", async () => {
    const executor = limited({ host: { concurrency: 1 } });
    const { log, task } = logger();
    executor.compose(({ run }) => [..."aaab"].map((host) => run(task(host), on(host))), { concurrency: 2 });
    await advance();
    expect(log).toEqual(["a", "b"]);
    await finish();
  });

  test("tasks that need two keys are not all looked at again whenever one of them frees", async () => {
    const executor = limited({ host: { concurrency: 2 }, memory: { concurrency: 12 } });
    const memory = meter();
    const task = (n: number) =>
      executor.run(memory.work(1 + (n % 5), 1 + (n % 3)), {
        uses: { host: `${n % 4}`, memory: { amount: 1 + (n % 3) } },
      });
    // The executor reads the clock once for every few tasks that it looks at.
    const now = vi.spyOn(performance, "now");
    range(2000).forEach(task);
    await finish();
    expect([memory.most, executor.stats().io.completed]).toEqual([12, 2000]);
    expect(now.mock.calls.length).toBeLessThan(5 * 2000);
    now.mockRestore();
  });
});

test.each([
  ["oldest-first", [0, 40, 50, 20, 30, 10]],
  ["fifo", [0, 20, 30, 40, 50, 10]],
  ["fair", [0, 20, 40, 30, 50, 10]],
] as const)("a key's line goes by priority, and then in %s order", async (order, times) => {
  const tasks = [9, 2, 2, 1, 1].map((composition) => on("a", { composition }));
  tasks.push(on("a", { priority: 1 }));
  const limits = { host: { concurrency: 1 } };
  expect(await startTimes(limited(limits, { order }), tasks)).toEqual(times);

  const changed = limited(limits, { order: order === "fair" ? "fifo" : "fair" });
  setTimeout(() => changed.configure({ order }), 5);
  expect(await startTimes(changed, tasks)).toEqual(times);
});

describe("rate", () => {
  const rate = { limit: 100, interval: 1000 };

  test("counts amounts in a sliding window for each key", async () => {
    const tokens = (key: string, amount: number) => ({ uses: { tokens: { key, amount } } });
    const executor = limited({ tokens: { rate } });
    executor.run(() => {}, tokens("a", 60));
    await advance(400);
    const tasks = [tokens("a", 40), tokens("a", 50), tokens("a", 5), tokens("a", 100), tokens("b", 100)];
    expect(await startTimes(executor, tasks)).toEqual([0, 600, 600, 1600, 0]);
  });

  test("counts each attempt", async () => {
    const executor = limited({ host: { rate: { limit: 1, interval: 1000 } } });
    const began = performance.now();
    const retried = follow(
      executor.run(
        ({ attempt }) => (attempt < 3 ? Promise.reject() : performance.now() - began),
        on("a", { retry: { attempts: 3 } }),
      ),
    );
    await finish();
    expect(retried.outcome).toBe(2000);
  });

  test("leaves no timer once its waiters have gone", async () => {
    const executor = limited({ memory: { rate } });
    for (const _ of range(3)) follow(executor.run(() => {}, amount(100)));
    expect(executor.clear()).toBe(2);
    await advance();
    expect(vi.getTimerCount()).toBe(0);
  });
});

test("backOff closes one key, for waiting tasks too, and a shorter one does not cut it short", async () => {
  const executor = limited({ host: { concurrency: 1 } });
  setTimeout(() => [100, 20].map((ms) => executor.backOff("host", "a", ms)), 5);
  expect(
    await startTimes(
      executor,
      [..."aabb"].map((host) => on(host)),
    ),
  ).toEqual([0, 105, 0, 10]);
});

describe("configure", () => {
  const limits = {
    memory: { concurrency: 4, rate: { limit: 12, interval: 1000 } },
    host: { concurrency: 1 },
  };

  test.each([
    ["raises a limit, and keeps its rate", { memory: { concurrency: 100 } }, [0, 5, 5, 1000]],
    [
      "lowers one below a waiting amount, which runs alone",
      { memory: { concurrency: 2, rate: null } },
      [0, 10, 20, 30],
    ],
    ["removes one, which frees its waiters", { memory: undefined }, [0, 5, 5, 5]],
    ["removes them all", undefined, [0, 5, 5, 5]],
  ])("%s", async (_, changes, times) => {
    const executor = limited(limits);
    setTimeout(() => executor.configure({ limits: changes }), 5);
    expect(await startTimes(executor, Array(4).fill(amount(4)))).toEqual(times);
  });

  test("a bound that a parent's limit gains meanwhile does not strand its child", async () => {
    const executor = limited({ host: { rate: { limit: 1, interval: 100 } } });
    const parent = follow(executor.run(({ run }) => run(() => "ran", on("a")), on("a")));
    executor.configure({ limits: { host: { concurrency: 1 } } });
    await finish();
    expect(parent.outcome).toBe("ERR_DEADLOCK");
  });
});

test("stats and inspect show who waits for which limit", async () => {
  const executor = limited({ host: { concurrency: 1 }, memory: { concurrency: 8 } });
  for (const name of "AB")
    executor.run(() => sleep(10), { name, uses: { memory: { amount: 3 }, host: "a" } });
  expect(executor.inspect()[1]).toEqual({
    name: "B",
    state: "blocked",
    waitsFor: ["host"],
    limit: { name: "host", key: "a" },
  });
  expect(executor.stats().limits?.memory).toEqual({
    concurrency: 8,
    rate: null,
    inUse: 3,
    running: 1,
    waiting: 1,
  });
  await finish();
});

test.each<[ChildOptions, ChildOptions, string]>([
  [on("a"), on("b"), "ERR_DEADLOCK"],
  [on("a"), { key: "k" }, "ERR_DEADLOCK"],
  [on("a"), { readPath: "/" }, "ERR_DEADLOCK"],
  [on("a"), { uses: { api: {} } }, "ran"],
  [{ uses: { api: {} } }, { key: "k", ...on("a") }, "ran"],
  [{ key: "k" }, on("a"), "ran"],
])("under an ancestor with %j, a task with %j gives %s", async (above, below, outcome) => {
  const executor = limited(
    { host: { concurrency: 1 }, api: { rate: { limit: 1, interval: 10 } } },
    { concurrency: 1 },
  );
  const all = follow(executor.run(({ run }) => run((child) => child.run(() => "ran", below)), above));
  await finish();
  expect(all.outcome).toBe(outcome);
});

test.each([
  [{ hots: "a" }, 'no limit "hots"'],
  [{ host: { amount: 3 } }, "uses.host.amount must be at most the limit, 2"],
  [{ host: "a", tokens: { amount: 11 } }, "uses.tokens.amount must be at most the limit, 10"],
  [{ toString: "a" }, 'no limit "toString"'],
])("a bad use throws at once, and holds nothing: %j", async (uses, message) => {
  const executor = limited({ host: { concurrency: 2 }, tokens: { rate: { limit: 10, interval: 1 } } });
  expect(() => executor.run(never, { uses, key: "k" })).toThrow(message);
  expect(() => executor.map([], never, { uses })).toThrow(message);
  await expect(executor.map([1], never, { uses: () => uses }).toArray()).rejects.toThrow(message);
  expect([executor.stats().io.submitted, executor.stats().limits?.host.waiting]).toEqual([0, 0]);
  executor.run(never, { key: "k" });
  expect(executor.stats().io.running).toBe(1);
  expect(() => executor.backOff("hots", "a", 1)).toThrow("hots");
  expect(() => executor.backOff("host", "a", Number.NaN)).toThrow("ms");
});

test("a Map in place of an object is refused, and not ignored", () => {
  const map = new Map([["host", {}]]) as never;
  const executor = limited({ host: {} });
  expect(() => executor.run(never, { uses: map })).toThrow("uses must be a plain object; got a Map");
  expect(() => executor.run(never, map)).toThrow("task options must be a plain object");
  expect(() => limited(map)).toThrow("limits must be a plain object");
});
