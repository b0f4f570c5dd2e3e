import { afterEach, beforeEach, expect, vi } from "vitest";
import type { Executor, TaskContext, TaskOptions } from "../src/index.js";

/** Fakes the timers and the clock for each test of the file, and checks that none is left running. */
export function useFakeTimers() {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => {
    const left = vi.getTimerCount();
    vi.useRealTimers();
    expect(left, "timers left running").toBe(0);
  });
}

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));
export const advance = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
export const finish = () => vi.runAllTimersAsync();
export const never = () => new Promise<never>(() => {});
export const range = (length: number) => Array.from({ length }, (_, index) => index);

export function gate<T = void>() {
  let open!: (value: T) => void;
  let fail!: (error: unknown) => void;
  const promise = new Promise<T>((resolve, reject) => {
    open = resolve;
    fail = reject;
  });
  return { open, fail, wait: () => promise };
}

/** Follows a promise. `outcome` is "pending", the value, or the error's code if it has one, else the error. */
export function follow(promise: Promise<unknown>) {
  const followed: { outcome: unknown; error?: Error } = { outcome: "pending" };
  promise.then(
    (value) => (followed.outcome = value),
    (error) =>
      Object.assign(followed, { outcome: typeof error?.code === "string" ? error.code : error, error }),
  );
  return followed;
}

export const outcomes = (followed: { outcome: unknown }[]) => followed.map(({ outcome }) => outcome);

/** Makes tasks that log their name as they start, and return it after `ms`. */
export function logger() {
  const log: unknown[] = [];
  const task =
    <Name>(name: Name, ms = 10) =>
    () => {
      log.push(name);
      return sleep(ms).then(() => name);
    };
  return { log, task };
}

/** Wraps a task's function, and keeps the context that it is given. */
export function watched(fn: () => unknown) {
  const seen = {
    context: undefined as unknown as TaskContext,
    fn(context: TaskContext) {
      seen.context = context;
      return fn();
    },
  };
  return seen;
}

export async function collect<T>(results: AsyncIterable<T>, into: T[] = []) {
  for await (const result of results) into.push(result);
  return into;
}

/** `queued` agrees with the tasks that `inspect` lists, so that the counts add up to `submitted`. */
export function expectBalanced(executor: Executor) {
  const { io, compute } = executor.stats();
  const states = executor.inspect({ limit: 0 }).map(({ state }) => state);
  const count = (...wanted: string[]) => states.filter((state) => wanted.includes(state)).length;
  const waiting = count("queued", "blocked", "backing-off");
  expect(io.running + compute.running).toBe(count("running"));
  expect(io.queued + compute.queued).toBeGreaterThanOrEqual(waiting);
  expect(io.queued + compute.queued).toBeLessThanOrEqual(waiting + count("suspended"));
}

/** Measures the most that was ever under way at once. */
export function meter() {
  let active = 0;
  const self = {
    most: 0,
    async during<T>(job: () => Promise<T>, amount = 1) {
      active += amount;
      self.most = Math.max(self.most, active);
      return job().finally(() => (active -= amount));
    },
    work: (ms: number, amount?: number) => () => self.during(() => sleep(ms), amount),
  };
  return self;
}

/** Runs a task of `ms` for each set of options, and returns when each started. */
export async function startTimes(executor: Executor, tasks: TaskOptions[], ms = 10) {
  const began = performance.now();
  const times = tasks.map((options) =>
    executor.run(async () => {
      const time = performance.now() - began;
      await sleep(ms);
      return time;
    }, options),
  );
  await finish();
  return Promise.all(times);
}
