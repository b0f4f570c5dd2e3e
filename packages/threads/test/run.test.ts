import { AsyncLocalStorage } from "node:async_hooks";
import { getEventListeners } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { SHARE_ENV } from "node:worker_threads";
import { PermanentError, RetryAfterError } from "@dispatchq/core";
import { Executor } from "@dispatchq/executor";
import { expect, onTestFinished, test, vi } from "vitest";
import { Threads, transfer } from "../src/index.js";
import { arrivals, fixture, open, outcome, range, setUp, shared } from "./set-up.js";

test("runs an export on another thread, as a task of the compute lane", async () => {
  const { executor, threads } = setUp({}, { workerData: "settings" });
  expect(threads.size).toBe(0);
  expect(await threads.run("where")).toMatchObject({ isMainThread: false, workerData: "settings" });
  const values = [undefined, null, 1n, "text", new Map([[1, [2]]])];
  expect(await Promise.all(values.map((value) => threads.run("echo", value)))).toEqual(values);
  expect([executor.stats().compute.completed, executor.stats().io.submitted, threads.size]).toEqual([
    6, 0, 1,
  ]);
});

test("loads CommonJS, and a module named by its path", async () => {
  await using threads = new Threads(new Executor(), fileURLToPath(fixture("work.cjs")));
  expect(await threads.run("triple", 2)).toBe(6);
});

test("the oldest composition goes first, and each caller keeps its async context", async () => {
  const { executor, threads } = setUp();
  const [caller, order] = [new AsyncLocalStorage(), []];
  const run = async (composition) =>
    order.push([await threads.run("echo", composition, { composition }), caller.getStore()]);
  executor.pause();
  const all = [3, 1, 2].map((composition) => caller.run(composition, run, composition));
  expect(executor.inspect().map(({ name }) => name)).toEqual(["echo", "echo", "echo"]);
  executor.resume();
  await Promise.all(all);
  expect(order.flat()).toEqual([1, 1, 2, 2, 3, 3]);
});

test("has a thread for each slot, follows configure, and stops at maxThreads", async () => {
  const { executor, threads } = setUp({}, { maxThreads: 3 });
  const gate = shared();
  const all = range(6).map(() => threads.run("meet", gate));
  await arrivals(gate, 1);
  expect(threads.size).toBe(1);
  executor.configure({ concurrency: Infinity });
  await arrivals(gate, 3);
  open(gate);
  expect(new Set(await Promise.all(all)).size).toBe(3);
});

test("a top-level concurrency gives no more threads than the default, and compute can ask for more", async () => {
  const usual = new Executor().stats().compute.concurrency;
  const { executor, threads } = setUp({ concurrency: usual + 50 });
  const all = range(usual + 1).map(() => outcome(threads.run("act", "hang")));
  expect(threads.size).toBe(usual);
  executor.configure({ compute: { concurrency: usual + 51 } });
  all.push(outcome(threads.run("act", "hang")));
  expect(threads.size).toBeGreaterThan(usual);
  await threads.close({ timeout: 0 });
  await Promise.all(all);
});

test("calls that wait for a thread keep the lane's order, and their default timeout waits too", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const { threads } = setUp({ concurrency: 5, timeout: 100 }, { maxThreads: 1 });
  const [gate, order] = [shared(), []];
  const first = threads.run("meet", gate, { timeout: Infinity });
  const others = [{ composition: 9 }, { composition: 8 }, { priority: 1 }].map(async (options, n) =>
    order.push(await threads.run("echo", n, options)),
  );
  await vi.advanceTimersByTimeAsync(60_000);
  open(gate);
  await Promise.all([first, ...others]);
  expect(order).toEqual([2, 1, 0]);
});

test("calls inside a compose join it", async () => {
  const { executor, threads } = setUp();
  const compositions = [];
  executor.on("start", ({ composition }) => compositions.push(composition));
  const body = async () => [await threads.run("double", 1), await threads.map("double", [2]).toArray()];
  expect(await executor.compose(body, { composition: 7 })).toEqual([2, [4]]);
  expect(compositions).toEqual([7, 7]);
});

test("runs under a task or a compose, which may finish after the executor has closed", async () => {
  const { executor, threads } = setUp();
  const child = executor.run((parent) => threads.run("double", 1, { parent }), { lane: "compute" });
  const steps = executor.compose(async (parent) => {
    return threads.run("double", await threads.run("double", 2, { parent }), { parent });
  });
  await executor.close();
  expect([await child, await steps]).toEqual([2, 8]);
});

test("transfers marked inputs and results, and copies a view of a buffer that others share", async () => {
  const { threads } = setUp();
  const [whole, part] = [new Uint8Array(4), new Uint8Array(4).subarray(2)];
  expect([...(await threads.run("fill", transfer(whole)))]).toEqual([7, 7, 7, 7]);
  expect([...(await threads.run("fill", transfer(part)))]).toEqual([7, 7]);
  expect([whole.length, [...part]]).toEqual([0, [0, 0]]);
  expect([(await threads.run("lend")).kept.length, await threads.run("keptLength")]).toEqual([8, 0]);
});

test.for([
  ["an object", [0]],
  ["a small view", new Uint8Array(1)],
  ["a large view", new Uint8Array(100_000)],
])("%s arrives as it was at the call, though its caller reuses it", async ([, reused]) => {
  const { threads } = setUp();
  const calls = range(3).map((n) => threads.run("echo", reused.fill(n)));
  expect((await Promise.all(calls)).map((echoed) => echoed[0])).toEqual([0, 1, 2]);
});

test.for(["its own", "the executor's"])("%s retry sends a large input again", async (whose) => {
  const retry = { attempts: 2, delay: 0 };
  const { executor, threads } = setUp(whose === "its own" ? {} : { retry });
  const errors = [];
  executor.on("retry", ({ error }) => errors.push(error));
  const error = await outcome(
    threads.run("missing", new Uint8Array(100_000), whose === "its own" ? { retry } : {}),
  );
  expect(errors.map(({ message }) => message)).toEqual([error.message]);
});

test("an error keeps its kind, name, code, cause and stack", async () => {
  const error = await outcome(setUp().threads.run("act", "throw"));
  expect(error).toMatchObject({ name: "QuotaError", code: "E_QUOTA", message: "over quota", cause: "full" });
  expect([error instanceof Error, error.stack]).toEqual([true, expect.stringContaining("work.js")]);
});

test("errors inside an error keep their classes and fields, even in a cycle", async () => {
  const error = await outcome(setUp().threads.run("act", "throw nested"));
  const [refused, quota] = error.cause.errors;
  expect([error, error.cause, quota].map((each) => each.constructor)).toEqual([
    TypeError,
    AggregateError,
    RangeError,
  ]);
  expect([refused.code, refused.port, quota.name, quota.code]).toEqual([
    "ECONNREFUSED",
    5432,
    "QuotaError",
    "E_QUOTA",
  ]);
  expect([refused.cause === error, error.details.refused === refused]).toEqual([true, true]);
  expect(Object.keys(error)).toEqual(["details"]);
});

test("an export can refuse a retry, by a subclass too, or put it off", async () => {
  const { executor, threads } = setUp();
  const delays = [];
  executor.on("retry", ({ delay }) => delays.push(delay));
  const retry = { attempts: 2, delay: 0 };
  const [gone, later] = await Promise.all(
    ["throw permanent", "throw retry after"].map((step) => outcome(threads.run("act", step, { retry }))),
  );
  expect([gone instanceof PermanentError, gone.name, later instanceof RetryAfterError]).toEqual([
    true,
    "GoneError",
    true,
  ]);
  expect(delays).toEqual([7]);
});

test("takes the longest timeout, onEnd, and a shared environment", async () => {
  vi.stubEnv("DISPATCHQ_TEST", "before");
  const { executor, threads } = setUp({}, { env: SHARE_ENV });
  const onEnd = vi.fn();
  await threads.run("setEnv", { DISPATCHQ_TEST: "after" }, { timeout: 2 ** 31 - 1, onEnd });
  await executor.idle();
  expect([process.env.DISPATCHQ_TEST, onEnd.mock.calls.length]).toEqual(["after", 1]);
});

test("no bad input, result or error costs the thread", async () => {
  const { threads } = setUp();
  const before = await threads.run("where");
  await expect(threads.run("act", "throw null")).rejects.toBeNull();
  await expect(threads.run("act", "throw a DOMException")).rejects.toMatchObject({ name: "AbortError" });
  await expect(threads.run("act", "throw a function")).rejects.toThrow(/threw a value that cannot be copied/);
  for (const step of ["return a function", "return a bad transfer", "return a deep list"]) {
    await expect(threads.run("act", step)).rejects.toThrow(/^the result of "act" cannot be sent/);
  }
  await expect(threads.run("echo", () => {})).rejects.toThrow(/^the input of "echo" cannot be sent/);
  for (const name of ["dubble", "notAFunction", "toString"]) {
    await expect(threads.run(name)).rejects.toThrow(
      new RegExp(`exports no function "${name}"; it exports .*double`),
    );
  }
  expect(await threads.run("where")).toEqual(before);
});

test("a signal that never aborts keeps no listener", async () => {
  const { threads } = setUp();
  const { signal } = new AbortController();
  await Promise.all(range(50).map((n) => threads.run("double", n, { signal })));
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("misuse throws by name, and starts nothing", async () => {
  const { executor, threads } = setUp();
  expect(() => new Threads({}, fixture("work.js"))).toThrow(/^executor must be an Executor/);
  expect(() => new Threads(executor, "./work.js")).toThrow(/^module must be an absolute path or a URL/);
  expect(() => setUp({}, { maxThreads: 0 })).toThrow(/^maxThreads must/);
  expect(() => setUp({}, { workerData: () => {} })).toThrow(/^workerData must/);
  expect(() => threads.run(7)).toThrow(/^the export's name must be a string/);
  expect(() => threads.run("echo", 1, { lane: "io" })).toThrow(/has no option "lane"/);
  expect(() => threads.run("echo", 1, { timeout: -1 })).toThrow(/^timeout must/);
  expect(() => threads.run("echo", 1, { onProgress: 1 })).toThrow(/^onProgress must/);
  expect(() => threads.run("echo", 1, { signal: 1 })).toThrow(/^signal must/);
  expect(() => threads.run("echo", 1, { parent: 1 })).toThrow(/^parent must/);
  expect(() => threads.run("echo", transfer(new ArrayBuffer(1)), { retry: { attempts: 2 } })).toThrow(
    /^retry cannot/,
  );
  expect(() => threads.map("echo", 5)).toThrow(/^inputs must be an iterable/);
  expect(() => threads.map("echo", [], { maxBatch: 0 })).toThrow(/^maxBatch must/);
  expect(() => threads.map("echo", [], { key: {} })).toThrow(/^key must/);
  expect(() => threads.close({ timeout: "1s" })).toThrow(/^timeout must/);
  expect(() => transfer("text")).toThrow(/^the value to transfer must be an object/);
  await threads.close();
  expect(executor.stats().compute.submitted).toBe(0);
});

test("an executor from a second copy of its package is refused, with the cure", () => {
  const other = createRequire(import.meta.url)("../../executor/dist/index.cjs");
  expect(() => new Threads(new other.Executor(), fixture("work.js"))).toThrow(
    /two copies of @dispatchq\/executor.*npm ls/,
  );
});
