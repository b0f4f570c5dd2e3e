import { describe, expect, test } from "vitest";
import { Executor } from "../src/index.js";
import { advance, collect, finish, follow, logger, meter, range, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

const after = (ms: number) => sleep(Math.abs(ms)).then(() => (ms < 0 ? Promise.reject("broken") : ms));

describe("ordered: false", () => {
  test("yields results as they finish, and a slow input does not stop the reading", async () => {
    const executor = new Executor({ concurrency: 2, queueLimit: 2 });
    const results = follow(executor.map([1000, ...Array(50).fill(10)], after, { ordered: false }).toArray());
    await finish();
    expect(results.outcome).toEqual([...Array(50).fill(10), 1000]);
  });

  test("throws a failure after the results that came before it, and aborts the rest", async () => {
    const executor = new Executor({ concurrency: 3 });
    const got: number[] = [];
    const results = follow(collect(executor.map([100, 10, -20, 50], after, { ordered: false }), got));
    await advance(20);
    expect([got, results.outcome]).toEqual([[10], "broken"]);
    await finish();
    expect(executor.stats().io).toMatchObject({ completed: 1, failed: 1, cancelled: 2 });
  });

  test("yields what was accepted before close, and then throws", async () => {
    const executor = new Executor({ concurrency: 2, queueLimit: 1 });
    const got: number[] = [];
    const results = follow(collect(executor.map([50, 10, 20, 1, 1], after, { ordered: false }), got));
    await advance();
    executor.close();
    await finish();
    expect([got, results.outcome]).toEqual([[10, 20, 50], "ERR_CLOSED"]);
  });
});

test.each([true, false])(
  "concurrency caps one map, and leaves the other slots free; ordered: %s",
  async (ordered) => {
    const executor = new Executor({ concurrency: 8 });
    const own = meter();
    const results = follow(executor.map(range(40), own.work(10), { concurrency: 3, ordered }).toArray());
    await advance(5);
    const other = follow(executor.run(() => "ran"));
    await advance();
    expect(other.outcome).toBe("ran");
    await finish();
    expect([own.most, (results.outcome as unknown[]).length]).toEqual([3, 40]);
  },
);

test("each input can have its own uses and priority", async () => {
  const executor = new Executor({ concurrency: 2, queueLimit: 100, limits: { host: { concurrency: 1 } } });
  const { log, task } = logger();
  const inputs = [...Array(40).fill("a"), "b", "a!"];
  const options = { uses: (url: string) => ({ host: url[0] }), priority: (url: string) => url.length };
  executor.map(inputs, (url) => task(url)(), options).toArray();
  await finish();
  expect(log.slice(0, 3)).toEqual(["a", "b", "a!"]);
});

test.each([
  [{ ordered: "no" }, "ordered"],
  [{ concurrency: 0 }, "concurrency"],
])("a bad option throws at once: %j", (options, name) => {
  expect(() => new Executor().map([], () => {}, options as never)).toThrow(name);
});
