import { describe, expect, test, vi } from "vitest";
import { Executor } from "../src/index.js";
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

test("pause starts nothing new, and resume goes on at once", async () => {
  const executor = new Executor({ concurrency: 1 });
  const { log, task } = logger();
  executor.run(task("A"));
  executor.pause();
  executor.run(task("B"));
  const idle = follow(executor.idle());
  await finish();
  expect([log, executor.paused, idle.outcome]).toEqual([["A"], true, "pending"]);
  executor.resume();
  expect(log).toEqual(["A", "B"]);
  await finish();
  expect(idle.outcome).toBeUndefined();
});

test("idle waits for a crawl in which each result leads to the next task", async () => {
  const executor = new Executor();
  let visited = 0;
  const fetchPage = async () => await executor.run(() => sleep(1));
  const visit = async (depth: number) => {
    await fetchPage();
    visited++;
    if (depth < 4) visit(depth + 1);
  };
  visit(1);
  const whenIdle = executor.idle().then(() => visited);
  await finish();
  expect(await whenIdle).toBe(4);
});

test("idle waits across the gaps in a compose, and for a function that outlives its timeout", async () => {
  const executor = new Executor();
  const onIdle = vi.fn();
  await executor.on("idle", onIdle).idle();
  executor.compose(async ({ run }) => {
    await run(() => {});
    await sleep(50);
    await run(() => sleep(50), { timeout: 10 }).catch(() => {});
  });
  const idle = follow(executor.idle());
  await advance(99);
  expect(idle.outcome).toBe("pending");
  await advance(1);
  expect(idle.outcome).toBeUndefined();
  expect(onIdle).toHaveBeenCalledOnce();
});

describe("clear", () => {
  test("rejects B and C, lets A finish, and idle resolves", async () => {
    const executor = new Executor({ concurrency: 1 });
    const { task } = logger();
    const all = ["A", "B", "C"].map((name) => follow(executor.run(task(name))));
    all.push(follow(executor.idle()));
    expect(executor.clear()).toBe(2);
    await finish();
    expect(outcomes(all)).toEqual(["A", "ERR_CLEARED", "ERR_CLEARED", undefined]);
    expect(await executor.run(() => "still open")).toBe("still open");
  });

  test("reaches tasks that are blocked, backing off or waiting for room, and queued children", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 1 });
    const all = [
      executor.run(() => Promise.reject("once"), { key: "k", retry: { attempts: 2 } }),
      executor.run(({ run }) => Promise.all([run(() => sleep(10)), run(() => {})])),
      executor.run(() => {}, { key: "k" }),
    ].map(follow);
    await advance();
    all.push(follow(executor.submit(() => {})));
    expect(executor.clear()).toBe(4);
    await finish();
    expect(outcomes(all)).toEqual(Array(4).fill("ERR_CLEARED"));
    expect(executor.inspect()).toEqual([]);
  });

  test("spares what a listener submits meanwhile", async () => {
    const executor = new Executor();
    const again: Promise<string>[] = [];
    executor.on("cancel", () => again.push(executor.run(() => "again"))).pause();
    for (const _ of range(3)) executor.run(() => {});
    executor.clear();
    executor.resume();
    expect(await Promise.all(again)).toEqual(Array(3).fill("again"));
  });
});

describe("close", () => {
  test("resumes, refuses new work, and lets all accepted work finish", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 1 });
    const { task } = logger();
    executor.pause();
    const accepted = [
      executor.run(({ run }) => run(task("child"))),
      executor.run(({ attempt }) => (attempt === 1 ? Promise.reject() : "retried"), {
        retry: { attempts: 2 },
      }),
      executor.submit(task("waited")).then(({ result }) => result),
      executor.compose(({ run }) => sleep(500).then(() => run(task("composed")))),
    ].map(follow);
    const closed = follow(executor.close({ timeout: 10_000 }));
    executor.pause();
    const refused = [executor.run(task(1)), executor.submit(task(2)), executor.compose(task(3))].map(follow);
    await advance(509);
    expect(closed.outcome).toBe("pending");
    await advance(1);
    expect(outcomes(accepted)).toEqual(["child", "retried", "waited", "composed"]);
    expect(outcomes([...refused, closed])).toEqual(["ERR_CLOSED", "ERR_CLOSED", "ERR_CLOSED", undefined]);
  });

  test("at its timeout signals and rejects the rest, by name, and every waiter resolves", async () => {
    const executor = new Executor({ concurrency: 1 });
    const stuck = watched(never);
    const all = [
      executor.run(stuck.fn, { name: "stuck" }),
      executor.run(never),
      executor.compose(never),
      executor.idle(),
      executor.close(),
      executor.close({ timeout: 100 }),
    ].map(follow);
    await advance(99);
    expect(outcomes(all)).toEqual(Array(6).fill("pending"));
    await advance(1);
    expect(outcomes(all)).toEqual([...Array(3).fill("ERR_CLOSED"), ...Array(3).fill(undefined)]);
    expect(stuck.context.signal.reason.message).toBe(
      'task "stuck" had not finished 100 ms after the executor was closed',
    );
    await executor.close();
  });

  test("await using closes it", async () => {
    const executor = new Executor();
    {
      await using held = executor;
      held.run(async () => {});
    }
    expect([executor.closed, executor.stats().io.completed]).toEqual([true, 1]);
  });
});

test.each([0, 10])("a map whose consumer takes %i ms is idle once, after its last input", async (ms) => {
  const executor = new Executor({ concurrency: 2, queueLimit: 2 });
  const completedWhenIdle: number[] = [];
  const note = () => completedWhenIdle.push(executor.stats().io.completed);
  executor.on("idle", note);
  (async () => {
    for await (const _ of executor.map(range(50), (n) => n)) if (ms > 0) await sleep(ms);
  })();
  executor.idle().then(note);
  await finish();
  expect(completedWhenIdle).toEqual([50, 50]);
});

test("close does not wait for a map that was abandoned", async () => {
  const executor = new Executor({ concurrency: 1, queueLimit: 1 });
  await executor.map(range(50), (n) => n).next();
  await advance();
  const closed = follow(executor.close());
  await advance();
  expect(closed.outcome).toBeUndefined();
});
