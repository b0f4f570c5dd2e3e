import { setImmediate } from "node:timers/promises";
import { twoLevel } from "@dispatchq/two-level";
import { expect, test } from "vitest";
import { Dispatcher } from "../src/index.js";
import { backends } from "./backends.js";

const io = { lane: "io" };

/** The names of the backend's members that one take uses, past `skipped` tasks. */
function workOfTake(skipped, query) {
  const used = [];
  const spy = {
    get(target, name) {
      used.push(name);
      return typeof target[name] === "function" ? target[name].bind(target) : target[name];
    },
  };
  const dispatcher = new Dispatcher({ backend: () => new Proxy(twoLevel(), spy) });
  for (let task = 0; task < skipped; task++)
    dispatcher.push(task, { ...io, engines: ["wasm"], locality: "far" });
  dispatcher.push("wanted", { ...io, engines: ["kvm"], locality: "near" });
  used.length = 0;
  expect(dispatcher.take(query)).toBe("wanted");
  return used;
}

test.each([{ engine: "kvm" }, { prefer: "near" }])(
  "a take by %o does the same work however much it skips",
  (wants) => {
    const work = workOfTake(3, { ...io, ...wants });
    expect(workOfTake(3000, { ...io, ...wants })).toEqual(work);
    expect(work.filter((name) => ["take", "takeMany", Symbol.iterator].includes(name))).toEqual([]);
  },
);

test("takeMany asks where once a task, however many it takes", () => {
  const dispatcher = new Dispatcher();
  for (let task = 0; task < 1000; task++) dispatcher.push(task, task % 3 ? io : { ...io, engines: ["kvm"] });
  const asked = [];
  const where = (task) => asked.push(task) % 2 === 0;
  expect(dispatcher.takeMany(400, { ...io, where })).toHaveLength(400);
  expect(asked).toEqual(Array.from({ length: 800 }, (_, task) => task));
});

test.each(backends)(
  "on %s, plain tasks keep their order and their tickets once a routed task joins them",
  (_, backend) => {
    const dispatcher = new Dispatcher({ backend });
    const tasks = Array.from({ length: 3000 }, (_, task) => task);
    const tickets = tasks.map((task) => dispatcher.push(task, { ...io, composition: task % 3 }));
    dispatcher.push("routed", { ...io, composition: 1, engines: ["kvm"] });
    expect(tickets.slice(6).every((ticket) => dispatcher.remove(ticket))).toBe(true);
    expect(dispatcher.takeMany(Infinity, { ...io, engine: "kvm" })).toEqual([0, 3, 1, 4, "routed", 2, 5]);
    expect(tickets.some((ticket) => dispatcher.remove(ticket))).toBe(false);
  },
);

test.each(["oldest-first", "fair"])(
  "in %s order, names that come and go, and bursts, leave nothing behind",
  async (order) => {
    const dispatcher = new Dispatcher({ order });
    dispatcher.push("stays", { lane: "compute" });
    gc();
    const before = process.memoryUsage().heapUsed;
    for (let task = 0; task < 100_000; task++) dispatcher.push(task, io);
    dispatcher.takeMany(Infinity, io);
    for (let name = 0; name < 10_000; name++) {
      const route = { ...io, engines: [`engine-${name}`], locality: `node-${name}` };
      const query = { ...io, engine: `engine-${name}`, prefer: `node-${name}` };
      const waiting = dispatcher.next(query);
      dispatcher.push("handed over", route);
      dispatcher.push("queued", route);
      dispatcher.take(query);
      await waiting;
    }
    gc();
    expect(process.memoryUsage().heapUsed - before).toBeLessThan(1e6);
    expect(dispatcher.size).toBe(1);
  },
);

test("a task that left is not referenced, though its ticket is kept", async () => {
  const dispatcher = new Dispatcher();
  const kept = [io, { ...io, engines: ["kvm"], locality: "near" }].map((route) => {
    const task = {};
    return { reference: new WeakRef(task), ticket: dispatcher.push(task, route) };
  });
  dispatcher.takeMany(2, io);
  await setImmediate();
  gc();
  expect(kept.map(({ reference }) => reference.deref())).toEqual([undefined, undefined]);
});

// They all have the reservation's number. If each were looked for among the others, this would take minutes.
test("in fair order, 200,000 tasks with one reservation and no composition each get a turn", () => {
  const dispatcher = new Dispatcher({ order: "fair" });
  const reservation = dispatcher.reserve();
  const tasks = Array.from({ length: 200_000 }, (_, task) => task);
  for (const task of tasks) dispatcher.push(task, { ...io, reservation });
  expect(dispatcher.takeMany(Infinity, io).join()).toBe(tasks.join());
});
