import { getEventListeners } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { Executor } from "../src/index.js";
import { advance, collect, finish, follow, logger, never, range, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

describe.each(["sync", "async"])("over %s inputs", (kind) => {
  function counting(length = Infinity, error?: unknown) {
    const seen = { read: 0, closed: false };
    function* numbers() {
      try {
        while (seen.read < length) yield seen.read++;
        if (error !== undefined) throw error;
      } finally {
        seen.closed = true;
      }
    }
    async function* arriving() {
      yield* numbers();
    }
    return { seen, inputs: kind === "sync" ? numbers() : arriving() };
  }

  test("yields in input order, with every slot in use", async () => {
    const executor = new Executor({ concurrency: 4 });
    const results = follow(
      collect(executor.map(counting(50).inputs, (n, _, index) => sleep(50 - n).then(() => n + index))),
    );
    await advance(1);
    expect(executor.stats().io.running).toBe(4);
    await finish();
    expect(results.outcome).toEqual(range(50).map((n) => 2 * n));
    expect(await collect(executor.map(counting(0).inputs, (n) => n))).toEqual([]);
  });

  test.each([
    [2, 3, 5],
    [1, 0, 1],
    [2, Infinity, 1026],
    [Infinity, Infinity, 2048],
  ])(
    "with %d slots and room for %d, reads nothing unasked, then %d ahead",
    async (concurrency, queueLimit, ahead) => {
      const { seen, inputs } = counting();
      const results = new Executor({ concurrency, queueLimit }).map(inputs, (n) => n);
      await advance();
      expect(seen.read).toBe(0);
      for (const consumed of range(5)) {
        expect(await results.next()).toEqual({ value: consumed, done: false });
        await advance();
        // Far ahead of its consumer, it reads a batch at a time.
        expect(seen.read).toBeLessThanOrEqual(consumed + ahead);
        expect(seen.read).toBeGreaterThan(consumed + ahead - (ahead > 1000 ? 16 : 1));
      }
    },
  );

  test("a slow input does not idle the other slots", async () => {
    const executor = new Executor({ concurrency: 2, queueLimit: 100 });
    collect(executor.map(counting(100).inputs, (n) => sleep(n === 0 ? 1000 : 10)));
    await advance(995);
    expect(executor.stats().io.completed).toBe(99);
    await finish();
  });

  test("a failure is thrown in its turn, aborts the later tasks at once and closes the inputs", async () => {
    const executor = new Executor({ concurrency: 3 });
    const { seen, inputs } = counting();
    const got: number[] = [];
    const fn = (n: number) => (n === 2 ? Promise.reject("broken") : sleep(100).then(() => n));
    const results = follow(collect(executor.map(inputs, fn), got));
    await advance(50);
    expect(executor.stats().io.queued).toBe(0);
    await finish();
    expect([got, results.outcome, seen.closed]).toEqual([[0, 1], "broken", true]);
  });

  test("inputs that throw do so after the results before them", async () => {
    const got: number[] = [];
    const results = new Executor().map(counting(3, "unreadable").inputs, (n) => sleep(10).then(() => n));
    const all = follow(collect(results, got));
    await finish();
    expect([got, all.outcome]).toEqual([range(3), "unreadable"]);
    expect(await results.next()).toEqual({ value: undefined, done: true });
  });

  test("leaving the loop aborts the rest, closes the inputs and lets go of the signal", async () => {
    const executor = new Executor({ concurrency: 2 });
    const { seen, inputs } = counting();
    const { signal } = new AbortController();
    const signals: AbortSignal[] = [];
    const results = executor.map(
      inputs,
      (n, task) => (n === 0 ? sleep(10) : signals.push(task.signal) && sleep(100)),
      { signal },
    );
    (async () => {
      for await (const _ of results) break;
    })();
    await advance(10);
    expect(seen.closed).toBe(true);
    expect(signals.length).toBeGreaterThan(0);
    expect(signals.every(({ aborted }) => aborted)).toBe(true);
    expect(getEventListeners(signal, "abort")).toEqual([]);
    await finish();
    expect(executor.stats().io).toMatchObject({ completed: 1, queued: 0, running: 0 });
  });

  test("calls of next that overlap are answered in order", async () => {
    const results = new Executor({ concurrency: 1, queueLimit: 0 }).map(counting(3).inputs, (n) => n);
    const answers = await Promise.all(range(5).map(() => results.next()));
    expect(answers.map(({ value }) => value)).toEqual([0, 1, 2, undefined, undefined]);
  });

  test.each(["wait", "reject", "shed-oldest"] as const)(
    "waits for room and loses nothing under %s",
    async (overflow) => {
      const executor = new Executor({ concurrency: 1, queueLimit: 2, overflow });
      const { task } = logger();
      for (const n of range(3)) executor.run(task(n));
      const both = range(2).map(() => follow(collect(executor.map(counting(10).inputs, (n) => task(n)()))));
      for (const _ of range(25)) {
        expect(executor.stats().io.queued).toBeLessThanOrEqual(2);
        await advance(10);
      }
      expect(both.map(({ outcome }) => outcome)).toEqual([range(10), range(10)]);
    },
  );

  test("after close it yields what was accepted, then throws", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 2 });
    const got: unknown[] = [];
    const results = follow(
      collect(
        executor.map(counting().inputs, () => sleep(10)),
        got,
      ),
    );
    await advance();
    executor.close();
    await finish();
    expect([got.length, results.outcome]).toEqual([3, "ERR_CLOSED"]);
  });
});

test("a result is yielded while the next input is still awaited, and an abort does not wait for that", async () => {
  async function* stalling() {
    yield 1;
    await never();
  }
  const executor = new Executor();
  const controller = new AbortController();
  const { signal } = controller;
  const got: number[] = [];
  const direct = follow(
    collect(
      executor.map(stalling(), (n) => n, { signal }),
      got,
    ),
  );
  const request = await executor.compose((own) => own, { signal });
  request.run(never);
  const composed = follow(
    collect(
      request.map(stalling(), (n) => n),
      got,
    ),
  );
  await advance();
  expect(got).toEqual([1, 1]);
  controller.abort("stop");
  await advance();
  expect([direct.outcome, composed.outcome]).toEqual(["stop", "stop"]);
});

test("inputs that abort their own map are closed", async () => {
  const controller = new AbortController();
  const closed = vi.fn();
  function* inputs() {
    try {
      yield controller.abort("stop");
    } finally {
      closed();
    }
  }
  await expect(collect(new Executor().map(inputs(), () => {}, { signal: controller.signal }))).rejects.toBe(
    "stop",
  );
  expect(closed).toHaveBeenCalledOnce();
});

test("a signal that has aborted reads nothing", async () => {
  const inputs = { [Symbol.iterator]: vi.fn() };
  await expect(
    collect(new Executor().map(inputs, () => {}, { signal: AbortSignal.abort("early") })),
  ).rejects.toBe("early");
  expect(inputs[Symbol.iterator]).not.toHaveBeenCalled();
});

test("an endless map does not starve later tasks", async () => {
  const executor = new Executor({ concurrency: 2 });
  const results = executor.map(
    (function* () {
      for (;;) yield 0;
    })(),
    () => sleep(10),
  );
  collect(results);
  const later = follow(executor.run(() => "ran"));
  await advance(100);
  expect(later.outcome).toBe("ran");
  await results.return?.();
  await finish();
});

test("each input can have its own key and name, and blocked ones do not hide the free ones", async () => {
  const executor = new Executor({ concurrency: 2, queueLimit: 100 });
  const { log, task } = logger();
  const rows = [...Array(40).fill("a"), "b"];
  const options = { key: (row: string) => row, name: (row: string, index: number) => row + index };
  const results = follow(collect(executor.map(rows, (_, { name }) => task(name)(), options)));
  await advance(5);
  expect(log).toEqual(["a0", "b40"]);
  await finish();
  expect(results.outcome).toEqual(rows.map((row, index) => row + index));
});

test("an input's bad key is thrown in its turn", async () => {
  const got: unknown[] = [];
  const results = new Executor().map(["a", null, "c"], (row) => row, { key: (row) => row as string });
  await expect(collect(results, got)).rejects.toThrow("key");
  expect(got).toEqual(["a"]);
});

test("timeout and retry apply to each input", async () => {
  const options = { timeout: 20, retry: { attempts: 2 } };
  const results = new Executor().map(
    range(3),
    (n, { attempt }) => sleep(n === 1 && attempt === 1 ? 30 : 0).then(() => attempt),
    options,
  );
  const all = follow(collect(results));
  await finish();
  expect(all.outcome).toEqual([1, 2, 1]);
});
