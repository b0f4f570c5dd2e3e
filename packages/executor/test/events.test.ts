import { expect, test, vi } from "vitest";
import { Executor } from "../src/index.js";
import { advance, expectBalanced, finish, follow, range, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

function record(executor: Executor) {
  const events: unknown[][] = [];
  for (const kind of ["start", "retry", "complete", "error", "shed", "cancel", "release"] as const) {
    executor.on(kind, ({ name, attempt, waitTime, runTime }) => {
      expectBalanced(executor);
      events.push([kind, name, attempt, waitTime, runTime]);
    });
  }
  executor.on("idle", () => events.push(["idle"]));
  return events;
}

test("an event says which task, where and when", async () => {
  const executor = new Executor({ concurrency: 1 });
  const onComplete = vi.fn();
  executor.on("complete", onComplete);
  await advance(5);
  const submittedAt = performance.now();
  executor.run(() => sleep(10), { lane: "compute" });
  executor.run(() => sleep(20).then(() => "result"), { lane: "compute", composition: 7 });
  await finish();
  expect(onComplete).toHaveBeenLastCalledWith({
    id: 2,
    name: "task 2",
    lane: "compute",
    composition: 7,
    attempt: 1,
    submittedAt,
    startedAt: submittedAt + 10,
    waitTime: 10,
    runTime: 20,
    result: "result",
  });
});

test("each attempt is timed apart, and a function that overruns is reported twice", async () => {
  const executor = new Executor();
  const events = record(executor);
  const options = { name: "A", timeout: 50, retry: { attempts: 2, delay: 7, jitter: 0 } };
  executor.run(
    ({ attempt }) => (attempt === 1 ? sleep(10).then(() => Promise.reject()) : sleep(80)),
    options,
  );
  await finish();
  expect(events).toEqual([
    ["start", "A", 1, 0, 0],
    ["retry", "A", 1, 0, 10],
    ["start", "A", 2, 7, 0],
    ["error", "A", 2, 7, 50],
    ["release", "A", 2, 7, 80],
    ["idle"],
  ]);
});

test("tasks that never ran are reported with their wait", async () => {
  const executor = new Executor({ queueLimit: 2, overflow: "shed-oldest" });
  const events = record(executor);
  executor.pause();
  executor.run(() => {}, { name: "A" });
  executor.run(() => {}, { name: "B", waitTimeout: 15 });
  await advance(10);
  executor.run(() => {}, { name: "C" });
  await advance(20);
  executor.clear();
  expect(events).toEqual([
    ["shed", "A", 0, 10, 0],
    ["error", "B", 0, 15, 0],
    ["cancel", "C", 0, 20, 0],
    ["idle"],
  ]);
});

test("submit comes first and settle last for every task, started or not", async () => {
  const executor = new Executor({ concurrency: 1, queueLimit: 1, overflow: "reject" });
  const log: string[] = [];
  executor.on("submit", ({ id, attempt }) => log.push(`submit ${id}, attempt ${attempt}`));
  executor.on("start", ({ id }) => log.push(`start ${id}`));
  executor.on("settle", ({ id, outcome }) => log.push(`${outcome} ${id}`));
  for (const n of range(3)) follow(executor.run(() => n === 1 && Promise.reject()));
  await advance();
  expect(log).toEqual([
    ...["submit 1, attempt 0", "start 1", "submit 2, attempt 0", "submit 3, attempt 0"],
    ...["shed 3", "completed 1", "start 2", "failed 2"],
  ]);
});

test("a listener that comes late counts from its arrival, and one that has left hears nothing", async () => {
  const executor = new Executor({ concurrency: 1 });
  for (const _ of range(3)) executor.run(() => sleep(10));
  await advance(4);
  const onComplete = vi.fn();
  executor.on("complete", onComplete);
  await advance(20);
  executor.off("complete", onComplete);
  await finish();
  expect(onComplete.mock.calls.map(([{ waitTime, runTime }]) => [waitTime, runTime])).toEqual([
    [0, 6],
    [6, 10],
  ]);
});

test("times follow a clock that was faked after the listener came", async () => {
  vi.useRealTimers();
  const executor = new Executor();
  const events = record(executor);
  vi.useFakeTimers();
  await finish(executor.run(() => sleep(50), { name: "a" }));
  expect(events).toContainEqual(["complete", "a", 1, 0, 50]);
});

test("without a listener the clock is not read for each task", async () => {
  const executor = new Executor({ concurrency: 2 });
  const now = vi.spyOn(performance, "now");
  await Promise.all(range(800).map((n) => executor.run(() => n)));
  expect(now.mock.calls.length).toBeLessThanOrEqual(100);
  now.mockRestore();
});

test("a start listener may abort the task, pause and submit", async () => {
  const executor = new Executor({ concurrency: 2 });
  const controller = new AbortController();
  let extra = { outcome: undefined as unknown };
  const onStart = () => {
    executor.off("start", onStart).pause();
    controller.abort("stop");
    extra = follow(executor.run(() => "extra"));
  };
  executor.on("start", onStart);
  const first = follow(executor.run(() => {}, { signal: controller.signal }));
  await advance();
  expect([first.outcome, extra.outcome]).toEqual(["stop", "pending"]);
  await executor.close();
  expect(extra.outcome).toBe("extra");
  expectBalanced(executor);
});

test("with only an error listener, it hears of tasks that are shed or refused, but not of those that were aborted", async () => {
  const executor = new Executor({ concurrency: 1, queueLimit: 0, overflow: "reject" });
  const heard: unknown[] = [];
  executor.on("error", ({ error }) => heard.push((error as { code: string }).code));
  executor.run(() => sleep(10));
  executor.run(() => {});
  executor.run(() => {}, { signal: AbortSignal.abort("stop") });
  executor.close();
  executor.run(() => {});
  await finish();
  expect(heard).toEqual(["ERR_QUEUE_FULL", "ERR_CLOSED"]);
});
