import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Updater } from "../src/index.js";
import { Recent } from "../src/recent.js";

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers().restoreAllMocks());

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** An updater whose writes take so long, as if in a process of its own. */
function updaterOn(cells, writeTime) {
  const read = (key) => cells.get(key) ?? { value: 0, version: 0 };
  async function write(key, value, version) {
    await sleep(writeTime);
    return read(key).version === version && Boolean(cells.set(key, { value, version: version + 1 }));
  }
  return new Updater<number, number>({ read, write });
}

/** Updates each key without end, and returns the function that ends it. That gives the number of updates. */
function keepBusy(updater, keys, between) {
  let [isOver, count] = [false, 0];
  const callers = Array.from({ length: keys }, async (_, key) => {
    for (; !isOver; count++) {
      await updater.update(key, (n) => n + 1);
      if (between > 0) await sleep(between);
    }
  });
  return async () => {
    isOver = true;
    await vi.advanceTimersByTimeAsync(1000);
    await Promise.all(callers);
    return count;
  };
}

test.for([
  { keys: 10, between: 0, rival: 30 },
  { keys: 1, between: 6, rival: 30 },
  { keys: 1, between: 0, rival: 80 },
  { keys: 1, between: 0, rival: 160 },
  { keys: 2, between: 40, rival: 180 },
  { keys: 1, between: 150, rival: 160 },
])(
  "an updater that is busy on $keys keys, with $between ms between updates, lets in a rival of $rival ms",
  async ({ keys, between, rival }) => {
    for (const [seed, start] of fc.sample(fc.noBias(fc.nat(4000)), { seed: 1, numRuns: 12 }).entries()) {
      const random = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 200 });
      vi.spyOn(Math, "random").mockImplementation(() => (random.pop() ?? 500) / 1000);
      vi.setSystemTime(start);
      const cells = new Map();
      const stop = keepBusy(updaterOn(cells, 8), keys, between);
      let outcome: unknown;
      updaterOn(cells, rival)
        .update(0, (n) => n + 1)
        .then(
          () => (outcome = "stored"),
          (error) => (outcome = error.code),
        );
      while (outcome === undefined) await vi.advanceTimersByTimeAsync(100);
      const count = await stop();
      expect([outcome, [...cells.values()].reduce((sum, { value }) => sum + value, 0)]).toEqual([
        "stored",
        count + 1,
      ]);
    }
  },
);

test("the gaps cost a busy key less than a fifth of its writes", async () => {
  const writesIn = async (ms) => {
    const stop = keepBusy(updaterOn(new Map(), 8), 1, 0);
    await vi.advanceTimersByTimeAsync(ms);
    return (await stop()) / ms;
  };
  // A key keeps to no gap in its first half second.
  const unhindered = await writesIn(400);
  expect((await writesIn(8000)) / unhindered).toBeGreaterThan(0.8);
});

test("a key that is idle for longer than any gap never waits", async () => {
  const stop = keepBusy(updaterOn(new Map(), 8), 1, 202);
  await vi.advanceTimersByTimeAsync(210 * 100 - 1);
  expect(await stop()).toBe(100);
});

test("a test that moves fake timers between its updates is never left waiting", async () => {
  const updater = new Updater({ read: () => ({ value: 0, version: 0 }), write: () => true });
  for (let n = 0; n < 500; n++) {
    expect(await updater.update("k", () => n)).toBe(n);
    vi.advanceTimersByTime(10);
  }
});

test("a flood of keys is forgotten, but not a key that stays in use among them", () => {
  const recent = new Recent();
  for (let key = 0; key < 50_000; key++) {
    if (key % 1000 === 0) recent.set("hot", recent.get("hot") ?? key);
    recent.set(`${key}`, key);
  }
  expect([recent.get("hot"), recent.get("30000"), recent.get("49999")]).toEqual([0, undefined, 49_999]);
});

test("an idle key is forgotten", async () => {
  vi.useRealTimers();
  const recent = new Recent();
  recent.set("k", 1);
  await vi.waitUntil(() => recent.get("k") === undefined, { timeout: 30_000 });
});
