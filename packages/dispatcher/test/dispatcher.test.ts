import { getEventListeners } from "node:events";
import { twoLevel } from "@dispatchq/two-level";
import { describe, expect, test } from "vitest";
import { Dispatcher } from "../src/index.js";

const io = { lane: "io" };
const closed = expect.objectContaining({ code: "ERR_CLOSED" });

describe("compositions", () => {
  test("a handle keeps its age across lanes and while it has no task", () => {
    const dispatcher = new Dispatcher();
    const old = dispatcher.open();
    old.push("fetch", io);
    dispatcher.take(io);
    dispatcher.push("young", { lane: "compute" });
    old.push("parse", { lane: "compute" });
    expect(dispatcher.takeMany(2, { lane: "compute" })).toEqual(["parse", "young"]);
  });

  test("an automatic number ties with the caller's, and neither cancels the other", () => {
    const dispatcher = new Dispatcher();
    dispatcher.push("seven", { ...io, composition: 7 });
    const request = dispatcher.open();
    dispatcher.push("a", { ...io, composition: 8 });
    request.push("b", io);
    dispatcher.push("c", { ...io, composition: 8 });
    request.push("d", io);
    expect(dispatcher.takeMany(3, io)).toEqual(["seven", "a", "b"]);
    expect(dispatcher.removeComposition(8)).toEqual(["c"]);
    expect(request.cancel()).toEqual(["d"]);
    expect(() => request.push("late", io)).toThrow(closed);
  });

  test.each([0, 1, 1000])(
    "automatic compositions keep their ages after the last safe integer less %i",
    (less) => {
      const dispatcher = new Dispatcher();
      dispatcher.push("last", { ...io, composition: Number.MAX_SAFE_INTEGER - less });
      const [older, cancelled] = [dispatcher.open(), dispatcher.open()];
      const tasks = Array.from({ length: 2000 }, (_, task) => task);
      for (const task of tasks) dispatcher.push(task, io);
      cancelled.push("cancelled", io);
      older.push("older", io);
      expect(cancelled.cancel()).toEqual(["cancelled"]);
      expect(dispatcher.close()).toEqual(["older", ...tasks, "last"]);
    },
  );
});

describe("priority", () => {
  test("it outranks age and prefer", () => {
    const dispatcher = new Dispatcher();
    dispatcher.push("old and near", { ...io, composition: 1, locality: "near" });
    dispatcher.open().push("urgent", { ...io, priority: 0.5, locality: "far" });
    expect(dispatcher.takeMany(2, { ...io, prefer: "near" })).toEqual(["urgent", "old and near"]);
  });

  test("a fair order takes turns within each, and a turn at one costs none at another", () => {
    const dispatcher = new Dispatcher({ order: "fair" });
    for (const name of ["a1", "a2", "b1", "b2"])
      dispatcher.push(name, { ...io, composition: name < "b" ? 2 : 1 });
    dispatcher.push("urgent a", { ...io, composition: 2, priority: 1 });
    expect(dispatcher.close()).toEqual(["urgent a", "a1", "b1", "a2", "b2"]);
  });
});

describe("reservations", () => {
  test.each(["oldest-first", "fair", "fifo"])(
    "in %s order, a task that is given back keeps its place",
    (order) => {
      const dispatcher = new Dispatcher({ order });
      const options = { ...io, composition: 7 };
      dispatcher.push("before", options);
      const reservation = dispatcher.reserve();
      dispatcher.push("after", options);
      dispatcher.push("reserved", { ...options, reservation });
      expect(dispatcher.takeMany(2, io)).toEqual(["before", "reserved"]);
      dispatcher.push("reserved", { ...options, reservation });
      expect(dispatcher.close()).toEqual(["reserved", "after"]);
    },
  );

  test("a task with no composition has the age that it would have had at reserve()", () => {
    const dispatcher = new Dispatcher();
    dispatcher.push("before", io);
    const reservation = dispatcher.reserve();
    dispatcher.push("after", io);
    dispatcher.push("reserved", { ...io, reservation });
    expect(dispatcher.close()).toEqual(["before", "reserved", "after"]);
  });
});

test("prefer tries its localities best first, and a task is local to each of its own", () => {
  const dispatcher = new Dispatcher();
  dispatcher.push("elsewhere", { ...io, locality: [] });
  dispatcher.push("on the node", { ...io, locality: ["node-1", "node-2"] });
  dispatcher.push("has the file", { ...io, locality: "file-7" });
  const taken = dispatcher.takeMany(3, { ...io, prefer: ["file-7", "node-2"] });
  expect(taken).toEqual(["has the file", "on the node", "elsewhere"]);
});

test("by default the first task is passed over 1,000 times, and no more", () => {
  const dispatcher = new Dispatcher();
  dispatcher.push("far", { ...io, locality: "far" });
  for (let task = 0; task < 2000; task++) dispatcher.push("near", { ...io, locality: "near" });
  expect(dispatcher.takeMany(Infinity, { ...io, prefer: "near" }).indexOf("far")).toBe(1000);
});

test("falsy tasks are tasks", () => {
  const dispatcher = new Dispatcher();
  const tasks = [0, "", null, false, Number.NaN];
  for (const task of tasks) dispatcher.push(task, io);
  expect(dispatcher.takeMany(2, { ...io, where: () => true })).toEqual([0, ""]);
  expect(dispatcher.takeMany(9, io)).toEqual([null, false, Number.NaN]);
});

test("changing an engines array after the push changes nothing", () => {
  const dispatcher = new Dispatcher();
  const engines = ["kvm"];
  dispatcher.push("job", { ...io, engines });
  engines[0] = "wasm";
  expect(dispatcher.take({ ...io, engine: "wasm" })).toBeUndefined();
  expect(dispatcher.take({ ...io, engine: "kvm" })).toBe("job");
});

test("a change from inside where stands, and the take throws, having taken nothing", () => {
  const dispatcher = new Dispatcher();
  dispatcher.push("a", io);
  const where = () => Boolean(dispatcher.push("b", { ...io, locality: "near" }));
  expect(() => dispatcher.take({ ...io, where })).toThrow(TypeError);
  expect(dispatcher.close()).toEqual(["a", "b"]);
});

describe("waiting engines", () => {
  test("a push from an earlier abort listener does not go to the aborted engine", async () => {
    const dispatcher = new Dispatcher();
    const controller = new AbortController();
    controller.signal.addEventListener("abort", () => dispatcher.push("job", io));
    const waiting = dispatcher.next({ ...io, signal: controller.signal });
    controller.abort("stop");
    await expect(waiting).rejects.toBe("stop");
    await expect(dispatcher.next({ ...io, signal: controller.signal })).rejects.toBe("stop");
    expect(dispatcher.take(io)).toBe("job");
  });

  test("engines that share a signal leave no listener on it", async () => {
    const dispatcher = new Dispatcher();
    const { signal } = new AbortController();
    const tasks = Array.from({ length: 1000 }, (_, task) => task);
    const waits = tasks.map(() => dispatcher.next({ ...io, signal }));
    for (const task of tasks) dispatcher.push(task, io);
    expect(await Promise.all(waits)).toEqual(tasks);
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
});

test("a closed dispatcher refuses work, and is empty", async () => {
  const dispatcher = new Dispatcher();
  const ticket = dispatcher.push("job", io);
  expect(dispatcher.close()).toEqual(["job"]);
  expect(() => dispatcher.push("late", io)).toThrow(closed);
  expect(() => dispatcher.open()).toThrow(closed);
  expect(() => dispatcher.reserve()).toThrow(closed);
  await expect(dispatcher.next(io)).rejects.toEqual(closed);
  expect([dispatcher.take(io), dispatcher.remove(ticket), dispatcher.close()]).toEqual([
    undefined,
    false,
    [],
  ]);
});

describe("misuse", () => {
  test.each([
    ["task", (d) => d.push(undefined, { ...io, composition: 99 })],
    ["push options", (d) => d.push("x")],
    ["lane", (d) => d.push("x", { lane: "gpu", composition: 99 })],
    ["composition", (d) => d.push("x", { ...io, composition: Number.NaN })],
    ["composition", (d) => d.push("x", { ...io, composition: 99.5 })],
    ["composition", (d) => d.push("x", { ...io, composition: null })],
    ["composition", (d) => d.push("x", { ...io, composition: new Dispatcher().open() })],
    ["composition", (d) => d.removeComposition("0")],
    ["engines", (d) => d.push("x", { ...io, composition: 99, engines: "kvm" })],
    ["locality", (d) => d.push("x", { ...io, composition: 99, locality: 2 })],
    ["each of locality", (d) => d.push("x", { ...io, composition: 99, locality: ["near", 2] })],
    ...[Number.NaN, Infinity, "1", null].map((priority) => [
      "priority",
      (d) => d.push("x", { ...io, composition: 99, priority }),
    ]),
    ...[{}, 3, null, new Dispatcher().reserve()].map((reservation) => [
      "reservation",
      (d) => d.push("x", { ...io, composition: 99, reservation }),
    ]),
    ["each of prefer", (d) => d.peek({ ...io, prefer: [null] })],
    ["order", () => new Dispatcher({ order: "lifo" })],
    ["query", (d) => d.take("io")],
    ["lane", (d) => d.take({})],
    ["lane", (d) => d.sizeOf("gpu")],
    ["engine", (d) => d.take({ ...io, engine: ["kvm"] })],
    ["prefer", (d) => d.take({ ...io, prefer: null })],
    ["where", (d) => d.take({ ...io, where: true })],
    ["where", (d) => d.next({ ...io, where: () => true })],
    ["signal", (d) => d.next({ ...io, signal: {} })],
    ["limit", (d) => d.takeMany(-1, io)],
    ["ticket", (d) => d.remove(undefined)],
    ["backend", () => new Dispatcher({ backend: twoLevel() })],
    ["the result of backend()", () => new Dispatcher({ backend: () => [] })],
    ["maxSkips", () => new Dispatcher({ maxSkips: 0.5 })],
  ])("a bad %s is named, and changes nothing", (name, misuse) => {
    const dispatcher = new Dispatcher();
    dispatcher.push("first", io);
    expect(() => misuse(dispatcher)).toThrow(`${name} must be`);
    dispatcher.push("second", io);
    dispatcher.push("third", { ...io, composition: 1 });
    expect(dispatcher.close()).toEqual(["first", "second", "third"]);
  });

  test.each([
    (d) => d.push("x", { ...io, engine: "kvm" }),
    (d) => d.open().push("x", { ...io, prefer: "near" }),
    (d) => d.take({ ...io, engines: ["kvm"] }),
    (d) => d.next({ ...io, locality: "near" }),
  ])("the options of a push and of a query are not mistaken for each other (%#)", (misuse) => {
    expect(() => misuse(new Dispatcher())).toThrow("a push takes engines and locality");
  });

  test("another queue's ticket removes nothing", () => {
    const [ours, theirs] = [new Dispatcher(), new Dispatcher()];
    const ticket = ours.push("ours", io);
    const backend = twoLevel();
    for (const foreign of [theirs.push("theirs", io), backend.push(0, "bare"), {}])
      expect(ours.remove(foreign)).toBe(false);
    expect(backend.remove(ticket)).toBe(false);
    expect([ours.size, theirs.size, backend.size]).toEqual([1, 1, 1]);
  });
});
