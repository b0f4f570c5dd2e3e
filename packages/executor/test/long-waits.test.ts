import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Executor, RetryAfterError } from "../src/index.js";

const DAY = 86_400_000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function putOff(days, options = {}) {
  const attempts = vi.fn().mockRejectedValueOnce(new RetryAfterError(days * DAY));
  return { attempts, result: new Executor().run(attempts, { retry: { attempts: 2 }, ...options }) };
}

test.for([30, 365])("a RetryAfterError of %i days, which no one timer holds, is waited out", async (days) => {
  const { attempts, result } = putOff(days);
  await vi.advanceTimersByTimeAsync(days * DAY - 1);
  expect(attempts).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1);
  await result;
  expect(attempts).toHaveBeenCalledTimes(2);
});

test("an abort late in such a wait leaves no timer", async () => {
  const controller = new AbortController();
  const { result } = putOff(60, { signal: controller.signal });
  await vi.advanceTimersByTimeAsync(30 * DAY);
  controller.abort(new Error("enough"));
  await expect(result).rejects.toThrow("enough");
  expect(vi.getTimerCount()).toBe(0);
});
