import { expect, test, vi } from "vitest";
import { Executor, type ExecutorOptions, type TaskOptions } from "../src/index.js";
import { advance, finish, follow, outcomes, range, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

function limited(limit: number, options?: ExecutorOptions) {
  const executor = new Executor({ concurrency: 10, rate: { limit, interval: 1000 }, ...options });
  const began = performance.now();
  const starts: number[] = [];
  const note = () => starts.push(performance.now() - began);
  const add = (count: number, task?: TaskOptions) => range(count).map(() => follow(executor.run(note, task)));
  return { executor, starts, note, add };
}

test("the window slides: no burst fits across the edge of an interval", async () => {
  const { starts, add } = limited(3);
  add(1);
  await advance(900);
  add(6);
  await finish();
  expect(starts).toEqual([0, 900, 900, 1000, 1900, 1900, 2000]);
});

test("ten aborted tasks reject at once, and the task behind them gets the next turn", async () => {
  const { starts, add } = limited(1);
  const controller = new AbortController();
  add(1);
  const ten = add(10, { signal: controller.signal });
  add(1);
  await advance(100);
  controller.abort("stop");
  await advance();
  expect(outcomes(ten)).toEqual(Array(10).fill("stop"));
  await finish();
  expect(starts).toEqual([0, 1000]);
});

test("no timer is left once nothing waits for the rate", async () => {
  const { executor, add } = limited(1);
  add(3);
  await advance();
  expect(vi.getTimerCount()).toBe(1);
  executor.clear();
  await advance();
  expect(vi.getTimerCount()).toBe(0);
});

test("each lane has its own window, and null exempts one", async () => {
  const both = limited(1);
  const one = limited(1, { compute: { rate: null } });
  for (const { add } of [both, one]) for (const lane of ["io", "compute"] as const) add(2, { lane });
  await finish();
  expect(both.starts).toEqual([0, 0, 1000, 1000]);
  expect(one.starts).toEqual([0, 0, 0, 1000]);
});

test("a new rate counts the starts already made, and removing it frees the queue", async () => {
  const { executor, starts, add } = limited(2);
  add(7);
  await advance(100);
  executor.configure({ rate: { limit: 3, interval: 500 } });
  await advance(450);
  executor.configure({ rate: null });
  await finish();
  expect(starts).toEqual([0, 0, 100, 500, 500, 550, 550]);
});

test("a retry is a start, and a parent that goes on after its child is not", async () => {
  const { executor, starts, note } = limited(1);
  executor.run(
    async (task) => {
      note();
      if (task.attempt === 1) throw new Error("once");
      await task.run(() => note() && sleep(10));
      note();
    },
    { retry: { attempts: 2, delay: 1 } },
  );
  await finish();
  expect(starts).toEqual([0, 1000, 2000, 2010]);
});

test("with no queue, submit waits for the rate", async () => {
  const { executor, starts, note } = limited(1, { queueLimit: 0 });
  for (const _ of range(3)) executor.submit(note);
  await advance(10);
  expect(executor.stats().io).toMatchObject({ submitted: 1, queued: 0 });
  await finish();
  expect(starts).toEqual([0, 1000, 2000]);
});

test.each<[string, ExecutorOptions, TaskOptions]>([
  ["a lane's", { rate: { limit: 1, interval: 60_000 } }, {}],
  ["a named", { limits: { api: { rate: { limit: 1, interval: 60_000 } } } }, { uses: { api: {} } }],
])("%s rate follows fake timers that leave the clock real", async (_, settings, options) => {
  vi.useRealTimers().useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setImmediate", "clearImmediate"],
  });
  const executor = new Executor(settings);
  const all = range(3).map((n) => follow(executor.run(() => n, options)));
  await advance(60_000);
  expect(outcomes(all)).toEqual([0, 1, "pending"]);
  await advance(60_000);
  expect(outcomes(all)).toEqual([0, 1, 2]);
});
