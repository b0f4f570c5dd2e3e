import { AsyncLocalStorage } from "node:async_hooks";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Sequencer } from "../src/index.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp(options = {}) {
  const ran = [];
  const gaps = [];
  const began = performance.now();
  const onGap = (missing) => gaps.push([performance.now() - began, missing]);
  const sequencer = new Sequencer({ onGap, ...options });
  const record = (id) => () => void ran.push(id);
  const send = (...ids) =>
    Promise.all(ids.map((id) => sequencer.run(id, record(id)).catch(({ code }) => code)));
  return { sequencer, ran, gaps, send };
}

test("ids 1, 3, 2, 2, 5 and silence: each runs once, and 4 is reported until it arrives", async () => {
  const { ran, gaps, send } = setUp();
  expect(await send(1, 3, 2, 2)).toEqual([undefined, undefined, undefined, "ERR_LATE"]);
  send(5);
  vi.advanceTimersByTime(4500);
  expect(ran).toEqual([1, 2, 3]);
  expect(gaps).toEqual([
    [2000, [4]],
    [4000, [4]],
  ]);
  send(4);
  expect([ran, vi.getTimerCount()]).toEqual([[1, 2, 3, 4, 5], 0]);
});

test("each caller gets its own outcome, and no result is awaited", async () => {
  const { sequencer } = setUp();
  const error = new Error("bad event");
  const fail = () => {
    throw error;
  };
  const results = [sequencer.run(4, async () => "four"), sequencer.run(3, fail), sequencer.run(1, fail)];
  sequencer.run(2, () => new Promise(() => {}));
  const outcomes = await Promise.all(results.map((result) => result.catch((reason) => reason)));
  expect(outcomes).toEqual(["four", error, error]);
});

test("a duplicate of a buffered id is late, and the first one stands", async () => {
  const { ran, send } = setUp({ first: -1 });
  expect(await send(0, 0, -2, -1)).toEqual([undefined, "ERR_LATE", "ERR_LATE", undefined]);
  expect(ran).toEqual([-1, 0]);
});

test("gaps of one age are reported together, and a younger gap gets its whole timeout", () => {
  const { sequencer, gaps, send } = setUp();
  send(2, 5);
  vi.advanceTimersByTime(1500);
  send(7);
  vi.advanceTimersByTime(600);
  for (const id of gaps[0][1]) sequencer.skip(id);
  vi.advanceTimersByTime(1400);
  expect(gaps).toEqual([
    [2000, [1, 3, 4]],
    [3500, [6]],
  ]);
});

test("a gap that closes in time lends no time to the next, and takes none from it", () => {
  const { gaps, send } = setUp();
  send(2);
  vi.advanceTimersByTime(1000);
  send(4, 1);
  vi.advanceTimersByTime(2000);
  expect(gaps).toEqual([[3000, [3]]]);
});

test("a stream of later ids does not put the report off", () => {
  const { gaps, send } = setUp();
  for (let id = 2; id < 43; id++) {
    send(id);
    vi.advanceTimersByTime(100);
  }
  expect(gaps.map(([time]) => time)).toEqual([2000, 4000]);
});

test("skip gives up on missing ids only, also ahead of time", async () => {
  const { sequencer, ran, send } = setUp();
  send(2, 4);
  expect([2, 3, 3, 1, 1].map((id) => sequencer.skip(id))).toEqual([false, true, false, true, false]);
  expect([ran, sequencer.next, await send(1, 3)]).toEqual([[2, 4], 5, ["ERR_LATE", "ERR_LATE"]]);
});

test("an astronomical gap is reported in part, and skipTo crosses it", () => {
  const { sequencer, ran, gaps, send } = setUp();
  send(2 ** 50 + 1, 2 ** 50, 90, 7);
  vi.advanceTimersByTime(2000);
  expect(gaps[0][1]).toHaveLength(10_000);
  sequencer.skipTo(2 ** 50);
  expect([ran, sequencer.buffered, vi.getTimerCount()]).toEqual([[7, 90, 2 ** 50, 2 ** 50 + 1], 0, 0]);
});

test("a full buffer takes only the next id, and the refused may be sent again", async () => {
  const { ran, send } = setUp({ maxBuffered: 2 });
  send(2, 3);
  expect(await send(4, 1, 4)).toEqual(["ERR_QUEUE_FULL", undefined, undefined]);
  expect(ran).toEqual([1, 2, 3, 4]);
});

test("an onGap that fails is reported and called again", async () => {
  const errors = [];
  const onGap = vi.fn().mockRejectedValueOnce("offline");
  const { sequencer, ran, send } = setUp({ onGap, onError: (error) => errors.push(error) });
  onGap.mockImplementation(([id]) => sequencer.skip(id));
  send(2);
  await vi.advanceTimersByTimeAsync(4000);
  expect([errors, ran]).toEqual([["offline"], [2]]);
});

test("close rejects what is buffered and what comes later, and stops the timer", async () => {
  const { sequencer, ran, send } = setUp();
  const buffered = send(2, 3);
  sequencer.close();
  expect([await buffered, await send(1)]).toEqual([["ERR_CLOSED", "ERR_CLOSED"], ["ERR_CLOSED"]]);
  expect([ran, vi.getTimerCount()]).toEqual([[], 0]);
});

test("callbacks that each send the next id do not grow the stack", () => {
  const { sequencer } = setUp();
  const send = (id) => void sequencer.run(id, () => id < 30_000 && send(id + 1));
  send(1);
  expect([sequencer.next, vi.getTimerCount()]).toEqual([30_001, 0]);
});

test("any arrival order, with duplicates and skips, calls back in order, once, as soon as it can", () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom("run", "run", "run", "skip"), fc.integer({ min: 1, max: 12 })),
    {
      size: "medium",
      maxLength: 50,
    },
  );
  const property = fc.property(steps, (list) => {
    const { sequencer, ran, send } = setUp();
    const fates = new Map();
    for (const [action, id] of list) {
      if (action === "run") send(id);
      else sequencer.skip(id);
      if (!fates.has(id)) fates.set(id, action);
      const due = [];
      for (let next = 1; fates.has(next); next++) if (fates.get(next) === "run") due.push(next);
      expect([ran, vi.getTimerCount()]).toEqual([due, Math.min(sequencer.buffered, 1)]);
    }
    sequencer.close();
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test("a buffered callback sees its own caller's AsyncLocalStorage", async () => {
  const { sequencer } = setUp();
  const request = new AsyncLocalStorage();
  const send = (id) => request.run(id, () => sequencer.run(id, () => request.getStore()));
  expect(await Promise.all([3, 2, 1].map(send))).toEqual([3, 2, 1]);
});

test("misuse throws by name", () => {
  expect(() => new Sequencer({})).toThrow(/^onGap must be a function/);
  expect(() => setUp({ gapTimeout: 0 })).toThrow(/^gapTimeout must/);
  expect(() => setUp({ first: 0.5 })).toThrow(/^first must/);
  expect(() => setUp({ maxBufferd: 1 })).toThrow(/no option "maxBufferd"/);
  expect(() => setUp().sequencer.run("1", () => {})).toThrow(/^id must be a safe integer; got "1"/);
  expect(() => setUp().sequencer.run(1)).toThrow(/^callback must be a function/);
});

test("skipTo in a loop passes 100,000 buffered ids in order, however far apart they are", async () => {
  const sequencer = new Sequencer({ onGap: () => {} });
  const ids = Array.from({ length: 100_000 }, (_, n) => (n + 1) * 1_000_000);
  const called = [];
  for (const id of ids.toReversed()) sequencer.run(id, () => called.push(id));
  for (const id of ids) sequencer.skipTo(id);
  expect(called).toEqual(ids);
});

test("a callback's thenable runs in its caller's context, and onGap in nobody's", async () => {
  const storage = new AsyncLocalStorage();
  const gaps = [];
  const sequencer = new Sequencer({ onGap: () => gaps.push(storage.getStore()), gapTimeout: 10 });
  // biome-ignore lint/suspicious/noThenProperty: it is meant to be a thenable
  const lazy = () => ({ then: (resolve) => resolve(storage.getStore()) });
  const second = storage.run("second", () => sequencer.run(2, lazy));
  await storage.run("clock", () => vi.advanceTimersByTimeAsync(10));
  const first = storage.run("first", () => sequencer.run(1, lazy));
  expect([await first, await second, gaps]).toEqual(["first", "second", [undefined]]);
});
