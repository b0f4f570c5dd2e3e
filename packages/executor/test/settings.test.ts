import os from "node:os";
import { afterEach, describe, expect, test, vi } from "vitest";
import { checkTaskOptions, Executor } from "../src/index.js";
import { advance, finish, logger, range, useFakeTimers } from "./support.js";

useFakeTimers();
afterEach(() => void vi.restoreAllMocks());

describe("sizing", () => {
  test.each([
    [8, { coresFactor: 2, additional: 45 }, 61],
    [8, undefined, 12],
    [3, { coresFactor: 0.5 }, 2],
    [50, { coresFactor: 1.1 }, 55],
    [1, { coresFactor: 1, additional: -1 }, 1],
    [8, 5, 5],
    [8, Infinity, Infinity],
  ])("%i cores and %j give %d slots, and twenty times as much room", (cores, concurrency, slots) => {
    vi.spyOn(os, "availableParallelism").mockReturnValue(cores);
    const { io, compute } = new Executor({ concurrency }).stats();
    expect(io).toMatchObject({ concurrency: slots, queueLimit: 20 * slots });
    expect(compute).toEqual(io);
  });

  test("a lane overrides the shared settings, and fills its own slots", async () => {
    const executor = new Executor({ concurrency: 3, queueLimit: 7, compute: { concurrency: 1 } });
    const { task } = logger();
    for (const lane of ["io", "compute"] as const) for (const n of range(5)) executor.run(task(n), { lane });
    expect(executor.stats()).toMatchObject({
      io: { running: 3, queued: 2, queueLimit: 7 },
      compute: { running: 1, queued: 4, queueLimit: 7 },
    });
    await finish();
  });
});

describe("configure", () => {
  test("more slots are used at once, and fewer stop no running task", async () => {
    const executor = new Executor({ concurrency: 1 });
    const { task } = logger();
    for (const n of range(9)) executor.run(task(n));
    executor.configure({ concurrency: 4 });
    expect(executor.stats().io).toMatchObject({ running: 4, queueLimit: 80 });
    executor.configure({ concurrency: 2 });
    expect(executor.stats().io.running).toBe(4);
    await advance(10);
    expect(executor.stats().io).toMatchObject({ running: 2, completed: 4 });
    await finish();
  });

  test("keeps what is not named, and undefined restores a default", () => {
    const executor = new Executor({ concurrency: 2, queueLimit: 5, compute: { concurrency: 9 } });
    executor.configure({ concurrency: 3, compute: { queueLimit: 1 } });
    expect(executor.stats()).toMatchObject({
      io: { concurrency: 3, queueLimit: 5 },
      compute: { concurrency: 9, queueLimit: 1 },
    });
    executor.configure({ queueLimit: undefined, compute: undefined });
    expect(executor.stats().compute).toMatchObject({ concurrency: 3, queueLimit: 60 });
  });

  test("a bad change leaves every setting as it was", () => {
    const executor = new Executor({ concurrency: 2 });
    expect(() => executor.configure({ concurrency: 5, io: { queueLimit: -1 } })).toThrow("io.queueLimit");
    executor.configure({});
    expect(executor.stats().compute.concurrency).toBe(2);
  });

  test("an options object that is changed afterwards changes nothing", () => {
    const options = { io: { concurrency: 2 } };
    const executor = new Executor(options);
    options.io.concurrency = -1;
    executor.configure({});
    expect(executor.stats().io.concurrency).toBe(2);
  });
});

describe("a bad argument throws at once, by name", () => {
  test.each([
    [{ concurrency: 0 }, RangeError, "concurrency"],
    [{ concurrency: 1.5 }, RangeError, "concurrency"],
    [{ concurrency: "4" }, TypeError, "concurrency"],
    [{ concurrency: null }, TypeError, "concurrency"],
    [{ concurrency: { coresFactor: -1 } }, RangeError, "concurrency.coresFactor"],
    [{ concurrency: { coresFactor: 0 } }, RangeError, "concurrency.additional"],
    [{ concurrency: { coresFactor: 1, additional: 0.5 } }, RangeError, "concurrency.additional"],
    [{ queueLimit: Number.NaN }, RangeError, "queueLimit"],
    [{ overflow: "drop" }, RangeError, "overflow"],
    [{ order: "lifo" }, RangeError, "order"],
    [{ rate: { limit: 0, interval: 1 } }, RangeError, "rate.limit"],
    [{ rate: { limit: 1 } }, TypeError, "rate.interval"],
    [{ compute: { concurrency: -1 } }, RangeError, "compute.concurrency"],
    [{ io: 4 }, TypeError, "io"],
    [{ timeout: -1 }, RangeError, "timeout"],
    [{ retry: { attempts: 0 } }, RangeError, "retry.attempts"],
    [{ limits: { host: 2 } }, TypeError, "limits.host"],
    [{ limits: { host: { concurrency: 0 } } }, RangeError, "limits.host.concurrency"],
    [{ limits: { host: { rate: { limit: 1 } } } }, TypeError, "limits.host.rate.interval"],
    [{ io: { limits: {} } }, TypeError, "limits"],
    [{ backend: {} }, TypeError, "backend"],
    [{ concurency: 4 }, TypeError, "concurency"],
  ])("new Executor(%j)", (options, type, name) => {
    expect(() => new Executor(options as never)).toThrow(type);
    expect(() => new Executor(options as never)).toThrow(name);
  });

  test.each([
    [{ lane: "gpu" }, "lane"],
    [{ composition: 1.5 }, "composition"],
    [{ name: 7 }, "name"],
    [{ signal: {} }, "signal"],
    [{ timeout: -1 }, "timeout"],
    [{ timeout: 2 ** 31 }, "timeout"],
    [{ waitTimeout: "1s" }, "waitTimeout"],
    [{ retry: 3 }, "retry"],
    [{ retry: { attempts: 0 } }, "retry.attempts"],
    [{ key: {} }, "key"],
    [{ key: "held", path: 7 }, "path"],
    [{ path: "/a".repeat(100_000) }, "path"],
    [{ priority: Number.NaN }, "priority"],
    [{ priority: "high" }, "priority"],
    [{ readKey: {} }, "readKey"],
    [{ readPath: [7] }, "readPath"],
    [{ uses: { host: 2 } }, "uses.host"],
    [{ uses: { host: { amount: -1 } } }, "uses.host.amount"],
    [{ uses: { host: { keys: "a" } } }, "keys"],
    [{ uses: { host: { key: null } } }, "host"],
    [{ weight: 1 }, "weight"],
    [null, "options"],
  ])("task option %#, of %2$s", (options, name) => {
    const executor = new Executor();
    const fn = vi.fn();
    expect(() => executor.run(fn, options as never)).toThrow(name);
    expect(() => executor.submit(fn, options as never)).toThrow(name);
    expect(() => executor.map([1], fn, options as never)).toThrow(name);
    expect(() => checkTaskOptions(options as never)).toThrow(name);
    expect(fn).not.toHaveBeenCalled();
    expect(executor.stats().io.submitted).toBe(0);
    executor.run(fn, { key: "held" });
    expect(fn).toHaveBeenCalled();
  });

  test("of the other methods", async () => {
    const executor = new Executor();
    expect(() => executor.run(Promise.resolve() as never)).toThrow("task must be a function");
    expect(() => executor.map(7 as never, () => {})).toThrow("inputs");
    expect(() => executor.compose(() => {}, { concurrency: 0 })).toThrow("concurrency");
    expect(() => executor.close({ timeout: -1 })).toThrow("timeout");
    expect(() => executor.inspect({ limit: -1 })).toThrow("limit");
    expect(() => executor.configure({ backend: undefined } as never)).toThrow("backend");
    expect(() => executor.on("done" as never, () => {})).toThrow("event");
    await expect(executor.run((task) => task.run(() => {}, { composition: 1 } as never))).rejects.toThrow(
      "composition",
    );
    expect(executor.closed).toBe(false);
  });

  test("plain tasks still run after one with the last safe integer as its composition", async () => {
    const executor = new Executor();
    await executor.run(() => {}, { composition: Number.MAX_SAFE_INTEGER });
    expect(await Promise.all([1, 2].map((n) => executor.run(() => n)))).toEqual([1, 2]);
  });
});
