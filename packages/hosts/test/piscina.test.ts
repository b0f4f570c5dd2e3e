import { twoLevel } from "@dispatchq/two-level";
import fc from "fast-check";
import { Piscina } from "piscina";
import { afterEach, describe, expect, it } from "vitest";
import { queueOptions } from "../src/piscina/index.js";
import { backends } from "./backends.js";

const filename = new URL("./fixtures/worker.js", import.meta.url).href;
const pools = [];
afterEach(() => Promise.all(pools.splice(0).map((pool) => pool.destroy())));

function onePool(options) {
  const pool = new Piscina({ filename, minThreads: 1, maxThreads: 1, ...options });
  pools.push(pool);
  return pool;
}

const input = (composition, rest) => ({ ...rest, [Piscina.queueOptionsSymbol]: { composition } });

const newGate = () => new Int32Array(new SharedArrayBuffer(4));

function release({ gate, settled }) {
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  return settled;
}

/** Submits a task that holds the thread until `open` is called. */
function block(pool, composition) {
  const gate = newGate();
  const settled = pool.run(input(composition, { gate }));
  return { open: () => release({ gate, settled }) };
}

/** The names of the tasks, in the order that the thread ran them. */
async function runOrder(tasks) {
  const turns = await Promise.all(Object.values(tasks));
  const names = Object.keys(tasks);
  return names.toSorted((a, b) => turns[names.indexOf(a)] - turns[names.indexOf(b)]);
}

describe.each(backends)("Piscina on %s", (_name, backend) => {
  it("runs the oldest composition first, and within it the earliest task", async () => {
    const pool = onePool(queueOptions(backend));
    const { open } = block(pool);
    const compositions = fc.sample(fc.integer({ min: -5, max: 5 }), { seed: 3, numRuns: 200 });
    const tasks = Object.fromEntries(compositions.map((composition, i) => [i, pool.run(input(composition))]));
    await open();
    const sorted = Object.keys(tasks).toSorted((a, b) => compositions[a] - compositions[b]);
    expect(await runOrder(tasks)).toEqual(sorted);
  });

  it("keeps a task that the pool put back ahead of its composition, and behind an older one", async () => {
    const pool = onePool(queueOptions(backend));
    const [first, second] = [block(pool), block(pool, 1)];
    const tasks = { putBack: pool.run(input(5)), sibling: pool.run(input(5)) };
    await first.open();
    Object.assign(tasks, { none: pool.run({}), older: pool.run(input(2)) });
    await second.open();
    expect(await runOrder(tasks)).toEqual(["older", "putBack", "sibling", "none"]);
  });

  it("orders and aborts queued tasks that have signals", async () => {
    const pool = onePool(queueOptions(backend));
    const { open } = block(pool);
    const [kept, dropped] = [new AbortController(), new AbortController()];
    const tasks = { young: pool.run(input(3)), old: pool.run(input(2), { signal: kept.signal }) };
    const aborted = pool.run(input(1), { signal: dropped.signal });
    dropped.abort();
    await expect(aborted).rejects.toMatchObject({ name: "AbortError" });
    expect(pool.queueSize).toBe(2);
    await open();
    expect(await runOrder(tasks)).toEqual(["old", "young"]);
  });

  it("rejects run for a bad composition, and keeps working", async () => {
    const pool = onePool(queueOptions(backend));
    const { open } = block(pool);
    await expect(pool.run(input(Number.NaN))).rejects.toThrow(
      new RangeError("composition must be a safe integer; got NaN"),
    );
    const good = pool.run(input(1));
    await expect(pool.run(input("7"))).rejects.toThrow(
      new TypeError('composition must be a safe integer; got "7"'),
    );
    await expect(pool.run({ [Piscina.queueOptionsSymbol]: 7 })).rejects.toThrow(
      new TypeError("the value of queueOptionsSymbol must be an object; got 7"),
    );
    expect(pool.queueSize).toBe(1);
    await open();
    expect(await good).toBe(1);
  });

  it("rejects every waiting task when the pool is closed by force", async () => {
    const pool = onePool(queueOptions(backend));
    const [first, second] = [block(pool), block(pool, 0)];
    const waiting = Promise.allSettled([pool.run(input(2)), pool.run(input(1))]);
    await first.open();
    const closed = pool.close({ force: true });
    expect((await waiting).map(({ reason }) => reason.name)).toEqual(["AbortError", "AbortError"]);
    await Promise.all([second.open(), closed]);
  });

  it("cannot be told from Piscina on its own queue, without compositions", async () => {
    const ours = onePool({ maxQueue: 8, ...queueOptions(backend) });
    const own = onePool({ maxQueue: 8, stricterFIFO: true });
    const steps = fc.array(
      fc.constantFrom("run", "run", "run with signal", "run with signal", "finish", 0, 1, 2),
      {
        maxLength: 60,
        size: "max",
      },
    );
    const property = fc.asyncProperty(steps, async (script) => {
      expect(await observe(ours, script)).toEqual(await observe(own, script));
    });
    await fc.assert(property, { seed: 11, numRuns: 40 });
  });
});

describe("queueOptions", () => {
  it("refuses a backend that is not a factory", () => {
    expect(() => queueOptions(undefined)).toThrow(new TypeError("backend must be a function; got undefined"));
  });

  it("leaves tasks with signals in arrival order when they find the queue empty, as Piscina keeps those", async () => {
    const pool = onePool(queueOptions(twoLevel));
    const { open } = block(pool);
    const { signal } = new AbortController();
    const tasks = { young: pool.run(input(2), { signal }), old: pool.run(input(1), { signal }) };
    await open();
    expect(await runOrder(tasks)).toEqual(["young", "old"]);
  });
});

/** Plays the steps, where a number aborts a waiting task, and returns all that a caller could observe. */
async function observe(pool, script) {
  const tasks = [];
  const sizes = [];
  // Each task holds the thread until it is let go, so timing cannot change the outcome.
  const running = () => tasks.find((task) => !task.outcome && task.baton.byteLength === 0);
  const finish = () => running() && release(running());

  for (const step of script) {
    if (step === "finish") await finish();
    else if (typeof step === "string")
      tasks.push(submit(pool, step === "run" ? undefined : new AbortController()));
    else
      tasks
        .filter((task) => task.controller && task.baton.byteLength > 0)
        .at(-step)
        ?.controller.abort();
    sizes.push(pool.queueSize);
  }
  while (running()) await finish();
  return { sizes, outcomes: await Promise.all(tasks.map((task) => task.settled)) };
}

/** The baton is transferred, and so left empty, at the moment that the pool starts the task. */
function submit(pool, controller) {
  const task = { controller, gate: newGate(), baton: new ArrayBuffer(1), outcome: undefined };
  task.settled = pool
    .run({ gate: task.gate }, { signal: controller?.signal, transferList: [task.baton] })
    .then((turn) => `turn ${turn}`, String)
    .then((outcome) => Object.assign(task, { outcome }).outcome);
  return task;
}
