import { twoLevel } from "@dispatchq/two-level";
import fc from "fast-check";
import PQueue from "p-queue";
import { describe, expect, it } from "vitest";
import { queueClass } from "../src/p-queue/index.js";
import { hosts } from "./p-queues.js";

function pausedQueue({ PQueue: Host = PQueue, backend }) {
  const queue = new Host({ concurrency: 1, autoStart: false, queueClass: queueClass(backend) });
  const started = [];
  const add = (name, options) => queue.add(() => void started.push(name), options);
  const drain = async () => {
    await queue.start().onIdle();
    return started;
  };
  return { queue, add, drain };
}

describe.each(hosts)("p-queue $version on $name", (host) => {
  it("starts tasks by priority, then composition, then arrival", async () => {
    const composition = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.maxSafeInteger());
    const tasks = fc.array(fc.record({ priority: fc.constantFrom(-1, 0, 0.5), composition }), {
      size: "medium",
    });
    const property = fc.asyncProperty(tasks, async (options) => {
      const { add, drain } = pausedQueue(host);
      for (const each of options) add(each, each);
      const sorted = options.toSorted((a, b) => b.priority - a.priority || a.composition - b.composition);
      expect((await drain()).map((each) => options.indexOf(each))).toEqual(
        sorted.map((each) => options.indexOf(each)),
      );
    });
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });

  it("runs a task without a composition after those seen before it, and before later ones", async () => {
    const { add, drain } = pausedQueue(host);
    add("seven", { composition: 7 });
    for (const name of ["x", "y", "z"]) add(name);
    add("eight", { composition: 8 });
    add("seven again", { composition: 7 });
    expect(await drain()).toEqual(["seven", "seven again", "x", "y", "z", "eight"]);
  });

  it("still accepts tasks without a composition after the largest one", async () => {
    const { add, drain } = pausedQueue(host);
    add("largest", { composition: Number.MAX_SAFE_INTEGER });
    add("none");
    expect(await drain()).toEqual(["largest", "none"]);
  });

  it("keeps a task's composition when its priority changes", async () => {
    const { queue, add, drain } = pausedQueue(host);
    add("young", { priority: 1, composition: 9 });
    add("old", { priority: 1, composition: 1 });
    add("moved", { id: "moved", composition: 1 });
    queue.setPriority("moved", 1);
    expect(await drain()).toEqual(["old", "moved", "young"]);
  });

  it("gives a reused id's new priority to the task that would start first", async () => {
    const { queue, add, drain } = pausedQueue(host);
    add("young", { id: "same", composition: 2 });
    add("old", { id: "same", composition: 1 });
    queue.setPriority("same", -1);
    expect(await drain()).toEqual(["young", "old"]);
  });

  it("removes the aborted task, not another with its id", async () => {
    const { queue, add, drain } = pausedQueue(host);
    const controller = new AbortController();
    add("kept", { id: "same" });
    const aborted = add("aborted", { id: "same", signal: controller.signal });
    controller.abort("stop");
    await expect(aborted).rejects.toBe("stop");
    expect(queue.size).toBe(1);
    expect(await drain()).toEqual(["kept"]);
  });

  it("counts tasks by composition", () => {
    const { queue, add } = pausedQueue(host);
    add("a", { composition: 1 });
    add("b", { composition: 1, priority: 3 });
    add("c");
    expect(queue.sizeBy({ composition: 1 })).toBe(2);
    expect(queue.sizeBy({ composition: 1, priority: 3 })).toBe(1);
    expect(queue.sizeBy({ composition: 2 })).toBe(0);
  });

  it("accepts infinite priorities, as p-queue does", async () => {
    const { add, drain } = pausedQueue(host);
    for (const priority of [-Infinity, 0, Infinity]) add(priority, { priority });
    expect(await drain()).toEqual([Infinity, 0, -Infinity]);
  });

  it.each([
    [{ priority: Number.NaN }, new RangeError("priority must be a number other than NaN; got NaN")],
    [{ priority: "1" }, new TypeError('priority must be a number other than NaN; got "1"')],
    [{ composition: 1.5 }, new RangeError("composition must be a safe integer; got 1.5")],
    [{ composition: 2 ** 53 }, new RangeError("composition must be a safe integer; got 9007199254740992")],
    [{ composition: null }, new TypeError("composition must be a safe integer; got null")],
  ])("rejects add with %o, and keeps working", async (options, error) => {
    const { queue, add, drain } = pausedQueue(host);
    add("before");
    await expect(add("bad", options)).rejects.toThrow(
      host.version > 9 && "priority" in options ? "`priority`" : error,
    );
    add("after");
    expect(queue.size).toBe(2);
    expect(await drain()).toEqual(["before", "after"]);
  });
});

describe("queueClass", () => {
  it("refuses a backend that is not a factory", () => {
    expect(() => queueClass(twoLevel())).toThrow(new TypeError("backend must be a function; got an object"));
  });

  it("gives each PQueue a queue of its own", () => {
    const options = { autoStart: false, queueClass: queueClass(twoLevel) };
    const [first, second] = [new PQueue(options), new PQueue(options)];
    first.add(() => {});
    expect([first.size, second.size]).toEqual([1, 0]);
  });

  it("removes by id alone where no task has a signal", () => {
    const queue = new (queueClass(twoLevel))();
    const [a, b] = [async () => "a", async () => "b"];
    queue.enqueue(a, { id: "a" });
    queue.enqueue(b, { id: "b" });
    queue.remove("a");
    queue.remove("unknown");
    expect([queue.dequeue(), queue.dequeue()]).toEqual([b, undefined]);
  });

  it("keeps nothing of priorities that are no longer used", () => {
    const { queue, add } = pausedQueue({ backend: twoLevel });
    const ids = Array.from({ length: 20 }, (_, id) => String(id));
    for (const id of ids) add(id, { id });
    globalThis.gc();
    const before = process.memoryUsage().heapUsed;
    for (let priority = 1; priority <= 5000; priority++)
      for (const id of ids) queue.setPriority(id, priority);
    globalThis.gc();
    expect(process.memoryUsage().heapUsed - before).toBeLessThan(2e6);
    expect(queue.sizeBy({ priority: 5000 })).toBe(20);
  });
});
