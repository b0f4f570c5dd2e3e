import { AsyncLocalStorage } from "node:async_hooks";
import { describe, expect, test } from "vitest";
import { Executor } from "../src/index.js";
import { collect, never, range } from "./support.js";

describe("AsyncLocalStorage", () => {
  const storage = new AsyncLocalStorage<number>();
  const read = async () => {
    const before = storage.getStore();
    await null;
    return before === storage.getStore() ? before : "changed";
  };

  test.each<[string, (executor: Executor) => Promise<unknown>]>([
    ["run", (executor) => executor.run(read)],
    ["a key", (executor) => executor.run(read, { key: "k" })],
    ["submit", (executor) => executor.submit(read).then(({ result }) => result)],
    ["map", (executor) => collect(executor.map(range(50), read)).then((all) => all[49])],
    ["a child", (executor) => executor.run((task) => task.run(read))],
    ["a parent after its child", (executor) => executor.run((task) => task.run(() => {}).then(read))],
    ["compose", (executor) => executor.compose(({ run }) => run(read).then(() => run(read)))],
    [
      "a retry",
      (executor) =>
        executor.run(({ attempt }) => (attempt === 1 ? Promise.reject() : read()), {
          retry: { attempts: 2, delay: 0 },
        }),
    ],
  ])("each task sees its submitter's value, or none: %s", async (_, submit) => {
    const executor = new Executor({ concurrency: 1, queueLimit: 1 });
    const all = [...[1, 2, 3].map((value) => storage.run(value, submit, executor)), submit(executor)];
    expect(await Promise.all(all)).toEqual([1, 2, 3, undefined]);
  });
});

test("a value that a task enters reaches neither its submitter nor the other tasks", async () => {
  const storage = new AsyncLocalStorage<string>();
  const executor = new Executor();
  const enter = () => {
    const before = storage.getStore();
    storage.enterWith("entered");
    return before;
  };
  const seen = await storage.run("outer", async () => [
    await executor.run(enter),
    ...(await collect(executor.map(range(2), enter))),
    storage.getStore(),
  ]);
  expect(seen).toEqual(Array(4).fill("outer"));
});

test("a map's inputs, and their clean-up, run in the context of the call to map", async () => {
  const storage = new AsyncLocalStorage<string>();
  const seen = new Set();
  function* inputs() {
    try {
      for (;;) yield seen.add(storage.getStore());
    } finally {
      seen.add(storage.getStore());
    }
  }
  const results = storage.run("maker", () => new Executor().map(inputs(), () => {}));
  await storage.run("consumer", () => results.next().then(() => results.return?.()));
  expect([...seen]).toEqual(["maker"]);
});

test("abort listeners run in their own task's or request's context, and idle listeners in no task's", async () => {
  const storage = new AsyncLocalStorage<string>();
  const seen: unknown[] = [];
  const note = () => seen.push(storage.getStore());
  const executor = new Executor().on("idle", note);
  const controller = new AbortController();
  const { signal } = controller;
  const listen = (own: { signal: AbortSignal }) =>
    new Promise((resolve) => own.signal.addEventListener("abort", () => resolve(note())));
  storage.run("task", () => executor.run(listen, { signal }).catch(() => {}));
  storage.run("request", () => executor.compose(listen, { signal }).catch(() => {}));
  storage.run("aborter", () => controller.abort());
  await executor.idle();
  expect(seen).toEqual(["task", "request", undefined]);
});

test("nothing internal can be reached from a task's context, a request or a map", async () => {
  const executor = new Executor();
  const task = await executor.run((context) => context);
  const request = await executor.compose((own) => own);
  for (const handed of [task, request, executor, executor.map([], never)])
    expect(Reflect.ownKeys(handed)).toEqual([]);
  expect(Object.getOwnPropertyNames(Object.getPrototypeOf(task)).sort().join(" ")).toBe(
    "attempt composition constructor map name onAbort priority run setTimeout signal used",
  );
});
