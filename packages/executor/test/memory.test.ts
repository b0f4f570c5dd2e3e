import { describe, expect, test } from "vitest";
import { type ChildOptions, Executor, type TaskContext } from "../src/index.js";
import { gate, range } from "./support.js";

const gc = globalThis.gc as () => void;
const turn = () => new Promise(setImmediate);

/** The megabytes that are still alive after a job, beyond those before it. */
async function growth(job: () => unknown) {
  gc();
  const before = process.memoryUsage().heapUsed;
  const kept = await job();
  await turn();
  gc();
  return { megabytes: (process.memoryUsage().heapUsed - before) / 1e6, kept };
}

describe("one task", () => {
  async function isCollected(reference: WeakRef<object>) {
    // A WeakRef keeps its target until the end of the turn that made it.
    await new Promise(setImmediate);
    gc();
    return reference.deref() === undefined;
  }

  function holding(submit: (fn: () => object) => Promise<unknown>) {
    const payload = {};
    submit(() => payload).catch(() => {});
    return new WeakRef(payload);
  }

  test("a task that has finished is let go, with its result", async () => {
    const executor = new Executor({ concurrency: 1 });
    const references = [undefined, undefined, "k"].map((key) => holding((fn) => executor.run(fn, { key })));
    await executor.idle();
    for (const reference of references) expect(await isCollected(reference)).toBe(true);
    expect(executor.stats().io.completed).toBe(3);
  });

  test("an aborted task's function is let go while the queue stands still", async () => {
    const executor = new Executor({ concurrency: 1 });
    const controller = new AbortController();
    const hold = gate();
    for (const _ of range(2)) executor.run(hold.wait);
    const reference = holding((fn) => executor.run(fn, { signal: controller.signal }));
    controller.abort("stop");
    expect(await isCollected(reference)).toBe(true);
    hold.open();
  });
});

describe("memory stays flat", () => {
  test("while 30,000 tasks are aborted between others that wait for a slot", async () => {
    const executor = new Executor({ concurrency: 1 }).on("cancel", () => {});
    const hold = gate();
    executor.run(hold.wait);
    const { megabytes } = await growth(async () => {
      for (const _ of range(30)) {
        const controller = new AbortController();
        executor.run(hold.wait);
        for (const _ of range(1000)) executor.run(() => {}, { signal: controller.signal });
        controller.abort("stop");
        await turn();
      }
    });
    hold.open();
    expect(megabytes).toBeLessThan(2);
  });

  test.each<[string, ChildOptions]>([
    ["a full cap", {}],
    ["a key", { key: "k" }],
    ["a cap and a named limit", { uses: { host: "a" } }],
  ])("while 30,000 tasks are aborted behind %s", async (_, options) => {
    const executor = new Executor({ limits: { host: { concurrency: 1 } } }).on("cancel", () => {});
    const hold = gate();
    const request = await executor.compose((own) => own, { concurrency: 1 });
    for (const _ of range(2)) request.run(hold.wait, options);
    const { megabytes } = await growth(async () => {
      for (const _ of range(30)) {
        const controller = new AbortController();
        for (const _ of range(1000)) request.run(() => {}, { ...options, signal: controller.signal });
        controller.abort("stop");
        await turn();
      }
    });
    hold.open();
    expect(megabytes).toBeLessThan(2);
  });

  test.each(["run", "compose"] as const)("while each task hands on to a successor, from %s", async (via) => {
    const executor = new Executor();
    const { signal } = new AbortController();
    const [reached, hold] = [gate(), gate()];
    const link = (left: number) => (task: TaskContext) => {
      if (left > 0) return void task.run(link(left - 1), { signal });
      reached.open();
      return hold.wait();
    };
    const { megabytes } = await growth(() => {
      if (via === "run") executor.run(link(30_000), { signal });
      else executor.compose(({ run }) => run(link(30_000)).then(hold.wait));
      return reached.wait();
    });
    hold.open();
    expect(megabytes).toBeLessThan(2);
  });

  test("while each request starts the next", async () => {
    const executor = new Executor();
    const [reached, hold] = [gate(), gate()];
    const link = (left: number) =>
      executor.compose(async () => {
        await executor.run(() => {});
        if (left > 0) return void link(left - 1);
        reached.open();
        await hold.wait();
      });
    const { megabytes } = await growth(() => link(20_000).then(reached.wait));
    hold.open();
    expect(megabytes).toBeLessThan(2);
  });

  test("while 50,000 keys of a named limit come and go", async () => {
    const executor = new Executor({ limits: { host: { concurrency: 1 } } });
    const results = executor.map(range(50_000), () => {}, { uses: (n) => ({ host: `host ${n}` }) });
    const { megabytes } = await growth(async () => {
      for await (const _ of results);
    });
    expect(megabytes).toBeLessThan(2);
  });
});

test.each<ChildOptions>([{ key: "k" }, { key: ["a", "b"], path: "/a/b" }])(
  "inspect takes a few hundred bytes a task, however many each waits for: %j",
  async (options) => {
    const executor = new Executor().on("cancel", () => {});
    executor.pause();
    for (const _ of range(20_000)) executor.run(() => {}, options);
    const { megabytes, kept } = await growth(() => executor.inspect());
    executor.clear();
    expect(kept).toHaveLength(20_000);
    expect(megabytes).toBeLessThan(5);
  },
);
