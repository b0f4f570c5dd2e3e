import { AsyncLocalStorage } from "node:async_hooks";
import { expect, test, vi } from "vitest";
import { progress } from "../src/index.js";
import { open, range, setUp, shared } from "./set-up.js";

test("progress arrives while the export is still blocked, in the caller's context", async () => {
  const [gate, caller, seen] = [shared(), new AsyncLocalStorage(), []];
  const { threads } = setUp();
  await threads.run("double", 1);
  const onProgress = (value) => {
    seen.push([value, caller.getStore()]);
    open(gate);
  };
  await caller.run("mine", () => threads.run("report", { count: 1, gate }, { onProgress }));
  expect(seen).toEqual([[{ done: 0 }, "mine"]]);
});

test("every report arrives, as it was and in order, before the result", async () => {
  const seen = [];
  await setUp().threads.run("report", { count: 5000 }, { onProgress: ({ done }) => seen.push(done) });
  expect(seen).toEqual(range(5000));
});

test("progress that nobody asked for goes nowhere", async () => {
  const { threads } = setUp();
  const onProgress = vi.fn();
  progress("on the main thread");
  expect(await threads.run("report", { count: 3 })).toBe(3);
  await threads.run("leaveReporter", undefined, { onProgress });
  await threads.run("wakeReporter", undefined, { onProgress });
  expect(onProgress.mock.calls).toEqual([["mine"]]);
});

test("a value that cannot be copied throws in the export", async () => {
  const call = setUp().threads.run("act", "report a function", { onProgress() {} });
  await expect(call).rejects.toThrow(/^a progress value cannot be sent/);
});
