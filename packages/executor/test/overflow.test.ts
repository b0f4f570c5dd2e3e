import { describe, expect, test } from "vitest";
import { Executor } from "../src/index.js";
import {
  advance,
  expectBalanced,
  finish,
  follow,
  logger,
  outcomes,
  range,
  sleep,
  useFakeTimers,
} from "./support.js";

useFakeTimers();

const failOnce = ({ attempt }: { attempt: number }) => (attempt === 1 ? Promise.reject("once") : "retried");

describe("wait", () => {
  test("run past the limit drops nothing, and takes its place in order", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 1 });
    const { log, task } = logger();
    for (const composition of [9, 3, 2, 1]) executor.run(task(composition), { composition });
    expect(executor.stats().io.queued).toBe(3);
    await finish();
    expect(log).toEqual([9, 1, 2, 3]);
  });

  test.each([2, 0])(
    "ten producers are admitted in order, and never more than %i are queued",
    async (limit) => {
      const executor = new Executor({ concurrency: 1, queueLimit: limit });
      const { task } = logger();
      const admitted: number[] = [];
      const results = range(10).map(async (n) => {
        const { result } = await executor.submit(task(n));
        admitted.push(n);
        return result;
      });
      for (const step of range(10)) {
        await advance(step === 0 ? 0 : 10);
        expect(admitted).toEqual(range(Math.min(10, step + 1 + limit)));
        expect(executor.stats().io.queued).toBeLessThanOrEqual(limit);
        expectBalanced(executor);
      }
      await finish();
      expect(await Promise.all(results)).toEqual(range(10));
    },
  );

  test("the wait for room can be aborted or time out, and the next producer moves up", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 1 });
    const { log, task } = logger();
    const controller = new AbortController();
    executor.run(task("running"));
    executor.run(task("queued"));
    const aborted = follow(executor.submit(task("aborted"), { signal: controller.signal }));
    const late = follow(executor.submit(task("late"), { waitTimeout: 5 }));
    executor.submit(task("last"));
    controller.abort("stop");
    await finish();
    expect(outcomes([aborted, late])).toEqual(["stop", "ERR_TIMEOUT"]);
    expect(log).toEqual(["running", "queued", "last"]);
    expect(executor.stats().io).toMatchObject({ submitted: 5, cancelled: 1, failed: 1 });
  });

  test("a higher limit lets waiting producers in", async () => {
    const executor = new Executor({ queueLimit: 0 });
    executor.pause();
    const waiting = range(3).map((n) => follow(executor.submit(() => n).then(() => "in")));
    executor.configure({ queueLimit: 2 });
    await advance();
    expect(outcomes(waiting)).toEqual(["in", "in", "pending"]);
  });

  test("parents that await children hold producers back", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 2, compute: { concurrency: 1 } });
    let admitted = 0;
    for (const _ of range(20)) {
      executor.submit((task) => task.run(() => sleep(10), { lane: "compute" })).then(() => admitted++);
    }
    await advance();
    expect(admitted).toBe(3);
    await finish();
    expect(admitted).toBe(20);
  });
});

describe("reject", () => {
  test("refuses the new task, from run and from submit", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 1, overflow: "reject" });
    const { task } = logger();
    const all = [...range(3).map((n) => follow(executor.run(task(n)))), follow(executor.submit(task(3)))];
    await finish();
    expect(outcomes(all)).toEqual([0, 1, "ERR_QUEUE_FULL", "ERR_QUEUE_FULL"]);
    expect(all[2].error?.message).toBe("task 3 was refused: the io lane is full (queueLimit 1)");
    expect(executor.stats().io).toMatchObject({ submitted: 4, completed: 2, shed: 2 });
  });

  test("counts blocked and backing-off tasks", async () => {
    const executor = new Executor({ concurrency: 2, queueLimit: 2, overflow: "reject" });
    const { task } = logger();
    executor.run(failOnce, { key: "a", retry: { attempts: 2 } });
    await advance();
    const all = [{ key: "a" }, { key: "a" }, { key: "b" }].map((options) =>
      follow(executor.run(task("ran"), options)),
    );
    await finish();
    expect(outcomes(all)).toEqual(["ran", "ERR_QUEUE_FULL", "ran"]);
  });

  test("tasks that fail at once cannot pile up in back-off", async () => {
    const executor = new Executor({ concurrency: 2, queueLimit: 3, overflow: "reject" });
    for (const _ of range(50)) {
      follow(executor.run(failOnce, { retry: { attempts: 2 } }));
      await advance();
    }
    expect(executor.stats().io.queued).toBeLessThanOrEqual(5);
    await finish();
  });
});

describe("shed-oldest", () => {
  test("rejects the task that has waited longest, whatever its composition", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 2, overflow: "shed-oldest" });
    const { task } = logger();
    const all = [5, 9, 1, 7, 3].map((composition) =>
      follow(executor.run(task(composition), { composition })),
    );
    await finish();
    expect(outcomes(all)).toEqual([5, "ERR_SHED", "ERR_SHED", 7, 3]);
  });

  test("sheds a task that was queued under another policy, and one that is backing off", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 2 });
    const { task } = logger();
    const all = [follow(executor.run(failOnce, { retry: { attempts: 2 } }))];
    all.push(follow(executor.run(task("running"))), follow(executor.run(task("queued"))));
    await advance();
    executor.configure({ overflow: "shed-oldest" });
    all.push(...range(2).map((n) => follow(executor.run(task(n)))));
    await finish();
    expect(outcomes(all)).toEqual(["ERR_SHED", "running", "ERR_SHED", 0, 1]);
  });
});

describe.each([
  ["shed-oldest", "ERR_SHED"],
  ["reject", "ERR_QUEUE_FULL"],
] as const)("%s", (overflow, code) => {
  test("with no queue, takes only what can start", async () => {
    const executor = new Executor({ concurrency: 2, queueLimit: 0, overflow });
    const { task } = logger();
    const all = range(3).map((n) => follow(executor.run(task(n))));
    await finish();
    expect(outcomes(all)).toEqual([0, 1, code]);
  });

  test("drops nothing from a queue without a limit", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: Infinity, overflow });
    expect(await Promise.all(range(500).map((n) => executor.run(() => n)))).toEqual(range(500));
  });

  test("a compose that has finished its first task survives 50 new ones", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 2, overflow });
    const { task } = logger();
    const flood = () => range(50).map((n) => follow(executor.run(task(n), { composition: 100 + n })));
    const composed = follow(
      executor.compose(async ({ run }) => {
        await run(task("first"));
        flood();
        const rest = Promise.all(range(4).map((n) => run(task(n))));
        flood();
        return rest;
      }),
    );
    await finish();
    expect(composed.outcome).toEqual(range(4));
    expect(executor.stats().io.shed).toBeGreaterThan(90);
  });

  test("a compose that has not started is dropped whole, with no unhandled rejection", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 1, overflow });
    const { log, task } = logger();
    executor.run(task("running"));
    const composed = follow(executor.compose(({ run }) => Promise.all([run(task("a")), run(task("b"))])));
    await finish();
    expect(composed.outcome).toBe(code);
    expect(log).toEqual(["running"]);
  });

  test("a started compose that submits waits for room", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 2, overflow });
    let deepest = 0;
    executor.compose(async ({ submit }) => {
      for (const _ of range(20)) {
        await submit(() => sleep(10));
        deepest = Math.max(deepest, executor.stats().io.queued);
      }
    });
    await finish();
    expect([deepest, executor.stats().io.completed]).toEqual([2, 20]);
  });

  test("requests are refused at their first step while a later step's lane is swamped", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 2, overflow });
    const all: { outcome: unknown }[] = [];
    for (const _ of range(50)) {
      const slowStep = () => sleep(1000).then(() => "done");
      all.push(
        follow(executor.compose(({ run }) => run(() => {}).then(() => run(slowStep, { lane: "compute" })))),
      );
      await advance(1);
    }
    await finish();
    expect(outcomes(all)).toEqual([...Array(4).fill("done"), ...Array(46).fill(code)]);
  });
});
