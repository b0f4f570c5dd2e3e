import { AsyncLocalStorage } from "node:async_hooks";
import { getEventListeners } from "node:events";
import { afterEach, expect, test, vi } from "vitest";
import { Updater } from "../src/index.js";

afterEach(() => void vi.useRealTimers().restoreAllMocks());

function memoryStore() {
  const cells = new Map();
  const cell = (key) => cells.get(key) ?? { value: 0, version: 0 };
  const put = (key, value) => cells.set(key, { value, version: cell(key).version + 1 });
  const read = vi.fn(async (key) => cell(key));
  const write = vi.fn(
    async (key, value, version) => cell(key).version === version && Boolean(put(key, value)),
  );
  return { read, write, put, valueAt: (key) => cell(key).value };
}

function setUp(options = {}, store = memoryStore()) {
  return { ...store, updater: new Updater<number>({ read: store.read, write: store.write, ...options }) };
}

const increment = (n) => n + 1;
const fail = (error) => () => {
  throw error;
};
const outcomes = (promises) => Promise.all(promises.map((promise) => promise.catch((error) => error)));

test("100 increments, one of them throwing: total 99, one read, one write, and each its own outcome", async () => {
  const { updater, read, write, valueAt } = setUp();
  const error = new Error("conflict");
  const updates = Array.from({ length: 100 }, (_, i) =>
    i === 40 ? fail(error) : i % 2 ? increment : async (n) => n + 1,
  );
  const results = await outcomes(updates.map((update) => updater.update("k", update)));
  expect(results).toEqual(updates.map((_, i) => (i === 40 ? error : i < 40 ? i + 1 : i)));
  expect([valueAt("k"), read.mock.calls.length, write.mock.calls.length]).toEqual([99, 1, 1]);
});

test("no caller hears anything until the write holds", async () => {
  const { updater, write } = setUp();
  let finish: (held: boolean) => void;
  write.mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
  const heard = [];
  for (const update of [increment, fail("no")])
    updater
      .update("k", update)
      .finally(() => heard.push(1))
      .catch(() => {});
  await new Promise(setImmediate);
  expect([heard, write.mock.calls.length]).toEqual([[], 1]);
  finish(true);
  await updater.idle();
  await new Promise(setImmediate);
  expect(heard).toEqual([1, 1]);
});

test("a lost write reruns the batch on the newer value, with each update's previous result", async () => {
  const { updater, write, put } = setUp();
  write.mockImplementationOnce(async (key) => !put(key, 50));
  const add = vi.fn((n) => n + 1);
  const picky = vi.fn((n) => (n < 50 ? fail("too low")() : n * 2));
  expect(await outcomes([updater.update("k", add), updater.update("k", picky)])).toEqual([51, 102]);
  expect(add.mock.calls.flat()).toEqual([0, undefined, 50, 1]);
  expect(picky.mock.calls.flat()).toEqual([1, undefined, 51, undefined]);
});

test("after `attempts` losses the batch is locked out, and the next batch goes on", async () => {
  vi.useFakeTimers();
  const { updater, write } = setUp();
  for (let i = 0; i < 20; i++) write.mockResolvedValueOnce(false);
  const locked = outcomes([updater.update("k", increment)]);
  await vi.runAllTimersAsync();
  expect(await locked).toMatchObject([{ code: "ERR_LOCKED", message: expect.stringContaining('"k"') }]);
  expect([write.mock.calls.length, await updater.update("k", increment)]).toEqual([20, 1]);
});

test.each(["read", "write"])("a %s that fails rejects only its batch, and is not retried", async (step) => {
  const store = setUp({ maxBatch: 2 });
  const error = new Error("offline");
  store[step].mockRejectedValueOnce(error);
  const results = await outcomes([1, 2, 3].map(() => store.updater.update("k", increment)));
  expect([results, store[step].mock.calls.length]).toEqual([[error, error, 1], 2]);
});

test("a batch in which every update throws writes nothing", async () => {
  const { updater, write } = setUp();
  await expect(updater.update("k", fail("no"))).rejects.toBe("no");
  expect(write).not.toHaveBeenCalled();
});

test("a forgotten return is an error, not a lost value or a repeated update", async () => {
  const { updater, read, write } = setUp();
  const results = await outcomes(
    [increment, () => {}, increment].map((update) => updater.update("k", update)),
  );
  expect(results).toEqual([1, expect.any(TypeError), 2]);
  write.mockResolvedValueOnce(undefined);
  await expect(updater.update("k", increment)).rejects.toThrow(/^the result of write must be true or false/);
  read.mockResolvedValueOnce(7);
  await expect(updater.update("k", increment)).rejects.toThrow(/^the result of read must be/);
});

test("two updaters racing on one store lose no update", async () => {
  const store = memoryStore();
  const updaters = [0, 1].map(() => setUp({ maxBatch: 10 }, store).updater);
  const results = await Promise.all(
    Array.from({ length: 200 }, (_, i) => updaters[i % 2].update("k", increment)),
  );
  expect([new Set(results).size, store.valueAt("k")]).toEqual([200, 200]);
  expect(store.write.mock.calls.length).toBeGreaterThan(20);
});

test("an owner leaves gaps between its batches only once it has met a rival", async () => {
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const slow = (n) => new Promise((resolve) => setTimeout(resolve, 10, n + 1));
  const { updater, read, write } = setUp({ maxBatch: 1 });
  const began = performance.now();
  const reads = [];
  read.mockImplementation(async () => ({ value: 0, version: reads.push(performance.now() - began) }));
  for (const held of [true, true, false, true, true, true]) write.mockResolvedValueOnce(held);
  for (let i = 0; i < 5; i++) updater.update("k", slow);
  await vi.runAllTimersAsync();
  expect(reads).toEqual([0, 10, 20, 31, 51, 71]);
});

test('1 and "1" have one owner', async () => {
  const { updater, read } = setUp();
  expect(await Promise.all([updater.update(1, increment), updater.update("1", increment)])).toEqual([1, 2]);
  expect(read.mock.calls).toEqual([[1]]);
});

test.each([1, 300])("a key kept busy by %i writers lets timers and other keys in", async (writers) => {
  const { updater } = setUp();
  let other: number;
  setTimeout(async () => {
    other = await updater.update("other", increment);
  });
  const writer = async () => {
    while (other === undefined) await updater.update("hot", increment);
  };
  await Promise.all(Array.from({ length: writers }, writer));
  expect(other).toBe(1);
});

test("a key that hangs holds back no other", async () => {
  const { updater } = setUp();
  updater.update("stuck", () => new Promise(() => {}));
  expect(await updater.update("k", increment)).toBe(1);
});

test("a signal withdraws a queued update, but not one that may be written", async () => {
  const { updater, valueAt } = setUp({ maxBatch: 1 });
  const controller = new AbortController();
  const { signal } = controller;
  const abort = (n) => {
    controller.abort("stop");
    return n + 1;
  };
  const results = [updater.update("k", abort, { signal }), updater.update("k", increment, { signal })];
  expect(await outcomes([...results, updater.update("k", increment)])).toEqual([1, "stop", 2]);
  await expect(updater.update("k", increment, { signal })).rejects.toBe("stop");
  expect(valueAt("k")).toBe(2);
});

test("finished keys leave nothing behind", async () => {
  const { updater } = setUp();
  const { signal } = new AbortController();
  for (let key = 0; key < 500; key++) updater.update(key, increment, { signal });
  expect(updater.size).toBe(500);
  await updater.idle();
  expect([updater.size, getEventListeners(signal, "abort")]).toEqual([0, []]);
});

test("an update sees its caller's AsyncLocalStorage, and the store sees no caller's", async () => {
  const user = new AsyncLocalStorage();
  const { updater } = setUp({ read: () => ({ value: user.getStore() ?? "", version: 0 }) });
  const sign = (name) => user.run(name, () => updater.update("k", (text) => text + user.getStore()));
  expect(await Promise.all(["a", "b"].map(sign))).toEqual(["a", "ab"]);
});

test("misuse throws by name", () => {
  expect(() => new Updater({ read() {} })).toThrow(/^write must be a function/);
  expect(() => setUp({ maxBatch: 0 })).toThrow(/^maxBatch must/);
  expect(() => setUp({ attempts: 1.5 })).toThrow(/^attempts must/);
  expect(() => setUp().updater.update({}, increment)).toThrow(/^key must/);
  expect(() => setUp().updater.update("k", 1)).toThrow(/^update must be a function/);
  expect(() => setUp().updater.update("k", increment, { signal: 1 })).toThrow(/^signal must/);
});

test("an update's thenable runs in its caller's context", async () => {
  const storage = new AsyncLocalStorage<number>();
  const { updater } = setUp();
  // biome-ignore lint/suspicious/noThenProperty: it is meant to be a thenable
  const lazy = () => ({ then: (resolve) => resolve(storage.getStore()) });
  expect(await Promise.all([1, 2].map((n) => storage.run(n, () => updater.update("k", lazy))))).toEqual([
    1, 2,
  ]);
});

test("updates that are aborted behind a stalled read are let go", async () => {
  const { updater } = setUp({ read: () => new Promise(() => {}) });
  updater.update("k", increment);
  await new Promise(setImmediate);
  const controller = new AbortController();
  const update = new WeakRef((n) => n);
  updater.update("k", update.deref(), { signal: controller.signal }).catch(() => {});
  controller.abort("stop");
  await new Promise(setImmediate);
  gc();
  expect(update.deref()).toBeUndefined();
});

test.each([1, 20])(
  "an owner that %i callers never leave idle still lets a slower rival through",
  async (callers) => {
    vi.useFakeTimers();
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const store = memoryStore();
    const [busy, rival] = [setUp({}, store).updater, setUp({}, store).updater];
    let isOver = false;
    const caller = async () => {
      while (!isOver) await Promise.all([busy.update("k", (n) => sleep(1 / callers).then(() => n + 1))]);
    };
    const all = Array.from({ length: callers }, caller);
    const slow = rival.update("k", (n) => sleep(30).then(() => n + 1e6)).finally(() => (isOver = true));
    while (!isOver) await vi.advanceTimersByTimeAsync(100);
    await vi.runAllTimersAsync();
    await Promise.all(all);
    expect(await slow).toBeGreaterThan(1e6);
  },
);

test("it goes on under fake timers that nobody advances", async () => {
  vi.useFakeTimers();
  const { updater } = setUp({ maxBatch: 1 });
  expect(await Promise.all([1, 2, 3].map(() => updater.update("k", increment)))).toEqual([1, 2, 3]);
  expect(vi.getTimerCount()).toBe(0);
});
