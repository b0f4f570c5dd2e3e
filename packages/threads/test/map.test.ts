import { expect, test, vi } from "vitest";
import { transfer } from "../src/index.js";
import { arrivals, collect, range, setUp, shared } from "./set-up.js";

async function* streamOf(inputs) {
  yield* inputs;
}

function endless() {
  const source = { read: 0, closed: false, inputs: count() };
  function* count() {
    try {
      for (;;) yield source.read++;
    } finally {
      source.closed = true;
    }
  }
  return source;
}

test.each([(inputs) => inputs, streamOf])(
  "quick inputs share messages, and come back in order (%#)",
  async (source) => {
    const { executor, threads } = setUp({ concurrency: 2 });
    expect(await collect(threads.map("double", source(range(20_000))))).toEqual(
      range(20_000).map((n) => 2 * n),
    );
    expect(executor.stats().compute.submitted).toBeLessThan(2000);
    expect(await collect(threads.map("double", source([])))).toEqual([]);
  },
);

test("slow inputs that follow quick ones are handed back and spread, and each runs once", async () => {
  const { executor, threads } = setUp({ concurrency: 2 });
  await Promise.all([threads.run("where"), threads.run("where")]);
  const counter = shared();
  const slow = Array(20).fill({ action: "slow", counter });
  const outputs = await collect(threads.map("act", [...range(5000), ...slow, 1, 2]));
  expect([outputs.slice(0, 5000), outputs.slice(5020)]).toEqual([range(5000), [1, 2]]);
  expect([new Set(outputs.slice(5000, 5020)).size, counter[0]]).toEqual([2, 20]);
  expect(executor.stats().compute.completed).toBeGreaterThan(20);
});

test("an input does not wait for its batch to fill", async () => {
  const { threads } = setUp();
  let answer: () => void;
  async function* dialogue() {
    for (const n of range(50)) {
      const answered = new Promise<void>((resolve) => (answer = resolve));
      yield n;
      await answered;
    }
  }
  const outputs = [];
  for await (const output of threads.map("echo", dialogue())) {
    outputs.push(output);
    answer();
  }
  expect(outputs).toEqual(range(50));
});

test("reads lazily, a bounded number of batches ahead, and closes the inputs when the loop is left", async () => {
  const { executor, threads } = setUp({ queueLimit: 3 });
  const source = endless();
  const results = threads.map("echo", source.inputs, { maxBatch: 10 });
  expect(source.read).toBe(0);
  await results.next();
  for (let turn = 0; turn < 10; turn++) await threads.run("echo");
  expect(source.read).toBeLessThanOrEqual(40);
  await results.return();
  await executor.idle();
  expect(source.closed).toBe(true);
});

test.each([
  ["throws", "throw", /over quota/],
  ["cannot be sent", () => {}, /^the input of "act"/],
  ["gives a result that cannot be sent", "return a function", /^the result of "act"/],
  ["gives a result that cannot be moved", "return a bad transfer", /^the result of "act"/],
  ["gives a result that cannot be received", "return a deep list", /^the result of "act"/],
  ["ends its thread", "exit", /exited with code 3/],
  ["crashes its thread", "crash", /over quota/],
])("an input that %s fails in its turn, after every output before it", async (_, bad, message) => {
  const outputs = await collect(
    setUp({ concurrency: 2 }).threads.map("act", [...range(3000), bad, ...range(3000)]),
  );
  expect(outputs.pop().message).toMatch(message);
  expect(outputs).toEqual(range(3000));
});

test("an input that times out costs only its batch", async () => {
  const { threads } = setUp();
  const outputs = await collect(threads.map("act", [...range(100), "hang"], { maxBatch: 10, timeout: 300 }));
  expect(outputs.pop().code).toBe("ERR_TIMEOUT");
  expect([outputs.length > 90, outputs]).toEqual([true, range(outputs.length)]);
  expect(await threads.run("double", 1)).toBe(2);
});

test("an error from the inputs comes after their outputs", async () => {
  function* broken() {
    yield* range(500);
    throw "unreadable";
  }
  const { threads } = setUp();
  for (const inputs of [broken(), streamOf(broken())]) {
    expect(await collect(threads.map("echo", inputs))).toEqual([...range(500), "unreadable"]);
  }
});

test("each input of a batch has its own attempts, and the others run once", async () => {
  const steps = [2, 0, 2, 0, 9].map((times) => ({ action: "throw", counter: shared(), times }));
  const retry = { attempts: 3, delay: 0 };
  const outputs = await collect(setUp().threads.map("act", [...range(1000), ...steps], { retry }));
  expect(outputs.slice(999)).toEqual([999, ...Array(4).fill("recovered"), expect.any(Error)]);
  expect(steps.map(({ counter }) => counter[0])).toEqual([3, 1, 3, 1, 3]);
});

test("a signal ends the loop, whether it waits for a thread or for an input", async () => {
  const { executor, threads } = setUp();
  const [gate, controller] = [shared(), new AbortController()];
  const { signal } = controller;
  const silent = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
  const loops = [[gate, gate], silent].map((inputs) => collect(threads.map("spin", inputs, { signal })));
  await arrivals(gate, 1);
  controller.abort("stop");
  expect(await Promise.all([...loops, collect(threads.map("echo", [1], { signal }))])).toEqual(
    Array(3).fill(["stop"]),
  );
  await executor.idle();
  expect(threads.size).toBe(0);
});

test("transfers marked inputs among copied ones", async () => {
  const inputs = range(300).map((n) => (n % 7 === 0 ? transfer(new Uint8Array(1)) : new Uint8Array(1)));
  const outputs = await collect(setUp().threads.map("fill", inputs));
  expect(outputs.map(([byte]) => byte)).toEqual(Array(300).fill(7));
  expect(inputs.map(({ length }) => length)).toEqual(range(300).map((n) => (n % 7 === 0 ? 0 : 1)));
});

test("with a key for each input, each input is a task that waits for its own key", async () => {
  const { executor, threads } = setUp({ concurrency: 2 });
  executor.pause();
  const outputs = collect(
    threads.map("echo", ["a", "b", "a", "c"], { key: (input, index) => [input, index] }),
  );
  await vi.waitUntil(() => executor.inspect().length === 4);
  expect(executor.inspect().map(({ state }) => state)).toEqual(["queued", "queued", "blocked", "queued"]);
  executor.resume();
  expect(await outputs).toEqual(["a", "b", "a", "c"]);
});

test("maps that share a lane with no room are never shed", async () => {
  const { threads } = setUp({ queueLimit: 0, overflow: "reject" });
  const all = await Promise.all(
    range(3).map(() => collect(threads.map("echo", range(100), { maxBatch: 10 }))),
  );
  expect(all).toEqual(Array(3).fill(range(100)));
});

test.each([
  ["flat", (result) => result.n],
  ["list", (result) => result.length === 3 && result[0]],
  ["nested", (result) => result.bytes[0]],
])("an export may return the same %s object each time", async (shape, read) => {
  const { threads } = setUp({ concurrency: 1 });
  const results = await collect(
    threads.map(
      "reuse",
      range(2000).map((n) => [shape, n]),
    ),
  );
  expect(results.map(read)).toEqual(range(2000));
});
