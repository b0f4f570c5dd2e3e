import { expect, test } from "vitest";
import { type ComposeRequest, Executor } from "../src/index.js";
import { advance, collect, finish, follow, logger, range, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

const fanOuts = {
  map: ({ map }: ComposeRequest, fn: () => unknown) => collect(map(range(5), fn)),
  async submit({ submit }: ComposeRequest, fn: () => unknown) {
    for (const _ of range(5)) await submit(fn);
  },
};

test.each(["map", "submit"] as const)("request.%s stays oldest first at a full queue", async (via) => {
  const executor = new Executor({ concurrency: 1, queueLimit: 3 });
  const { log, task } = logger();
  for (const n of range(10)) executor.compose<unknown>((request) => fanOuts[via](request, task(n)));
  await finish();
  expect(log).toEqual(range(10).flatMap((n) => Array(5).fill(n)));
});

test.each([
  ["oldest-first", [1, 1, 2]],
  ["fair", [3, 1, 2]],
  ["fifo", [3, 3, 1]],
] as const)("under %s, room goes in that order and no further than the limit", async (order, expected) => {
  const executor = new Executor({ queueLimit: 0, order });
  const admitted: number[] = [];
  executor.pause();
  for (const composition of [3, 3, 1, 1, 2])
    executor.submit(() => {}, { composition }).then(() => admitted.push(composition));
  executor.configure({ queueLimit: 3 });
  await advance();
  expect([admitted, executor.stats().io.queued]).toEqual([expected, 3]);
});

test("a stream of runs that keeps the queue full cannot stop a producer, whose task starts in its turn", async () => {
  const executor = new Executor({ concurrency: 1, queueLimit: 1 });
  const work = () => sleep(10);
  for (const _ of range(2)) executor.run(work);
  const waiter = follow(executor.submit(work).then(() => "in"));
  for (const _ of range(5)) executor.run(work);
  await advance(20);
  expect(waiter.outcome).toBe("in");
  await finish();
});

test("retries that overfill the queue hold a producer back, although the slots are free", async () => {
  const executor = new Executor({ concurrency: 2, queueLimit: 3, retry: { attempts: 2, delay: 100 } });
  let deepest = 0;
  (async () => {
    for (const _ of range(50)) {
      await executor.submit(({ attempt }) => attempt === 1 && Promise.reject());
      deepest = Math.max(deepest, executor.stats().io.queued);
    }
  })();
  await finish();
  expect(deepest).toBeLessThanOrEqual(3 + 2);
  expect(executor.stats().io.completed).toBe(50);
});

test("a queue that is full of one key does not hold up a submit that can start", async () => {
  const executor = new Executor({ concurrency: 2, queueLimit: 2 });
  const { log, task } = logger();
  for (const _ of range(20)) executor.run(task("hot"), { key: "hot" });
  executor.submit(task("other"), { key: "other" });
  await advance();
  expect(log).toEqual(["hot", "other"]);
  await finish();
});

test("a composition's cap goes to its earliest task, also if that was blocked", async () => {
  const executor = new Executor();
  const { log, task } = logger();
  executor.run(() => sleep(5), { key: "k" });
  executor.compose(({ run }) => [run(task("a")), run(task("b"), { key: "k" }), run(task("c"))], {
    concurrency: 1,
  });
  await finish();
  expect(log).toEqual(["a", "b", "c"]);
});
