import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Executor } from "@dispatchq/executor";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { Threads } from "../src/index.js";
import { arrivals, fixture, open, outcome, setUp, shared } from "./set-up.js";

afterEach(() => void vi.useRealTimers());

test("a task that calls process.exit rejects with the code, and the next runs on a new thread", async () => {
  const { threads } = setUp();
  const [before, exited, after] = await Promise.all(
    [threads.run("where"), threads.run("act", "exit"), threads.run("where")].map(outcome),
  );
  expect(exited).toMatchObject({
    code: "ERR_THREAD_EXIT",
    exitCode: 3,
    message: expect.stringMatching(/code 3 .*"act"/),
  });
  expect(after.threadId).toBeGreaterThan(before.threadId);
  expect(threads.size).toBe(1);
});

test("an uncaught error or a full heap is the cause, and costs no task on another thread", async () => {
  const { threads } = setUp({ concurrency: 2 }, { resourceLimits: { maxOldGenerationSizeMb: 32 } });
  const gate = shared();
  const bystander = threads.run("meet", gate);
  const [crashed, hoarded] = await Promise.all(
    ["crash", "hoard"].map((step) => outcome(threads.run("act", step))),
  );
  expect(crashed).toMatchObject({ code: "ERR_THREAD_EXIT", cause: { message: "over quota" } });
  expect(hoarded).toMatchObject({ code: "ERR_THREAD_EXIT", cause: { code: "ERR_WORKER_OUT_OF_MEMORY" } });
  open(gate);
  expect(await bystander).toBeTypeOf("number");
});

test.each([true, false])(
  "what a task leaves behind is reported, and harms no later task (sent: %s)",
  async (sent) => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { threads } = setUp();
    const gate = shared();
    await threads.run("leaveTrap", gate);
    await arrivals(gate, 1);
    const early = sent ? threads.run("double", 1) : 2;
    open(gate);
    await vi.waitUntil(() => warn.mock.calls.length > 0, { timeout: 30_000 });
    expect([await early, await threads.run("double", 2)]).toEqual([2, 4]);
    expect(warn.mock.calls).toEqual([[expect.stringContaining("left behind")]]);
  },
);

test("a module that does not load fails each task with its own error", async () => {
  const { threads } = setUp({}, {}, "absent.js");
  const errors = await Promise.all([threads.run("a"), threads.run("b")].map(outcome));
  expect(errors).toMatchObject([{ code: "ERR_MODULE_NOT_FOUND" }, { code: "ERR_MODULE_NOT_FOUND" }]);
  expect(errors[0].stack).toMatch(/Cannot find module '.*absent.js'/);
  expect(errors[0].stack).not.toContain("data:");
});

test("no error from loading quotes the thread's own code", async () => {
  for (const module of ["node:absent", "other:absent", "data:text/javascript,import './near.js'"]) {
    await using threads = new Threads(new Executor(), module);
    const { stack } = await outcome(threads.run("a"));
    expect(stack.length).toBeLessThan(2000);
  }
});

test("an abort ends the thread, which keeps its key until it has stopped", async () => {
  const { executor, threads } = setUp();
  const [gate, controller] = [shared(), new AbortController()];
  const spinning = outcome(threads.run("spin", gate, { key: "k", signal: controller.signal }));
  const next = executor.run(() => Atomics.load(gate, 0), { key: "k" });
  await arrivals(gate, 1);
  controller.abort("stop");
  expect([await spinning, await threads.run("double", 2)]).toEqual(["stop", 4]);
  expect(await next).toBe(Atomics.load(gate, 0));
});

test("a timeout or an exit is retried on a new thread", async () => {
  const { threads } = setUp();
  await expect(threads.run("act", "hang", { timeout: 5 })).rejects.toMatchObject({ code: "ERR_TIMEOUT" });
  const step = { action: "exit", counter: shared(), times: 1 };
  expect(await threads.run("act", step, { retry: { attempts: 2, delay: 0 } })).toBe("recovered");
});

test("loading the module is not charged to the timeout, but has a limit too", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const gate = shared();
  const { threads } = setUp({}, { workerData: gate }, "gated.js");
  const [first, second] = [1, 2].map(() => outcome(threads.run("loaded", undefined, { timeout: 100 })));
  await vi.advanceTimersByTimeAsync(15_000);
  open(gate);
  expect([await first, await second]).toMatchObject([{ code: "ERR_TIMEOUT" }, true]);
});

test("a thread whose module hangs while loading is replaced, once its call has given up", async () => {
  const [gate, controller] = [shared(), new AbortController()];
  const { threads } = setUp({}, { workerData: gate }, "gated.js");
  const first = outcome(threads.run("loaded", undefined, { signal: controller.signal }));
  await arrivals(gate, 1);
  controller.abort("stop");
  expect([await first, await threads.run("loaded"), await threads.run("loaded")]).toEqual([
    "stop",
    true,
    true,
  ]);
  expect([Atomics.load(gate, 0), threads.size]).toEqual([2, 1]);
});

test("close lets accepted tasks finish, refuses new ones, ends the threads and leaves the executor open", async () => {
  const { executor, threads } = setUp();
  const accepted = [threads.run("double", 1), threads.run("double", 2)];
  const closing = threads.close();
  await expect(threads.run("double", 3)).rejects.toMatchObject({ code: "ERR_CLOSED" });
  await expect(threads.map("double", [3]).next()).rejects.toMatchObject({ code: "ERR_CLOSED" });
  await closing;
  expect([await Promise.all(accepted), threads.size, await executor.run(() => 5)]).toEqual([[2, 4], 0, 5]);
});

test("close does not wait for tasks that were cleared, refused or aborted", async () => {
  const { executor, threads } = setUp({ queueLimit: 1, overflow: "reject" });
  executor.pause();
  const all = [{}, {}, { signal: AbortSignal.abort({ code: "mine" }) }].map((options) =>
    outcome(threads.run("echo", 1, options)),
  );
  executor.clear();
  await threads.close();
  expect((await Promise.all(all)).map(({ code }) => code)).toEqual(["ERR_CLEARED", "ERR_QUEUE_FULL", "mine"]);
});

test.each(["threads", "executor"])(
  "a thread spins for ever: %s.close settles at its limit, naming the task",
  async (owner) => {
    const both = setUp();
    const gate = shared();
    const all = [both.threads.run("spin", gate, { name: "render 7" }), both.threads.run("double", 1)].map(
      outcome,
    );
    await arrivals(gate, 1);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const closed = vi.fn();
    both[owner].close({ timeout: 100 }).then(closed);
    await vi.advanceTimersByTimeAsync(99);
    expect(closed).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(closed).toHaveBeenCalled();
    vi.useRealTimers();
    expect(await Promise.all(all)).toMatchObject([
      { code: "ERR_CLOSED", message: expect.stringContaining("render 7") },
      { code: "ERR_CLOSED", message: expect.stringContaining("double") },
    ]);
    await vi.waitUntil(() => both.threads.size === 0, { timeout: 30_000 });
  },
);

test("busy threads keep the process alive, and idle ones do not", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [fileURLToPath(fixture("leave-open.js"))], {
    env: { ...process.env, FORCE_COLOR: "0" },
    timeout: 50_000,
  });
  expect(stdout).toBe("2\n4\nline 0\nline 1\nline 2\n");
});
