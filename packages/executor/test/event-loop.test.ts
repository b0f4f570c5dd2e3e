import { stat } from "node:fs/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Executor } from "../src/index.js";
import { range, sleep } from "./support.js";

afterEach(() => void vi.useRealTimers().restoreAllMocks());

describe("many synchronous tasks", () => {
  test.each([undefined, "one key"])(
    "100,000 that were queued while paused run in order; key %s",
    async (key) => {
      const executor = new Executor({ concurrency: 4 });
      let next = 0;
      executor.pause();
      for (let n = 0; n < 100_000; n++) executor.run(() => next === n && next++, { key });
      await executor.close();
      expect(next).toBe(100_000);
    },
  );

  test("tasks that each submit the next, with slots to spare, do not overflow the stack", async () => {
    const executor = new Executor({ concurrency: Infinity });
    const chain = (left: number) => void (left > 0 && executor.run(() => chain(left - 1)));
    chain(50_000);
    await executor.idle();
    expect(executor.stats().io.completed).toBe(50_000);
  });
});

describe("timers and IO get their turn", () => {
  test.each<[string, (executor: Executor, goOn: () => boolean) => unknown]>([
    [
      "a task that resubmits itself",
      (executor, goOn) => {
        const again = () => void (goOn() && executor.run(again));
        again();
        return executor.idle();
      },
    ],
    [
      "a loop that awaits each task, with no queue to overflow into",
      async (executor, goOn) => {
        executor.configure({ queueLimit: 0, overflow: "reject" });
        while (goOn()) await executor.run(() => {});
      },
    ],
    [
      "a map",
      async (executor, goOn) => {
        const inputs = { [Symbol.iterator]: () => ({ next: () => ({ value: 0, done: !goOn() }) }) };
        for await (const _ of executor.map(inputs, () => {}));
      },
    ],
  ])("beside %s", async (_, spin) => {
    let waiting = true;
    let spins = 0;
    Promise.all([sleep(10), stat(".")]).then(() => (waiting = false));
    await spin(new Executor({ concurrency: 1 }), () => waiting && ++spins < 20_000_000);
    expect(waiting).toBe(false);
  });
});

describe.each([0.1, 10])("the event loop's longest gap stays short among tasks of %d ms", (ms) => {
  const count = 2000 / ms;
  test.each<[string, (executor: Executor, work: () => void) => unknown]>([
    ["by map", (executor, work) => executor.map(range(count), work).toArray()],
    ["all at once", (executor, work) => Promise.all(range(count).map(() => executor.run(work)))],
    [
      "in a loop",
      async (executor, work) => {
        for (const _ of range(count)) await executor.run(work);
      },
    ],
    [
      "in a request",
      (executor, work) => executor.compose(() => Promise.all(range(count).map(() => executor.run(work)))),
    ],
  ])("%s", async (_, submit) => {
    // Only the tasks move this clock, so a busy machine cannot fail the test.
    let clock = 0;
    vi.spyOn(performance, "now").mockImplementation(() => clock);
    const turns = [0];
    let isOver = false;
    const note = () => turns.push(clock) && !isOver && setImmediate(note);
    setImmediate(note);
    await submit(new Executor({ concurrency: 4 }), () => {
      clock += ms;
    });
    isOver = true;
    const gaps = [...turns, clock].slice(1).map((time, index) => time - turns[index]);
    // It takes two readings of the clock to learn that the tasks are long.
    expect(gaps[0]).toBeLessThanOrEqual(Math.max(50, 20 * ms));
    expect(Math.max(...gaps.slice(1))).toBeLessThanOrEqual(50);
  });
});

test("tasks finish under fake timers that leave the clock real, with no timer advanced", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setImmediate", "clearImmediate", "Date"] });
  let clock = 0;
  vi.spyOn(performance, "now").mockImplementation(() => clock);
  const executor = new Executor();
  const all = await Promise.all(range(5000).map(() => executor.compose(() => executor.run(() => ++clock))));
  expect(all).toHaveLength(5000);
});
