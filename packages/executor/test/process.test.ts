import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";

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

  test("tasks that fill every slot and await executor.run are named in a warning as it exits", async () => {
    const { stderr } = await node(`
      const executor = new Executor({ concurrency: 2 });
      for (const name of ["a", "b"]) executor.run(async () => { await null; await executor.run(() => {}); }, { name });`);
    expect(stderr).toMatch(/task "a", task "b" never finished.*use task\.run/);
  });

  test("a named limit's window and back-off keep it alive only while a task waits", async () => {
    const { stdout, stderr } = await node(`
      const executor = new Executor({ limits: { api: { rate: { limit: 1, interval: 3_600_000 } } } });
      executor.backOff("api", "late", 50);
      executor.backOff("api", "unused", 3_600_000);
      for (const api of ["early", "late"]) executor.run(() => console.log(api), { uses: { api } });`);
    expect([stdout, stderr]).toEqual(["early\nlate\n", ""]);
  });

  test("a map that asks for more than a default lane has is warned of, once", async () => {
    const { stderr } = await node(`
      for (const executor of [new Executor(), new Executor({ io: { concurrency: 2 } })])
        for (const concurrency of [2, 5000, 6000]) await executor.map([1], (n) => n, { concurrency }).toArray();`);
    expect(stderr.match(/Warning: .*/g)).toEqual([expect.stringContaining("{ io: { concurrency: 5000 } }")]);
  });

  test("a program that never calls compose or wrap turns on no AsyncLocalStorage", async () => {
    const { stdout } = await node(
      `
      const executor = new Executor();
      await executor.run((task) => task.run(() => executor.current));
      console.log(used);
      await executor.compose(() => {});
      console.log(used);`,
      `const { prototype } = process.getBuiltinModule("node:async_hooks").AsyncLocalStorage;
       let used = false;
       for (const name of ["run", "enterWith"]) {
         const method = prototype[name];
         prototype[name] = function (...args) { used = true; return method.apply(this, args); };
       }`,
    );
    expect(stdout).toBe("false\ntrue\n");
  });

  test("a task that a request ignores is not shed in silence", async () => {
    const script = `
      const executor = new Executor({ concurrency: 1, queueLimit: 0, overflow: "reject" });
      executor.run(() => {});
      executor.compose(({ run }) => void run(() => {}));`;
    await expect(node(script)).rejects.toThrow(/ERR_QUEUE_FULL/);
  });
});
