import { describe, expect, test } from "vitest";
import { Executor } from "../src/index.js";
import { finish, follow, logger, outcomes, startTimes, useFakeTimers } from "./support.js";

useFakeTimers();

test.each(["oldest-first", "fair", "fifo"] as const)(
  "the highest priority goes first, in %s order",
  async (order) => {
    const tasks = [0, -1, 0, 0.5, 2].map((priority) => ({ priority }));
    expect(await startTimes(new Executor({ concurrency: 1, order }), tasks)).toEqual([0, 40, 30, 20, 10]);
  },
);

test("it never reorders a key", async () => {
  const tasks = [0, 1, 2].map((priority) => ({ priority, key: "k" }));
  expect(await startTimes(new Executor(), tasks)).toEqual([0, 10, 20]);
});

test("a child has its parent's, and a request's task the request's", async () => {
  const executor = new Executor();
  expect(
    await executor.run(({ run }) => run((child) => child.run(({ priority }) => priority)), { priority: 3 }),
  ).toBe(3);
  expect(await executor.compose(({ run }) => run(({ priority }) => priority), { priority: -2 })).toBe(-2);
});

test("shedding drops the longest-waiting task of the lowest priority, and never one for a lower", async () => {
  const executor = new Executor({ concurrency: 1, queueLimit: 3, overflow: "shed-oldest" });
  const { task } = logger();
  const priorities = { running: 0, urgent: 1, old: 0, young: 0, urgent2: 1, idle: -1 };
  const all = Object.entries(priorities).map(([name, priority]) =>
    follow(executor.run(task(name), { priority })),
  );
  await finish();
  expect(outcomes(all)).toEqual(["running", "urgent", "ERR_SHED", "young", "urgent2", "ERR_SHED"]);
});

describe("setPriority", () => {
  test.each([{}, { uses: { db: {} } }])("moves a waiting task, which keeps its age: %j", async (options) => {
    const executor = new Executor({ concurrency: 1, limits: { db: { concurrency: 1 } } });
    const { log, task } = logger();
    const wrapped = executor.wrap((name: string) => task(name)(), options);
    const [running, b, c, d] = [..."abcd"].map((name) => wrapped(name));
    expect([d, c, b].map((promise) => executor.setPriority(promise, 1))).toEqual([true, true, true]);
    executor.setPriority(b, -1);
    const e = executor.run(task("e"), options);
    executor.setPriority(executor.run(task("f"), options), 2);
    expect([running, Promise.resolve()].map((promise) => executor.setPriority(promise, 9))).toEqual([
      false,
      false,
    ]);
    await finish();
    expect([log.join(""), executor.setPriority(e, 1)]).toEqual(["afcdeb", false]);
  });

  test("decides who is shed, and refuses what is not a priority or a promise", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 2, overflow: "shed-oldest" });
    const { log, task } = logger();
    const [, b] = [..."abc"].map((name) => executor.on("shed", () => {}).run(task(name)));
    executor.setPriority(b, 1);
    expect(() => executor.setPriority(b, Number.NaN)).toThrow("priority must be a finite number");
    expect(() => executor.setPriority("b" as never, 1)).toThrow("promise must be");
    executor.run(task("d"));
    await finish();
    expect(log.join("")).toBe("abd");
  });
});
