import { describe, expect, onTestFinished, test } from "vitest";
import {
  Executor,
  type ExecutorOptions,
  RetryAfterError,
  type TaskFunction,
  type TaskOptions,
} from "../src/index.js";
import { Clock } from "./model/clock.js";
import { range, sleep } from "./support.js";

/** Keeps a lane full of one kind of task for `ms`, and returns its concurrency at each tenth of a second. */
async function busyFor(
  ms: number,
  fn: TaskFunction<unknown>,
  settings: ExecutorOptions = {},
  options?: TaskOptions,
  callers = 400,
) {
  const clock = new Clock();
  onTestFinished(clock.install());
  const executor = new Executor({ concurrency: "auto", ...settings });
  const levels: number[] = [];
  for (const n of range(ms / 100))
    setTimeout(() => levels.push(executor.stats().io.concurrency), 100 * (n + 1));
  range(callers).map(async () => {
    while (clock.now < ms) await executor.run(fn, options).catch(() => sleep(1));
  });
  await clock.run();
  return { levels, executor };
}

/** A backend that serves so many at once, in 20 ms each, and queues the rest. */
function backend(servers: number) {
  const pool = new Executor({ concurrency: servers });
  return () => pool.run(() => sleep(20));
}

describe('concurrency: "auto"', () => {
  test("starts at 8, or the nearest bound, and the default queueLimit follows it", () => {
    const given = ["auto", { min: 20 }, { max: 1 }, { min: 4, max: 200 }] as const;
    const starts = given.map((concurrency) => new Executor({ concurrency }).stats().io);
    expect(starts.map(({ concurrency, queueLimit }) => [concurrency, queueLimit])).toEqual([
      [8, 160],
      [20, 400],
      [1, 20],
      [8, 160],
    ]);
  });

  test("reaches 200 within two seconds on a backend with no limit, and stops at its bound", async () => {
    const { levels, executor } = await busyFor(2000, () => sleep(20), { concurrency: { max: 250 } });
    expect(levels.at(-1)).toBe(250);
    executor.configure({ concurrency: { max: 100 } });
    expect(executor.stats().io).toMatchObject({ concurrency: 100, queueLimit: 2000 });
    executor.configure({ concurrency: 3 });
    expect(executor.stats().io.concurrency).toBe(3);
  });

  test.each([4, 40])("keeps a backend of %i busy, with a short queue", async (servers) => {
    const { levels, executor } = await busyFor(10_000, backend(servers));
    expect(Math.max(...levels.slice(85))).toBeLessThan(2.5 * servers);
    expect(executor.stats().io.completed).toBeGreaterThan(0.9 * servers * 500);
  });

  test("recovers at once from a first batch that was too quick", async () => {
    const { levels } = await busyFor(3000, () => sleep(performance.now() < 70 ? 10 : 20));
    expect(levels.at(-1)).toBeGreaterThan(100);
  });

  test("four executors that overload a small backend from the start soon shorten its queue", async () => {
    const clock = new Clock();
    onTestFinished(clock.install());
    const query = backend(8);
    const executors = range(4).map(() => new Executor({ concurrency: "auto" }));
    const totals: number[] = [];
    for (const n of range(20))
      setTimeout(
        () => totals.push(executors.reduce((sum, one) => sum + one.stats().io.running, 0)),
        2000 + 100 * n,
      );
    range(200).map(async (caller) => {
      while (clock.now < 4000) await executors[caller % 4].run(query);
    });
    await clock.run();
    expect(Math.max(...totals)).toBeLessThanOrEqual(2 * 8);
  });

  test("never rises unused", async () => {
    expect(new Set((await busyFor(10_000, () => sleep(20), {}, {}, 3)).levels)).toEqual(new Set([8]));
  });

  const refused = () => sleep(5).then(() => Promise.reject(new RetryAfterError(1)));
  const limits = { host: {} };

  test.each<[string, TaskFunction<unknown>, TaskOptions, number]>([
    ["falls when tasks throw RetryAfterError", refused, { uses: { host: {} } }, 2],
    ["falls when they overrun their timeout", () => sleep(20), { timeout: 10 }, 2],
    ["ignores other errors", () => sleep(5).then(() => Promise.reject("broken")), {}, 8],
    ["ignores the errors of tasks with a keyed use", refused, { uses: { host: "a" } }, 8],
  ])("%s", async (_, fn, options, level) => {
    expect((await busyFor(1000, fn, { limits }, options, 20)).levels.at(-1)).toBe(level);
  });

  test("counts the times of children, and not of their long parents", async () => {
    let parents = 0;
    const parent: TaskFunction<unknown> = async ({ run }) => {
      for (const _ of range(++parents)) await run(() => sleep(20));
    };
    expect((await busyFor(2000, parent, {}, {}, 100)).levels.at(-1)).toBeGreaterThan(90);
  });

  test.each([
    [{ min: 0 }, "concurrency.min must be an integer of at least 1"],
    [{ min: 5, max: 4 }, "concurrency.max must be an integer of at least 5"],
    [{ max: 4, coresFactor: 1 }, 'no option "coresFactor"'],
    ["automatic", '"auto"'],
  ])("refuses %j, and changes nothing", (concurrency, message) => {
    const executor = new Executor({ concurrency: 3 });
    expect(() => executor.configure({ concurrency } as never)).toThrow(message);
    expect(executor.stats().io.concurrency).toBe(3);
  });
});
