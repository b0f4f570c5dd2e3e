import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Block } from "../src/block.js";
import { ladder } from "../src/index.js";
import { Rung } from "../src/rung.js";

const draws = fc.sample(fc.noBias(fc.nat({ max: 2 ** 30 })), { seed: 3, numRuns: 10_007 });
const draw = (n, limit) => draws[n % draws.length] % limit;
const sign = (n) => (n % 2 ? 1 : -1);

/** The composition of the nth of so many tasks. */
const patterns = {
  "in order": (n) => n,
  "all the same": () => 7,
  reversed: (n) => -n,
  "two that alternate": (n) => n % 2,
  "sliding, before far outliers": (n) => (n % 1000 ? n + draw(n, 500) : Number.MAX_SAFE_INTEGER),
  "closing in steadily": (n, count) => sign(n) * (count - n),
  "closing in through every scale": (n, count) => sign(n) * Math.floor(2 ** (52 - (52 * n) / count)),
  "closing in far from 0": (n, count) => 2 ** 51 + sign(n) * Math.floor(2 ** (51 - (51 * n) / count)),
  "widening through every scale": (n, count) => sign(n) * Math.floor(2 ** ((52 * n) / count)),
  "clusters within clusters": (n) =>
    Array.from({ length: 10 }, (_, digit) => (draw(10 * n + digit, 10) ? 0 : 35)).reduce(
      (a, b) => 36 * a + b,
    ),
};

/** What follows each push. The last two leave no bag unopened for long. */
const habits = {
  "left alone": () => {},
  "peeked at": (queue) => queue.peek(),
  "cancelled and pushed again": (queue, ticket, composition, n) => {
    queue.remove(ticket);
    queue.push(composition, n);
  },
};

/** Every move or comparison of a task reads its composition, and every step down the tree reads a child. */
function stepsPerTask(pattern, habit, count) {
  const compositions = Array.from({ length: count }, (_, n) => pattern(n, count));
  const { composition } = Block.prototype;
  const { child } = Rung.prototype;
  let steps = 0;
  const counted = (read) =>
    function (index) {
      steps++;
      return read.call(this, index);
    };
  Block.prototype.composition = counted(composition);
  Rung.prototype.child = counted(child);
  try {
    const queue = ladder();
    for (const [n, number] of compositions.entries()) habit(queue, queue.push(number, n), number, n);
    const expected = [...compositions.keys()].sort((a, b) => compositions[a] - compositions[b]);
    expect(queue.takeMany(Infinity).join()).toBe(expected.join());
  } finally {
    Block.prototype.composition = composition;
    Rung.prototype.child = child;
  }
  return steps / count;
}

describe.each(Object.entries(habits))("tasks that are %s", (_, habit) => {
  test.each(Object.entries(patterns))("stay in order, in O(log n) steps each: %s", (_, pattern) => {
    for (const count of [4000, 40_000])
      expect(stepsPerTask(pattern, habit, count)).toBeLessThan(24 * Math.log2(count));
  });
});

test("numbers with a long tail take hardly more steps than even ones", () => {
  const count = 10_000;
  const even = stepsPerTask((n) => draw(n, 2 ** 30), habits["left alone"], count);
  const longTail = stepsPerTask((n) => Math.floor(2 ** (draw(n, 5000) / 100)), habits["left alone"], count);
  expect(longTail).toBeLessThan(1.5 * even);
});
