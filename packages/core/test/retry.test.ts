import { afterEach, expect, test, vi } from "vitest";
import { backoff, PermanentError, RetryAfterError, retryDelay, retryPolicy } from "../src/index.js";

afterEach(() => vi.restoreAllMocks());

const waits = (options, failures) => {
  const policy = retryPolicy({ attempts: 9, jitter: 0, ...options });
  return failures.map((count) => backoff(policy, count));
};

test("back-off grows by its factor up to its cap, however many failures there were", () => {
  expect(waits({ delay: 10, maxDelay: 50 }, [1, 2, 3, 4, 5000])).toEqual([10, 20, 40, 50, 50]);
  expect(waits({ delay: 100, factor: 1.5 }, [1, 2, 3])).toEqual([100, 150, 225]);
  expect(waits({ delay: 0 }, [5000])).toEqual([0]);
});

test("the default cap is a minute, and leaves a long delay room to grow", () => {
  expect(waits({}, [50])).toEqual([60_000]);
  expect(waits({ delay: 300_000 }, [1, 2, 3, 50])).toEqual([300_000, 600_000, 1_200_000, 18_000_000]);
  expect(waits({ delay: 2 ** 31 - 1, jitter: 1 }, [2])).toEqual([2 ** 31 - 1]);
});

test("jitter adds up to a quarter by default, at the cap too", () => {
  const policy = retryPolicy({ attempts: 9, delay: 100, maxDelay: 200 });
  vi.spyOn(Math, "random").mockReturnValueOnce(0).mockReturnValue(1);
  expect([1, 1, 5].map((failures) => backoff(policy, failures))).toEqual([100, 125, 250]);
});

test("no retry follows the last attempt, a PermanentError, or an error that `when` turns down", () => {
  const when = vi.fn((error) => error.message === "busy");
  const policy = retryPolicy({ attempts: 3, jitter: 0, when });
  const busy = new Error("busy");
  expect(retryDelay(policy, busy, 2)).toBe(200);
  expect(when).toHaveBeenLastCalledWith(busy, 2);
  expect(retryDelay(policy, busy, 3)).toBeUndefined();
  expect(retryDelay(policy, new Error("wrong"), 1)).toBeUndefined();
  expect(retryDelay(policy, new PermanentError("busy"), 1)).toBeUndefined();
  expect(retryDelay(undefined, busy, 1)).toBeUndefined();
});

test("a RetryAfterError lengthens the wait past maxDelay, and never shortens it", () => {
  const policy = retryPolicy({ attempts: 3, delay: 100, maxDelay: 100, jitter: 0 });
  expect(retryDelay(policy, new RetryAfterError(3000), 1)).toBe(3000);
  expect(retryDelay(policy, new RetryAfterError(5), 1)).toBe(100);
  expect(retryDelay(policy, new RetryAfterError(5), 3)).toBeUndefined();
});

test("a RetryAfterError takes whatever wait a server names, and one of over a century is cut to that", () => {
  const policy = retryPolicy({ attempts: 2, delay: 0 });
  const days = (asked) => retryDelay(policy, new RetryAfterError(asked * 86_400_000), 1) / 86_400_000;
  expect([-1, 30, 1e200].map(days)).toEqual([0, 30, 36_500]);
});

test("an async `when` is refused, since its promise would always count as yes", () => {
  const policy = retryPolicy({ attempts: 3, when: async () => false });
  expect(() => retryDelay(policy, new Error("x"), 1)).toThrow("retry.when must return true or false");
});

test.each([
  [() => retryPolicy({ attempts: 2, factor: 0.5 }), "retry.factor"],
  [() => retryPolicy({ attempts: 2, jitter: 2 }), "retry.jitter"],
  [() => retryPolicy({ attempts: 2, when: true }), "retry.when"],
  [() => new RetryAfterError(Number.NaN), "RetryAfterError's delay"],
])("a bad option is named: %#", (call, name) => {
  expect(call).toThrow(name);
});
