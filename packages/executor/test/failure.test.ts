import { getEventListeners } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { Executor, PermanentError, RetryAfterError, type TaskContext } from "../src/index.js";
import {
  advance,
  finish,
  follow,
  logger,
  never,
  outcomes,
  range,
  sleep,
  useFakeTimers,
  watched,
} from "./support.js";

useFakeTimers();

const throwing = (error: unknown) => () => {
  throw error;
};

test("whatever a task returns or throws is its own outcome, and frees its slot", async () => {
  const executor = new Executor({ concurrency: 1 });
  const thenable = (get: () => unknown) => () => new Proxy({}, { get });
  const all = [
    throwing("sync"),
    () => Promise.reject(undefined),
    thenable(() => (resolve: (value: string) => void) => ["first", "second"].map(resolve)),
    thenable(() => throwing("from then")),
    thenable(throwing("from the getter")),
    function (this: unknown) {
      return this ?? "no receiver";
    },
  ].map((fn) => follow(executor.run<unknown>(fn)));
  await advance();
  expect(outcomes(all)).toEqual(["sync", undefined, "first", "from then", "from the getter", "no receiver"]);
  expect(executor.stats().io).toMatchObject({ running: 0, completed: 2, failed: 4 });
});

describe("signal", () => {
  test("one that has aborted rejects the task unrun", async () => {
    const executor = new Executor();
    const fn = vi.fn();
    await expect(executor.run(fn, { signal: AbortSignal.abort("early") })).rejects.toBe("early");
    expect(fn).not.toHaveBeenCalled();
    expect(executor.stats().io).toMatchObject({ submitted: 1, cancelled: 1 });
  });

  test("a running task is rejected and signalled at once, and keeps its slot until it ends", async () => {
    const executor = new Executor({ concurrency: 1 });
    const { log, task } = logger();
    const controller = new AbortController();
    const slow = watched(() => sleep(100));
    const aborted = follow(executor.run(slow.fn, { signal: controller.signal }));
    const { context } = slow;
    executor.run(task("next"));
    const heard = vi.fn();
    context.onAbort(heard);
    controller.abort("stop");
    context.onAbort(heard);
    await advance(99);
    expect([aborted.outcome, context.signal.reason, log]).toEqual(["stop", "stop", []]);
    expect(heard.mock.calls).toEqual([["stop"], ["stop"]]);
    await finish();
    expect(executor.stats().io).toMatchObject({ cancelled: 1, completed: 1 });
  });

  test("a task may abort itself as it starts, and a handler may submit", async () => {
    const executor = new Executor({ concurrency: 1 });
    const controller = new AbortController();
    let cleanup: Promise<string> | undefined;
    const aborted = executor.run(
      ({ signal }) => {
        signal.addEventListener("abort", () => (cleanup = executor.run(() => "cleaned")));
        controller.abort("stop");
      },
      { signal: controller.signal },
    );
    await expect(aborted).rejects.toBe("stop");
    expect(await cleanup).toBe("cleaned");
  });

  test("10,000 tasks share one listener, and leave none", async () => {
    const executor = new Executor({ concurrency: 50 });
    const { signal } = new AbortController();
    const all = range(10_000).map((n) => executor.run(() => n, { signal }));
    expect(getEventListeners(signal, "abort")).toHaveLength(1);
    await Promise.all(all);
    expect(getEventListeners(signal, "abort")).toHaveLength(0);
  });
});

describe("timeouts", () => {
  test("timeout counts from the start, names the task and signals it", async () => {
    const executor = new Executor({ concurrency: 1 });
    executor.run(() => sleep(100));
    const stuck = watched(never);
    const slow = follow(executor.run(stuck.fn, { name: "slow", timeout: 50 }));
    await advance(149);
    expect(slow.outcome).toBe("pending");
    await advance(1);
    expect(slow.error).toMatchObject({
      name: "DispatchError",
      code: "ERR_TIMEOUT",
      message: /"slow".*50 ms/,
    });
    expect(stuck.context.signal.reason).toBe(slow.error);
    expect(executor.stats().io.running).toBe(1);
  });

  test("waitTimeout counts only until the start, and is not retried", async () => {
    const executor = new Executor({ concurrency: 1 });
    const { task } = logger();
    const all = [0, 150, 150].map((waitTimeout, n) =>
      follow(executor.run(task(n, 100), { waitTimeout, retry: { attempts: 5 } })),
    );
    await finish();
    expect(outcomes(all)).toEqual([0, 1, "ERR_TIMEOUT"]);
  });

  test("task.setTimeout restarts the clock, or stops it", async () => {
    const executor = new Executor();
    const beating = (ms: number) => async (task: TaskContext) => {
      for (const _ of range(3)) await sleep(40).then(() => task.setTimeout(ms));
      return "done";
    };
    const all = [50, Infinity, 30].map((ms) => follow(executor.run(beating(ms), { timeout: 50 })));
    all.push(follow(executor.run(beating(30))));
    await finish();
    expect(outcomes(all)).toEqual(["done", "done", "ERR_TIMEOUT", "ERR_TIMEOUT"]);
  });

  test("onEnd waits for a function that overruns, and is also called for a task that never ran", async () => {
    const executor = new Executor();
    const onEnd = vi.fn();
    follow(executor.run(() => sleep(100), { timeout: 10, onEnd }));
    follow(executor.run(never, { signal: AbortSignal.abort(), onEnd }));
    await advance(99);
    expect(onEnd).toHaveBeenCalledTimes(1);
    await advance(1);
    expect(onEnd).toHaveBeenCalledTimes(2);
  });

  test("a task that ends in time leaves no timer, and Infinity sets none", async () => {
    const executor = new Executor({ concurrency: 1 });
    await Promise.all(
      [1000, 1000, Infinity].map((ms) => executor.run(() => {}, { timeout: ms, waitTimeout: ms })),
    );
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe("retry", () => {
  function attempts(fn: (task: TaskContext) => unknown, options: Parameters<Executor["run"]>[1]) {
    const executor = new Executor({ concurrency: 2 });
    const began = performance.now();
    const starts: number[] = [];
    const result = follow(
      executor.run((task) => starts.push(performance.now() - began) && fn(task), options),
    );
    return { executor, starts, result };
  }

  test("backs off further each time, holds no slot meanwhile, and rejects with the last error", async () => {
    const retry = { attempts: 4, delay: 100, jitter: 0 };
    const { executor, starts, result } = attempts(({ attempt }) => Promise.reject(attempt), { retry });
    await advance(50);
    expect(executor.stats().io).toMatchObject({ running: 0, queued: 1 });
    await finish();
    expect([starts, result.outcome]).toEqual([[0, 100, 300, 700], 4]);
    expect(executor.stats().io).toMatchObject({ submitted: 1, failed: 1 });
  });

  test("a timed-out attempt is retried only once it has ended, with a new signal and its result ignored", async () => {
    const { starts, result } = attempts(
      ({ attempt, signal }) => sleep(attempt === 1 ? 80 : 40).then(() => [attempt, signal.aborted]),
      { timeout: 50, retry: { attempts: 2, delay: 5, jitter: 0 } },
    );
    await finish();
    expect([starts, result.outcome]).toEqual([
      [0, 85],
      [2, false],
    ]);
  });

  test("an attempt that outlasts a further timeout is not retried", async () => {
    const { starts, result } = attempts(() => sleep(500), { timeout: 50, retry: { attempts: 9 } });
    await advance(99);
    expect(result.outcome).toBe("pending");
    await advance(1);
    expect(result.outcome).toBe("ERR_TIMEOUT");
    await finish();
    expect(starts).toEqual([0]);
  });

  test.each([
    [undefined, [0, 105], "second"],
    [50, [0], "ERR_TIMEOUT"],
  ])("waits for the failed attempt's descendants; timeout %s", async (timeout, expected, outcome) => {
    const { starts, result } = attempts(
      async (task) => {
        if (task.attempt > 1) return "second";
        task.run((child) => void child.run(() => sleep(100)));
        await sleep(10);
        throw new Error("first");
      },
      { timeout, retry: { attempts: 2, delay: 5, jitter: 0 } },
    );
    await finish();
    expect([starts, result.outcome]).toEqual([expected, outcome]);
  });

  test.each([5, 50])("an abort after %i ms, while running or backing off, is never retried", async (ms) => {
    const controller = new AbortController();
    const options = { signal: controller.signal, retry: { attempts: 3 } };
    const { starts, result } = attempts(() => sleep(10).then(throwing("failed")), options);
    await advance(ms);
    controller.abort("stop");
    await finish();
    expect([starts, result.outcome]).toEqual([[0], "stop"]);
  });

  test("an attempt that never ends is given up on, also when only task.setTimeout timed it", async () => {
    const { result } = attempts((task) => task.setTimeout(50) ?? never(), { retry: { attempts: 3 } });
    await advance(100);
    expect(result.outcome).toBe("ERR_TIMEOUT");
  });

  test("RetryAfterError puts off the next attempt, and PermanentError ends them", async () => {
    const gone = new PermanentError("gone");
    const { starts, result } = attempts(
      ({ attempt }) => Promise.reject(attempt === 1 ? new RetryAfterError(3000) : gone),
      {
        retry: { attempts: 9, maxDelay: 100 },
      },
    );
    await finish();
    expect([starts, result.outcome]).toEqual([[0, 3000], gone]);
  });

  test.each([
    [(error: unknown, attempt: number) => error === attempt && attempt < 3, 3, 3],
    [throwing("from when"), 1, "from when"],
  ])("`when` decides, and its own error fails the task: %#", async (when, count, outcome) => {
    const { starts, result } = attempts(({ attempt }) => Promise.reject(attempt), {
      retry: { attempts: 9, when },
    });
    await finish();
    expect([starts.length, result.outcome]).toEqual([count, outcome]);
  });
});

test("the settings give a default timeout and retry, which a lane or a task overrides", async () => {
  const executor = new Executor({ timeout: 50, retry: { attempts: 2 }, compute: { timeout: Infinity } });
  const slowOnce = ({ attempt }: TaskContext) => sleep(attempt === 1 ? 60 : 0).then(() => attempt);
  const all = [{}, { timeout: Infinity }, { retry: { attempts: 1 } }, { lane: "compute" as const }].map(
    (options) => follow(executor.run(slowOnce, options)),
  );
  await finish();
  expect(outcomes(all)).toEqual([2, 1, "ERR_TIMEOUT", 1]);
});

describe("a default retry", () => {
  const retry = { attempts: 3, delay: 1 };
  async function runsOf(leaf: () => unknown, pass: (error: unknown) => unknown, options = {}) {
    const executor = new Executor({ retry });
    let runs = 0;
    const level = (above: number) => (task: TaskContext) => {
      if (above === 0) return ++runs && leaf();
      return task.run<unknown>(level(above - 1)).catch((error) => Promise.reject(pass(error)));
    };
    follow(executor.run(level(4), options));
    await finish();
    return runs;
  }
  const broken = () => Promise.reject(new Error("broken"));

  test.each([
    ["the very error", broken, (error: unknown) => error, 3],
    ["a thrown string", () => Promise.reject("broken"), (error: unknown) => error, 3],
    ["an error with it as cause", broken, (cause: unknown) => new Error("above", { cause }), 3],
    ["an error of their own", broken, () => new Error("own"), 243],
  ])("under four ancestors that throw %s", async (_, leaf, pass, runs) => {
    expect(await runsOf(leaf, pass)).toBe(runs);
  });

  test("leaves a parent's own retry to repeat it", async () => {
    expect(await runsOf(broken, (error) => error, { retry })).toBe(9);
  });

  test("repeats a parent whose child was not retried, or that throws what an unrelated task gave up on", async () => {
    const executor = new Executor({ retry });
    const shared = new Error("shared");
    const fail = vi.fn(() => Promise.reject(shared));
    for (const _ of range(2)) {
      follow(executor.run(({ run }) => run(fail, { retry: { attempts: 1 } })));
      await finish();
    }
    expect(fail).toHaveBeenCalledTimes(6);
  });

  test("does not repeat ERR_DEADLOCK", async () => {
    const parent = vi.fn(({ run }: TaskContext) => run(() => {}, { key: "inner" }));
    const refused = follow(new Executor({ retry }).run(parent, { key: "outer" }));
    await finish();
    expect([refused.outcome, parent.mock.calls.length]).toEqual(["ERR_DEADLOCK", 1]);
  });
});
