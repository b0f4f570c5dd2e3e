import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { transfer } from "../src/index.js";
import { range, setUp, shared } from "./set-up.js";

test("each input is as it was when it was yielded, whatever its kind", async () => {
  const { threads } = setUp();
  const kinds = [
    [{ n: 0 }, (flat, n) => Object.assign(flat, { n })],
    [{ list: [{ at: new Date(0) }] }, (nested, n) => nested.list[0].at.setTime(n)],
    [new Map(), (map, n) => map.set("n", n)],
    [new Uint32Array(100).subarray(1, 2), (part, n) => part.fill(n)],
    [transfer({ n: 0 }, []), (marked, n) => Object.assign(marked, { n })],
  ];
  for (const [reused, change] of kinds) {
    const expected = [];
    function* inputs() {
      for (const n of range(500)) {
        change(reused, n);
        expected.push(structuredClone(reused));
        yield reused;
      }
    }
    expect(await threads.map("echo", inputs()).toArray()).toEqual(expected);
  }
});

test("inputs that share an object each get a copy of their own, in which it is still shared", async () => {
  const { threads } = setUp();
  const tally = { count: 0 };
  expect(
    await threads
      .map(
        "bump",
        range(500).map(() => ({ tally })),
      )
      .toArray(),
  ).toEqual(Array(500).fill(1));
  const odd = Object.assign(JSON.parse('{"__proto__": 1}'), { a: tally, b: tally, holes: Array(2) });
  odd.self = odd;
  const [copy] = await threads.map("echo", [odd]).toArray();
  expect([copy.a === copy.b, copy.self === copy, 0 in copy.holes, Object.keys(copy)[0]]).toEqual([
    true,
    true,
    false,
    "__proto__",
  ]);
});

const MB = 1024 * 1024;

// It counts inputs, since the process's memory includes those that a thread has yet to collect.
test.each([0, 5000])("large inputs after %i tiny ones are read ahead only so far", async (tiny) => {
  const { executor, threads } = setUp({ concurrency: 2, queueLimit: 1000 });
  let read = 0;
  function* inputs() {
    for (let n = 0; n < tiny; n++) yield new Uint8Array(0);
    executor.pause();
    while (read++ < 12) yield new Uint8Array(8 * MB);
  }
  const lengths = threads.map("lengthOf", inputs()).toArray();
  await vi.waitUntil(() => read > 0, { timeout: 30_000, interval: 2 });
  for (let turn = 0; turn < 100; turn++) await setImmediate();
  expect(read).toBeLessThan(7);
  executor.resume();
  expect(await lengths).toHaveLength(tiny + 12);
});

test("large results after tiny ones pile up only so far", async () => {
  const { executor, threads } = setUp({ concurrency: 2, queueLimit: 1000 });
  const gate = shared();
  function* inputs() {
    for (let n = 0; n < 6000; n++) yield { length: n < 5000 ? 0 : MB, gate };
  }
  const results = threads.map("countedZeros", inputs());
  for (let n = 0; n < 5000; n++) await results.next();
  for (let turn = 0; turn < 20 || executor.stats().compute.running > 0; turn++) await threads.run("echo");
  expect(Atomics.load(gate, 0) - 5000).toBeLessThan(100);
  await results.return();
});
