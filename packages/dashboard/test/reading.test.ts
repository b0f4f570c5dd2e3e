import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Cache } from "../src/reading/cache.js";
import { Reads } from "../src/reading/reads.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const taking = (ms) => vi.fn(() => new Promise((resolve) => setTimeout(resolve, ms, "rows")));

/** How often the queue is read in ten minutes, by tabs that open at odd moments and refresh when they are told to. */
async function readsBy(tabs, ms) {
  const [cache, read] = [new Cache(), taking(ms)];
  const refresh = async () => {
    const reads = new Reads(cache, true);
    await reads.need(["overview"], read);
    setTimeout(refresh, reads.refreshIn);
  };
  for (let tab = 0; tab < tabs; tab++) setTimeout(refresh, 370 * tab);
  await vi.advanceTimersByTimeAsync(600_000 - 1);
  vi.clearAllTimers();
  return read.mock.calls.length;
}

test.each([
  [10, 200],
  [1000, 55],
  [10_000, 15],
])("a read that takes %i ms is made %i times in ten minutes, by one tab or by ten", async (ms, expected) => {
  expect(await readsBy(1, ms)).toBe(expected);
  expect(await readsBy(10, ms)).toBe(expected);
});

test("a failure is shared too, and then tried again", async () => {
  const [cache, read] = [new Cache(), vi.fn(() => Promise.reject(new Error("down")))];
  const need = () => expect(new Reads(cache, true).need(["jobs"], read)).rejects.toThrow("down");
  await need();
  await need();
  expect(read).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(3000);
  await need();
  expect(read).toHaveBeenCalledTimes(2);
});

test("a database that never answers fails each page in 15 s, and is asked only once", async () => {
  const [cache, read] = [new Cache(), vi.fn(() => new Promise(() => {}))];
  for (let page = 0; page < 2; page++) {
    const outcome = new Reads(cache, true).need(["jobs"], read).catch((error) => error.message);
    await vi.advanceTimersByTimeAsync(15_000);
    expect(await outcome).toBe("the database gave no answer within 15 s");
  }
  expect(read).toHaveBeenCalledTimes(1);
});

test("past a hundred results, the oldest is forgotten", () => {
  const [cache, read] = [new Cache(), taking(1)];
  for (let key = 0; key <= 100; key++) cache.get(String(key), read);
  cache.get("1", read);
  expect(read).toHaveBeenCalledTimes(101);
  cache.get("0", read);
  expect(read).toHaveBeenCalledTimes(102);
});
