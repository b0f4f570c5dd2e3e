import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { arrivals, fixture, open, outcome, setUp, shared } from "./set-up.js";

test("minThreads start at once, and ready waits for the last to load, while the others work", async () => {
  const gate = shared();
  const { threads } = setUp({}, { minThreads: 2, workerData: gate }, "gated.js");
  expect(threads.size).toBe(2);
  const ready = vi.fn();
  const waiting = threads.ready().then(ready);
  await arrivals(gate, 2);
  expect(ready).not.toHaveBeenCalled();
  open(gate);
  await waiting;
  expect([await threads.run("loaded"), threads.size]).toEqual([true, 2]);
});

test("with no minThreads, ready resolves and starts nothing", async () => {
  const { threads } = setUp();
  await threads.ready();
  expect(threads.size).toBe(0);
});

test("more threads start as they are needed", async () => {
  const { threads } = setUp({ compute: { concurrency: 3 } }, { minThreads: 1 });
  const gate = shared();
  const all = Promise.all([1, 2, 3].map(() => threads.run("meet", gate)));
  await arrivals(gate, 3);
  open(gate);
  expect(new Set(await all).size).toBe(3);
});

test.for([
  ["exit", {}],
  ["hang", { timeout: 1 }],
])("a thread that a task ends by %s is replaced before the next needs it", async ([action, options]) => {
  const { executor, threads } = setUp({}, { minThreads: 2 });
  await threads.ready();
  await expect(threads.run("act", action, options)).rejects.toThrow();
  await executor.idle();
  expect(threads.size).toBe(2);
  await threads.ready();
  expect(await threads.run("double", 1)).toBe(2);
});

test("a module that does not load rejects ready, is not tried without end, and is tried again on request", async () => {
  const loads = shared().fill(2, 1);
  const { threads } = setUp({}, { minThreads: 2, workerData: loads }, "fail-first.js");
  await expect(threads.ready()).rejects.toThrow("not yet");
  await vi.waitUntil(() => threads.size === 0, { timeout: 30_000 });
  expect(loads[0]).toBe(2);
  await threads.ready();
  expect([loads[0], threads.size]).toEqual([4, 2]);
});

test("a task gets the error of a module that did not load, and the threads then stop trying", async () => {
  const { threads } = setUp({}, { minThreads: 2 }, "absent.js");
  await expect(threads.run("a")).rejects.toMatchObject({ code: "ERR_MODULE_NOT_FOUND" });
  await vi.waitUntil(() => threads.size === 0, { timeout: 30_000 });
});

test("in any mix of calls that succeed, die or are aborted, each gets its own outcome and the minimum returns", async () => {
  const CALLS = {
    ok: (threads) => threads.run("act", 7),
    mapped: async (threads) => (await threads.map("act", [1, 2, 7]).toArray()).at(-1),
    ERR_THREAD_EXIT: (threads) => threads.run("act", "exit"),
    ERR_TIMEOUT: (threads) => threads.run("act", "hang", { timeout: 1 }),
    aborted(threads) {
      const controller = new AbortController();
      setImmediate(() => controller.abort({ code: "aborted" }));
      return threads.run("act", "hang", { signal: controller.signal });
    },
  };
  const kinds = fc.array(fc.constantFrom(...Object.keys(CALLS)), { minLength: 3, maxLength: 6 });
  const property = fc.asyncProperty(kinds, fc.integer({ min: 1, max: 2 }), async (kinds, minThreads) => {
    const { executor, threads } = setUp({ compute: { concurrency: 3 } }, { minThreads, maxThreads: 2 });
    const ready = threads.ready();
    const outcomes = await Promise.all(kinds.map((kind) => CALLS[kind](threads).catch(({ code }) => code)));
    expect(outcomes).toEqual(kinds.map((kind) => (kind === "ok" || kind === "mapped" ? 7 : kind)));
    await Promise.all([ready, executor.idle().then(() => threads.ready())]);
    expect(threads.size).toBeOneOf([minThreads, 2]);
    await threads.close();
  });
  await fc.assert(property, { seed: 21, numRuns: 8 });
});

test("close rejects a ready that waits, and any later one, and replaces no thread", async () => {
  const { threads } = setUp({}, { minThreads: 1, workerData: shared() }, "gated.js");
  const waiting = outcome(threads.ready());
  await threads.close();
  const errors = [await waiting, await outcome(threads.ready())];
  expect([errors.map(({ code }) => code), threads.size]).toEqual([["ERR_CLOSED", "ERR_CLOSED"], 0]);
});

test("ready keeps the process alive, and threads that nobody waits for do not", async () => {
  const program = fileURLToPath(fixture("await-ready.js"));
  const { stdout } = await promisify(execFile)(process.execPath, [program], { timeout: 50_000 });
  expect(stdout).toBe("ready\n");
});

test.for([{ minThreads: -1 }, { minThreads: 1.5 }, { minThreads: 1e6 }, { minThreads: 3, maxThreads: 2 }])(
  "%j is refused by name",
  (options) => {
    expect(() => setUp({}, options)).toThrow(/^minThreads must be/);
  },
);
