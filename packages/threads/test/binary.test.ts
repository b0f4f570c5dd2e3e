import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { transfer } from "../src/index.js";
import { outcome, range, setUp, shared } from "./set-up.js";

const large = Buffer.alloc(2 ** 25, "hello");
const slice = large.subarray(5, 4101);

/** Every way in which a value reaches a thread and comes back. */
const WAYS = {
  run: (threads, work, input) => threads.run(work, input),
  "map over an array": (threads, work, input) => lastOf(threads.map(work, Array(20).fill(input))),
  "map over a generator": (threads, work, input) => lastOf(threads.map(work, Array(20).fill(input).values())),
};
const lastOf = async (results) => (await results.toArray()).at(-1);

test.for(Object.keys(WAYS))(
  "by %s, a Buffer stays one, and of a slice only its bytes cross",
  async (name) => {
    const { threads } = setUp();
    const call = (work, input?) => WAYS[name](threads, work, input);
    expect(await call("base64", Buffer.from("hello"))).toBe("aGVsbG8=");
    expect(await call("bytesUnder", slice)).toBe(4096);
    expect(await call("bytesUnder", large.subarray(1, 100_001))).toBe(100_000);
    expect(await call("bytesUnder", new DataView(large.buffer, 8, 4))).toBe(4);
    const { list } = await call("echo", { list: [new Map([["part", slice]])] });
    expect([list[0].get("part"), list[0].get("part").buffer.byteLength]).toStrictEqual([slice, 4096]);
  },
);

test("so too in a result, a progress value and an error's field", async () => {
  const { threads } = setUp();
  const seen = [await threads.run("sliceOfLarge")];
  const onProgress = ({ body }) => seen.push(body);
  seen.push((await outcome(threads.run("reportAndThrow", Buffer.from("hello"), { onProgress }))).body);
  expect(seen.map((each) => [each.toString("base64"), each.buffer.byteLength])).toEqual(
    Array(3).fill(["aGVsbG8=", 5]),
  );
});

test("a Buffer that is moved, or is huge, stays one, and only a moved one is emptied", async () => {
  const { threads } = setUp();
  const [moved, mapped] = [Buffer.alloc(100_000), Buffer.alloc(100_000)];
  const results = [
    await threads.run("fill", transfer(moved)),
    await lastOf(threads.map("fill", [transfer(mapped)].values())),
    await threads.run("echo", large),
  ];
  expect(results.map(Buffer.isBuffer)).toEqual([true, true, true]);
  expect([moved.length, mapped.length, large.equals(results[2])]).toEqual([0, 0, true]);
});

test.for(Object.keys(WAYS))("by %s, a large view is a copy, and its sender keeps its bytes", async (name) => {
  const { threads } = setUp();
  const view = Float64Array.from(range(20_000));
  const copy = await WAYS[name](threads, "echo", view);
  expect([copy, view]).toStrictEqual(Array(2).fill(Float64Array.from(range(20_000))));
});

test("views keep their buffer where it is shared, is moved, is in the value too, or is covered by them", async () => {
  const { threads } = setUp();
  const halves = (buffer) => [new Uint8Array(buffer, 0, 4), new Uint32Array(buffer, 4, 1)];
  const [moved, named] = [new ArrayBuffer(64), new ArrayBuffer(64)];
  for (const [value, bytes] of [
    [halves(new SharedArrayBuffer(64)), 64],
    [transfer(halves(moved), [moved]), 64],
    [[...halves(named), named], 64],
    [halves(new ArrayBuffer(8)), 8],
  ]) {
    expect(await threads.run("layout", value)).toEqual([true, bytes, 4]);
  }
});

test("a slice is found at any depth, and the way to it keeps its cycles, holes and odd keys", async () => {
  const { threads } = setUp();
  const odd = Object.assign(JSON.parse('{"__proto__": 1}'), { a: slice, b: slice, holes: Array(2) });
  odd.holes[1] = odd;
  const deep = range(500).reduce((inner) => ({ inner }), Object.freeze(odd));
  const copy = range(500).reduce(({ inner }) => inner, await threads.run("echo", deep));
  expect(Object.keys(copy)).toEqual(["__proto__", "a", "b", "holes"]);
  expect([copy.a === copy.b, copy.holes[1] === copy, 0 in copy.holes]).toEqual([true, true, false]);
  expect([copy.a.buffer.byteLength, odd.a === slice]).toEqual([4096, true]);
});

test("shared memory is not copied, so however large it is, inputs that hold it share a batch", async () => {
  const { executor, threads } = setUp();
  const table = new Uint8Array(new SharedArrayBuffer(2 ** 24));
  await threads.map("lengthOf", Array(2000).fill({ table })).toArray();
  expect(executor.stats().compute.completed).toBeLessThan(1000);
});

test("an array that ids index is not walked hole by hole", async () => {
  const byId = Object.assign([], { 4000000000: slice });
  const copy = await setUp().threads.run("echo", byId);
  expect([Object.keys(copy), copy[4e9].buffer.byteLength]).toEqual([["4000000000"], 4096]);
});

test("a slice that is marked to move is copied, so a map can retry it", async () => {
  const counter = shared();
  const input = transfer({ action: "throw", counter, times: 1, part: large.subarray(0, 100_000) }, []);
  const results = setUp().threads.map("act", [input].values(), { retry: { attempts: 2, delay: 0 } });
  expect(await results.toArray()).toEqual(["recovered"]);
});

test("any mix of containers and views comes back equal, with the same classes", async () => {
  const { threads } = setUp();
  const view = fc
    .tuple(
      fc.nat(100),
      fc.nat(8),
      fc.constantFrom(Buffer.from, ...[Uint8Array, Int16Array].map(constructing)),
    )
    .map(([start, length, make]) => make(large.buffer, 2 * start, length));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(view, fc.integer(), fc.date({ noInvalidDate: true })),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.array(tie("value"), { maxLength: 4 }).map((members) => ({ ...members })),
      fc.array(tie("value"), { maxLength: 4 }).map((members) => new Set(members)),
      fc.array(fc.tuple(tie("value"), tie("value")), { maxLength: 3 }).map((entries) => new Map(entries)),
    ),
  }));
  const shown = (each) => inspect(each, { depth: Infinity });
  const property = fc.asyncProperty(value, async (input) => {
    for (const way of Object.values(WAYS))
      expect(shown(await way(threads, "echo", input))).toBe(shown(input));
  });
  await fc.assert(property, { seed: 7, numRuns: 100 });
});

function constructing(Class) {
  return (...args) => new Class(...args);
}
