import { expect, test } from "vitest";
import { transfer } from "../src/index.js";
import { range, setUp } from "./set-up.js";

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

test.each([
  ["inputs", "lengthOf", (length) => new Uint8Array(length)],
  ["results", "zeros", (length) => length],
])("large %s after tiny ones are read ahead only so far", async (_, work, inputOf) => {
  const { executor, threads } = setUp({ concurrency: 2, queueLimit: 1000 });
  const large = 1024 * 1024;
  const results = threads.map(
    work,
    (function* () {
      for (let n = 0; n < 5000; n++) yield inputOf(0);
      for (let n = 0; n < 1000; n++) yield inputOf(large);
    })(),
  );
  for (let n = 0; n < 5000; n++) await results.next();
  // Results pile up until the map stops submitting, or has done as many as it may hold.
  for (let turn = 0; turn < 20 || executor.stats().compute.running > 0; turn++) await threads.run("echo");
  globalThis.gc();
  expect(process.memoryUsage().arrayBuffers).toBeLessThan(100 * large);
  await results.return();
});
