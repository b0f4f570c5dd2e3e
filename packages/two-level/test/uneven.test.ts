import fc from "fast-check";
import { expect, test } from "vitest";
import { twoLevel } from "../src/index.js";
import { SlotList } from "../src/slot-list.js";

const draws = fc.sample(fc.noBias(fc.nat({ max: 2 ** 30 })), { seed: 2, numRuns: 10_007 });
const draw = (n, limit) => draws[n % draws.length] % limit;
const MAX = Number.MAX_SAFE_INTEGER;

/** The composition of the nth task of a queue that stays about so deep. */
const patterns = {
  sliding: (n, depth) => n + draw(n, depth),
  "sliding, sparse": (n, depth) => 613 * n + draw(n, 613 * depth),
  "sliding, with some tasks for the front": (n, depth) => n + draw(n, depth) - (n % 37 ? 0 : 2 * depth),
  "sliding backwards": (n, depth) => -n - draw(n, depth),
  "sliding, before far outliers": (n, depth) => (n % 1000 ? n + draw(n, depth) : MAX),
  "sliding up to the last safe integer": (n, depth) => Math.min(MAX, MAX - 4000 + n + draw(n, depth)),
  "jumping ahead": (n, depth) => (n >> 7) * 2 ** 30 + draw(n, depth),
  clustered: (n, depth) => draw(n + 1, 9) * 2 ** 40 + n + draw(n, depth),
  "at every scale, of both signs": (n) => (n % 2 ? 1 : -1) * (2 ** draw(n, 53) + draw(n + 1, 50)),
  "closing in on one point": (n, depth) =>
    (n % 2 ? 1 : -1) * Math.floor(2 ** (52 - (52 * (n % depth)) / depth)),
  widening: (n, depth) => ((n % 5) - 2) * Math.floor(2 ** ((50 * (n % depth)) / depth)),
};

/** Every step of a search, and of making an index, reads a composition. */
function readsPerTask(pattern, depth) {
  const { composition } = SlotList.prototype;
  let reads = 0;
  SlotList.prototype.composition = function (slot) {
    reads++;
    return composition.call(this, slot);
  };
  try {
    const queue = twoLevel();
    for (let n = 0; n < 3 * depth; n++) {
      queue.push(pattern(n, depth), n);
      if (n >= depth) queue.shift();
    }
    const compositions = Array.from(queue, (n) => pattern(n, depth));
    expect(compositions.join()).toBe(compositions.toSorted((a, b) => a - b).join());
  } finally {
    SlotList.prototype.composition = composition;
  }
  return reads / (3 * depth);
}

test.each(Object.entries(patterns))(
  "order holds, and a push reads O(log n) compositions, amortised: %s",
  (_, pattern) => {
    for (const depth of [200, 20_000])
      expect(readsPerTask(pattern, depth)).toBeLessThan(4 * Math.log2(depth));
  },
);
