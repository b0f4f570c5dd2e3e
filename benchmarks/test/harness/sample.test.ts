import { afterEach, expect, test, vi } from "vitest";
import { sample } from "../../src/harness/sample.js";
import { geometricMean, percentile } from "../../src/harness/statistics.js";

// tinybench keeps its own reference to the clock, so the clock is replaced before it loads.
const clock = vi.hoisted(() => {
  const state = { now: 0 };
  vi.spyOn(performance, "now").mockImplementation(() => state.now);
  return state;
});

const steps: string[] = [];
afterEach(() => void steps.splice(0));

function step(name: string, ms: number) {
  steps.push(name);
  clock.now += ms;
}

function subject(...durations: number[]) {
  return () => ({
    operations: 1000,
    prepare: () => step("prepare", 7),
    run: () => step("run", durations.shift() as number),
    check: () => step("check", 11),
    figures: () => ({ left: durations.length }),
    close: () => step("close", 0),
  });
}

test("times only the runs after the warm-up, and gives their median and spread", async () => {
  const result = await sample(subject(500, 9, 10, 40), 1, {
    warmupMs: 1,
    sampleMs: 0,
    samples: 3,
    budgetMs: 9000,
  });
  expect(result).toEqual({ status: "ok", ns: 10_000, spread: 0.1, samples: 3, figures: { left: 1 } });
  expect(steps.join(" ")).toBe(`${"prepare run check ".repeat(4)}close`);
});

test("samples for as long as asked, untimed steps included", async () => {
  const result = await sample(subject(...Array(20).fill(2)), 1, {
    warmupMs: 0,
    sampleMs: 100,
    samples: 1,
    budgetMs: 9000,
  });
  expect(result.samples).toBe(5);
});

test("keeps the only run that fits in the budget", async () => {
  const result = await sample(subject(600), 1, { warmupMs: 1, sampleMs: 0, samples: 5, budgetMs: 1000 });
  expect(result).toMatchObject({ ns: 600_000, samples: 1 });
});

test("a percentile is a value that occurred", () => {
  const values = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([0, 50, 99, 100].map((percent) => percentile(values, percent))).toEqual([1, 100, 198, 200]);
});

test("a peer that ran over budget does not decide a mean, but we would", () => {
  expect(geometricMean([2, 8, Infinity])).toBeCloseTo(4);
  expect(geometricMean([2, 8, 0])).toBe(0);
});
