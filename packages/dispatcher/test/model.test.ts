import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Dispatcher } from "../src/index.js";
import { backends } from "./backends.js";
import { Model } from "./model.js";

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const lane = fc.constantFrom("io", "io", "io", "compute");
const engine = fc.constantFrom("kvm", "wasm", "");
const place = fc.constantFrom("near", "far", "kvm");
const locality = fc.oneof(place, fc.array(place, { maxLength: 3 }));
const priority = fc.constantFrom(0, 0, -0, 1, -1, 0.5);
const number = fc.integer({ min: -2, max: 12 });
const route = fc.record({
  lane,
  engines: maybe(fc.array(engine, { minLength: 1, maxLength: 3 })),
  locality: maybe(locality),
  priority: maybe(priority),
  reservation: maybe(fc.nat()),
});
const wants = { lane, engine: maybe(engine), prefer: maybe(locality) };
const where = maybe(fc.integer({ min: 1, max: 3 }).map((modulus) => (task) => task % modulus === 0));
const query = fc.record({ ...wants, where });
const limit = fc.constantFrom(0, 1, 3, Infinity);

/** Each action: its weight, its arguments, and what it does to the dispatcher and the model. */
const actions = {
  push: [10, [maybe(number), route], (run, owner, to) => run.push(owner, owner, to)],
  pushPlain: [4, [maybe(number), lane], (run, owner, name) => run.push(owner, owner, { lane: name })],
  pushPriority: [
    2,
    [maybe(number), fc.oneof(priority, fc.integer({ min: -12, max: 12 }))],
    (run, owner, priority) => run.push(owner, owner, { lane: "io", priority }),
  ],
  reserve: [2, [], (run) => run.reservations.push([run.real.reserve(), run.model.reserve()])],
  peek: [2, [query], ({ real, model }, wanted) => expect(real.peek(wanted)).toBe(model.peek(wanted))],
  open: [2, [], (run) => run.handles.push([run.real.open(), run.model.open()])],
  pushOpen: [
    4,
    [fc.nat(), route],
    (run, index, to) => run.handles.length > 0 && run.push(...run.handles[index % run.handles.length], to),
  ],
  take: [5, [query], ({ real, model }, wanted) => expect(real.take(wanted)).toBe(model.take(wanted))],
  takeMany: [
    2,
    [limit, query],
    ({ real, model }, count, wanted) =>
      expect(real.takeMany(count, wanted)).toEqual(model.takeMany(count, wanted)),
  ],
  failingWhere: [1, [query, fc.nat(3)], (run, wanted, calls) => run.failWhere(wanted, calls)],
  next: [2, [fc.record(wants)], (run, wanted) => run.next(wanted)],
  abort: [1, [fc.nat()], (run, index) => run.abort(index)],
  remove: [2, [fc.nat()], (run, index) => run.remove(index)],
  removeComposition: [
    1,
    [number],
    ({ real, model }, id) =>
      expect(real.removeComposition(id)).toEqual(model.remove(({ owner }) => owner === id)),
  ],
  cancel: [1, [fc.nat()], (run, index) => run.cancel(index)],
};
const stepOf = (weights) =>
  fc.oneof(
    ...Object.entries(actions).map(([name, [weight, args]]) => ({
      weight: weights[name] ?? weight,
      arbitrary: fc.tuple(fc.constant(name), ...args),
    })),
  );

class Run {
  tickets = [];
  handles = [];
  waits = [];
  reservations = [];

  constructor(backend, order, maxSkips) {
    this.real = new Dispatcher({ backend, order, maxSkips });
    this.model = new Model(order, maxSkips);
  }

  push(composition, owner, to) {
    const task = this.tickets.length;
    const [reservation, place] = this.reservations[to.reservation % this.reservations.length] ?? [];
    this.tickets.push(this.real.push(task, { ...to, composition, reservation }));
    const waiter = this.model.push(task, owner, to, place);
    if (waiter !== undefined) waiter.expected = task;
  }

  /** Only a `where` that does throw changes nothing. */
  failWhere(wanted, calls) {
    const fail = () => {
      if (calls-- === 0) throw new Error("where failed");
      return true;
    };
    let taken: unknown;
    try {
      taken = this.real.takeMany(Infinity, { ...wanted, where: fail });
    } catch (error) {
      return expect(error.message).toBe("where failed");
    }
    expect(taken).toEqual(this.model.takeMany(Infinity, { ...wanted, where: undefined }));
  }

  next(wanted) {
    const controller = new AbortController();
    const outcome = this.real
      .next({ ...wanted, signal: controller.signal })
      .catch((error) => error.code ?? error);
    const waiter = { ...wanted, controller, outcome, expected: this.model.take(wanted) };
    if (waiter.expected === undefined) this.model.waiters.push(waiter);
    this.waits.push(waiter);
  }

  abort(index) {
    const waiter = this.waits[index % this.waits.length];
    if (waiter === undefined) return;
    waiter.controller.abort("aborted");
    waiter.expected ??= "aborted";
    this.model.dismiss(waiter);
  }

  remove(index) {
    if (this.tickets.length === 0) return;
    const task = index % this.tickets.length;
    expect(this.real.remove(this.tickets[task])).toBe(
      this.model.remove((entry) => entry.task === task).length > 0,
    );
  }

  cancel(index) {
    if (this.handles.length === 0) return;
    const [[handle, modelled]] = this.handles.splice(index % this.handles.length, 1);
    expect(handle.cancel()).toEqual(this.model.remove(({ owner }) => owner === modelled));
  }
}

async function play(backend, order, maxSkips, program) {
  const run = new Run(backend, order, maxSkips);
  const { real, model, waits } = run;
  for (const [name, ...args] of program) {
    actions[name][2](run, ...args);
    const io = model.entries.filter((entry) => entry.lane === "io").length;
    expect(`${real.size} ${real.sizeOf("io")}`).toBe(`${model.entries.length} ${io}`);
  }
  expect(real.close()).toEqual(model.close());
  const outcomes = await Promise.all(waits.map(({ outcome }) => outcome));
  expect(outcomes).toEqual(waits.map(({ expected }) => expected ?? "ERR_CLOSED"));
}

const ORDERS = ["oldest-first", "fair", "fifo"];
const maxSkips = fc.constantFrom(0, 1, 2, Infinity);
const programOf = (weights) => fc.array(stepOf(weights), { maxLength: 150, size: "max" });

describe.each(backends)("the dispatcher on %s does what its model does", (_, backend) => {
  test.each(ORDERS)("in %s order", async (order) => {
    const property = fc.asyncProperty(maxSkips, programOf({}), (skips, program) =>
      play(backend, order, skips, program),
    );
    await fc.assert(property, { seed: 1, numRuns: 70 });
  });

  test("when most tasks are plain", async () => {
    const programs = programOf({
      push: 1,
      pushOpen: 0,
      pushPlain: 20,
      pushPriority: 20,
      reserve: 1,
      take: 25,
    });
    const property = fc.asyncProperty(programs, (program) => play(backend, "oldest-first", 1, program));
    await fc.assert(property, { seed: 1, numRuns: 70 });
  });

  test.each(ORDERS)("in %s order, through the sweeps of a long life with a deep queue", (order) => {
    const sample = (weights) =>
      fc.sample(stepOf({ takeMany: 0, failingWhere: 0, ...weights }), {
        seed: 4,
        numRuns: 700,
        unbiased: true,
      });
    return play(backend, order, 2, [
      ...sample({ push: 40 }),
      ...sample({}),
      ...sample({ take: 30, remove: 15 }),
    ]);
  });
});
