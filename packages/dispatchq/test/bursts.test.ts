import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ladder, twoLevel } from "../src/index.js";

/** Deep enough to be compacted as it drains. */
const DEPTH = 120_000;
const draws = fc.sample(fc.noBias(fc.nat({ max: 2 ** 30 })), { seed: 1, numRuns: DEPTH });

const patterns = {
  "in order": (index) => index >> 3,
  reversed: (index) => -(index >> 3),
  interleaved: (index) => draws[index] % (DEPTH / 8),
  clustered: (index) => (draws[index] % 50) * 2 ** 32 + (draws[index] % 31),
  timestamps: (index) => 1.8e12 + 50 * index - (draws[index] % 200),
  "all over the safe integers": (index) => (draws[index] - 2 ** 29) * 2 ** (draws[index] % 24) + (index % 3),
  "at both ends of them": (index) => (index % 2 ? 1 : -1) * (Number.MAX_SAFE_INTEGER - (draws[index] % 5000)),
};

describe.each(Object.entries({ twoLevel, ladder }))("%s", (_, backend) => {
  test.each(Object.entries(patterns))("order and tickets outlive growth and compaction: %s", (_, pattern) => {
    const queue = backend();
    const tasks = Array.from({ length: DEPTH }, (_, index) => index);
    const tickets = tasks.map((task) => queue.push(pattern(task), task));
    let expected = tasks.toSorted((a, b) => pattern(a) - pattern(b));
    const leave = (gone) => {
      const leaving = expected.filter(gone);
      expected = expected.filter((task) => !gone(task));
      return leaving.join();
    };

    const cancelled = new Set(tasks.filter((task) => task % 997 === 0).map(pattern));
    const removed = [...cancelled]
      .sort((a, b) => a - b)
      .flatMap((composition) => queue.removeComposition(composition));
    expect(removed.join()).toBe(leave((task) => cancelled.has(pattern(task))));
    expect(queue.takeMany(Infinity, (task) => task % 3 === 0).join()).toBe(leave((task) => task % 3 === 0));
    expect(queue.takeMany(20_000).join()).toBe(expected.splice(0, 20_000).join());

    const byTicket = (task) => task % 200 !== 1;
    const live = new Set(expected);
    expect(tasks.filter((task) => byTicket(task) && queue.remove(tickets[task]) !== live.has(task))).toEqual(
      [],
    );
    leave(byTicket);
    expect([...queue]).toEqual(expected);

    // New tasks now fill the slots that the old tickets name.
    for (const task of tasks) queue.push(Number.MAX_SAFE_INTEGER, -1 - task);
    expect(tasks.filter((task) => queue.remove(tickets[task]))).toEqual(expected.toSorted((a, b) => a - b));
    expect(queue.size).toBe(DEPTH);
  });
});
