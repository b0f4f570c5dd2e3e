import { describe, expect, test } from "vitest";
import { Executor, type TaskContext } from "../src/index.js";
import {
  advance,
  finish,
  follow,
  logger,
  never,
  outcomes,
  range,
  sleep,
  startTimes,
  useFakeTimers,
} from "./support.js";

useFakeTimers();

const on = (key: string, amount = 1) => ({ uses: { api: { key, amount } } });
const perSecond = (limit: number) => ({ rate: { limit, interval: 1000 } });

describe("setLimit", () => {
  const made = () => new Executor({ concurrency: 20, limits: { api: { concurrency: 1, ...perSecond(3) } } });
  const tasks = (keys: string) => [...keys].map((key) => on(key));

  test("with a key, stands in for the fields that it names, for waiting tasks too", async () => {
    const executor = made();
    setTimeout(() => executor.setLimit("api", { concurrency: 5 }, { key: "a" }), 5);
    expect(await startTimes(executor, tasks("aaaabb"))).toEqual([0, 5, 5, 1000, 0, 10]);
  });

  test("without one, replaces the limit and leaves the keys' own settings alone", async () => {
    const executor = made();
    executor.setLimit("api", { concurrency: 1 }, { key: "a" });
    executor.setLimit("api", { concurrency: 4 });
    expect(await startTimes(executor, tasks("aabbbb"))).toEqual([0, 10, 0, 0, 0, 0]);
  });

  test("null removes a key's settings, or the limit with all of them", async () => {
    const executor = made();
    for (const key of "ab") executor.setLimit("api", { concurrency: 2, rate: null }, { key });
    executor.setLimit("api", null, { key: "a" });
    setTimeout(() => executor.setLimit("api", null), 5);
    expect(await startTimes(executor, tasks("aabbb"))).toEqual([0, 5, 0, 0, 5]);
    expect(executor.stats().limits).toBeUndefined();
  });

  test("a key's settings outlast its idleness, and decide which amounts could fit", async () => {
    const executor = new Executor({ limits: { api: perSecond(10) } });
    executor.setLimit("api", perSecond(100), { key: 7 });
    await Promise.all(range(3000).map((n) => executor.run(() => {}, on(`other ${n}`))));
    expect(() => executor.run(never, on("8", 50))).toThrow("at most the limit, 10");
    expect(await executor.run(() => "ran", on("7", 50))).toBe("ran");
  });

  test("a bound on one key makes the limit nest as a bounded one does", async () => {
    const executor = new Executor({ limits: { api: { rate: { limit: 1, interval: 100 } } } });
    const parent = follow(executor.run(({ run }) => run(() => "ran", on("a")), on("a")));
    executor.setLimit("api", { concurrency: 1 }, { key: "a" });
    await finish();
    expect(parent.outcome).toBe("ERR_DEADLOCK");
  });

  test.each<[unknown[], string]>([
    [["api", { concurrency: 0 }, { key: "a" }], "limits.api.concurrency"],
    [["api", { concurrency: 9, rate: { limit: 1 } }], "limits.api.rate.interval"],
    [["api", { concurrency: 9 }, { key: undefined }], "key must be"],
    [["api", { concurrency: 9 }, { key: {} }], 'a key of the limit "api"'],
    [["apy", { concurrency: 9 }, { key: "a" }], 'no limit "apy"'],
    [["api"], "limits.api must be an object"],
  ])("refuses %j, and changes nothing", async (args, message) => {
    const executor = made();
    expect(() => executor.setLimit(...(args as [never, never]))).toThrow(message);
    expect(await startTimes(executor, tasks("aa"))).toEqual([0, 10]);
  });
});

describe("task.used", () => {
  const made = () => new Executor({ limits: { api: perSecond(100), other: perSecond(1) } });
  const settling = (ms: number, api: number) => (task: TaskContext) =>
    sleep(ms).then(() => task.used({ api }));

  test.each([
    ["less is free at once", 10, [50, 1050]],
    ["more delays later tasks, until a window after its start", 150, [1000, 2000]],
  ])("%s", async (_, amount, times) => {
    const executor = made();
    executor.run(settling(50, amount), on("a", 80));
    expect(await startTimes(executor, [on("a", 80), on("a", 80)])).toEqual(times);
  });

  test("the last call stands, and one that comes after the window changes nothing", async () => {
    const executor = made();
    executor.run(
      (task) => Promise.all([settling(5, 100)(task), settling(6, 0)(task), settling(1500, 900)(task)]),
      on("a", 100),
    );
    await advance(10);
    expect(
      await startTimes(
        executor,
        range(3).map(() => on("a", 100)),
      ),
    ).toEqual([0, 1000, 2000]);
  });

  test.each([
    [{ api: 0, other: 1 }, 'no option "other"'],
    [{ api: -1 }, "used.api must be a finite number of at least 0"],
    [{ api: undefined }, "used.api"],
  ])("refuses %j, and changes nothing", async (amounts, message) => {
    const executor = made();
    await expect(executor.run(({ used }) => used(amounts), on("a", 100))).rejects.toThrow(message);
    expect(await startTimes(executor, [on("a")])).toEqual([1000]);
  });
});

test("null ends a back-off", async () => {
  const executor = new Executor({ limits: { api: {} } });
  executor.backOff("api", "a", 60_000);
  setTimeout(() => executor.backOff("api", "a", null), 5);
  expect(await startTimes(executor, [on("a")])).toEqual([5]);
});

test("clear with uses rejects only the waiting tasks on that key, and refuses a filter that names none", async () => {
  const executor = new Executor({ concurrency: 1, limits: { api: {} } });
  const { task } = logger();
  const all = [on("a"), on("a"), on("b"), {}].map((options, n) => follow(executor.run(task(n), options)));
  for (const uses of [undefined, {}, { api: undefined }, { apy: "a" }])
    expect(() => executor.clear({ uses } as never)).toThrow(/uses|apy/);
  expect(executor.clear({ uses: { api: "a" } })).toBe(1);
  await finish();
  expect(outcomes(all)).toEqual([0, "ERR_CLEARED", 2, 3]);
});
