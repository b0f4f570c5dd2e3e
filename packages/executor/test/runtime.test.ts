import { AsyncLocalStorage } from "node:async_hooks";
import { execFile } from "node:child_process";
import { stat } from "node:fs/promises";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { Executor } from "../src/index.js";
import { collect, gate, range, sleep } from "./support.js";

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

describe("many synchronous tasks", () => {
  test.each([undefined, "one key"])(
    "100,000 that were queued while paused run in order; key %s",
    async (key) => {
      const executor = new Executor({ concurrency: 4 });
      let next = 0;
      executor.pause();
      for (let n = 0; n < 100_000; n++) executor.run(() => next === n && next++, { key });
      await executor.close();
      expect(next).toBe(100_000);
    },
  );

  test("tasks that each submit the next, with slots to spare, do not overflow the stack", async () => {
    const executor = new Executor({ concurrency: Infinity });
    const chain = (left: number) => void (left > 0 && executor.run(() => chain(left - 1)));
    chain(50_000);
    await executor.idle();
    expect(executor.stats().io.completed).toBe(50_000);
  });
});

describe("timers and IO get their turn", () => {
  test.each<[string, (executor: Executor, goOn: () => boolean) => unknown]>([
    [
      "a task that resubmits itself",
      (executor, goOn) => {
        const again = () => void (goOn() && executor.run(again));
        again();
        return executor.idle();
      },
    ],
    [
      "a loop that awaits each task, with no queue to overflow into",
      async (executor, goOn) => {
        executor.configure({ queueLimit: 0, overflow: "reject" });
        while (goOn()) await executor.run(() => {});
      },
    ],
    [
      "a map",
      async (executor, goOn) => {
        const inputs = { [Symbol.iterator]: () => ({ next: () => ({ value: 0, done: !goOn() }) }) };
        for await (const _ of executor.map(inputs, () => {}));
      },
    ],
  ])("beside %s", async (_, spin) => {
    let waiting = true;
    let spins = 0;
    Promise.all([sleep(10), stat(".")]).then(() => (waiting = false));
    await spin(new Executor({ concurrency: 1 }), () => waiting && ++spins < 20_000_000);
    expect(waiting).toBe(false);
  });
});

describe("memory", () => {
  async function isCollected(reference: WeakRef<object>) {
    // A WeakRef keeps its target until the end of the turn that made it.
    await new Promise(setImmediate);
    (globalThis.gc as () => void)();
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

describe("in a process of its own", () => {
  const entry = new URL("../dist/index.js", import.meta.url).href;
  const node = (script: string, before = "") =>
    promisify(execFile)(
      process.execPath,
      ["--input-type=module", "-e", `${before}; const { Executor } = await import("${entry}"); ${script}`],
      { timeout: 30_000 },
    );

  test("an error listener hears once of a failure whose promise is ignored, and the process lives", async () => {
    const { stdout, stderr } = await node(`
      const executor = new Executor({ concurrency: 1 });
      for (const n of [1, 2]) executor.run(() => { throw n; });
      executor.on("error", ({ error }) => console.log("heard", error));
      await executor.submit(() => { throw 3; });`);
    expect([stdout, stderr]).toEqual(["heard 1\nheard 2\nheard 3\n", ""]);
  });

  test("without one, an ignored failure is an unhandled rejection", async () => {
    await expect(
      node(`new Executor().on("settle", () => {}).run(() => { throw new Error("nobody heard"); })`),
    ).rejects.toThrow(/Error: nobody heard/);
  });

  test.each(["compose", "run"])("the owner in %s may await a failure late, or fail first", async (method) => {
    const { stdout, stderr } = await node(`
      const executor = new Executor();
      const turns = async () => { for (let i = 0; i < 3; i++) await new Promise(setImmediate); };
      for (const first of [turns, () => turns().then(() => Promise.reject("A"))]) {
        await executor.${method}(async ({ run }) => {
          const [a, b] = [run(first), run(() => Promise.reject("B"))];
          await a;
          await run(turns);
          try { await b; } catch (error) { console.log("owner", error); }
        }).catch((error) => console.log("caller", error));
      }`);
    expect([stdout, stderr]).toEqual(["owner B\ncaller A\n", ""]);
  });

  test.each(["compose", "run"])(
    "a failure that the owner in %s never awaits is unhandled",
    async (method) => {
      const script = `new Executor().${method}(async ({ run }) => {
      run(() => { throw new Error("nobody heard"); });
      await run(() => new Promise(setImmediate));
    })`;
      await expect(node(script)).rejects.toThrow(/Error: nobody heard/);
    },
  );

  test("so is one that a body which never ends has let go of", async () => {
    const script = `
      (await import("node:v8")).setFlagsFromString("--expose-gc");
      const gc = (await import("node:vm")).runInNewContext("gc");
      new Executor().compose(async ({ run }) => {
        (() => void run(() => { throw new Error("nobody heard"); }))();
        for (let i = 0; i < 200; i++) await run(() => new Promise(setImmediate).then(() => gc()));
        process.exit(0);
      })`;
    await expect(node(script)).rejects.toThrow(/Error: nobody heard/);
  });

  test("a listener or abort callback that throws is uncaught, and harms no task", async () => {
    const { stdout } = await node(`
      process.on("uncaughtException", (error) => console.log("uncaught", error));
      const executor = new Executor().on("start", () => { throw "listener"; });
      await executor.run((task) => { task.onAbort(() => { throw "callback"; }); throw "task"; }).catch(() => {});
      console.log(executor.stats().io.failed);`);
    expect(stdout).toBe("uncaught listener\nuncaught callback\n1\n");
  });

  test("no timer keeps it alive after the work has ended", async () => {
    const { stdout } = await node(`
      const hour = 3_600_000;
      const executor = new Executor({ rate: { limit: 1, interval: hour } }).on("error", () => {});
      executor.run(() => { throw 1; }, { timeout: hour, retry: { attempts: 2, delay: hour } });
      executor.run(() => {}, { waitTimeout: hour });
      await new Promise(setImmediate);
      console.log(executor.clear());
      await executor.close({ timeout: hour });`);
    expect(stdout).toBe("2\n");
  });

  test("with a browser's globals it counts cores by navigator, and still lets timers in", async () => {
    const { stdout } = await node(
      `const executor = new Executor();
       let waiting = true;
       setTimeout(() => (waiting = false), 20);
       while (waiting) await executor.run(() => {});
       console.log(executor.stats().io.concurrency);`,
      `delete process.getBuiltinModule; delete globalThis.setImmediate;
       Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: 8 } })`,
    );
    expect(stdout).toBe("12\n");
  });
});
