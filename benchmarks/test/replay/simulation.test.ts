import { Dispatcher } from "@dispatchq/dispatcher";
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInBackends } from "../../src/backends.js";
import { bestCap } from "../../src/replay/best-cap.js";
import { completion } from "../../src/replay/completion.js";
import { createScenario } from "../../src/replay/scenario.js";
import { type Order, Simulation } from "../../src/replay/simulation.js";
import { parseWorkflow } from "../../src/replay/wfformat.js";
import { chain, DIAMOND, document, type Task } from "./documents.js";

function replay(
  files: Task[][],
  { copies = 1, engines = 1, every = 0, order = "oldest-first", backend = "twoLevel", cap = Infinity },
) {
  const workflows = files.map((tasks) => parseWorkflow(document(tasks)));
  const scenario = createScenario(workflows, { copies, engines, arrival: (copy) => copy * every });
  const schedule = new Simulation(scenario, new Dispatcher({ backend: builtInBackends[backend] }), {
    order: order as Order,
    cap,
  }).run();
  const ends = [...schedule.ends].map((end) => end / scenario.ticksPerSecond);
  return { ends, fingerprint: schedule.fingerprint, ...completion(scenario, schedule) };
}

test("on one engine, copy k of a burst ends at exactly k times the work", () => {
  const { ends, ...figures } = replay([DIAMOND], { copies: 1000 });
  expect(ends).toEqual(ends.map((_, index) => (11 * (index + 1)) / 10));
  expect(figures).toMatchObject({ meanSeconds: 550.55, p99Seconds: 1089, makespanSeconds: 1100 });
});

test("FIFO advances every copy a step at a time", () => {
  const fifo = replay([chain(3)], { copies: 3, order: "fifo" });
  expect(fifo.ends).toEqual([7, 8, 9]);
  expect(fifo.fingerprint).not.toBe(replay([chain(3)], { copies: 3 }).fingerprint);
});

test("a cap starts a waiting copy as one ends, and the wait counts", () => {
  const capped = replay([chain(3)], { copies: 4, order: "capped-fifo", cap: 2 });
  expect(capped.ends).toEqual([5, 6, 11, 12]);
  expect(capped.meanSeconds).toBe(8.5);
});

test("a copy keeps its place under the cap until its last task ends, though engines are idle", () => {
  const { ends } = replay([DIAMOND], { copies: 3, engines: 9, every: 0.3, order: "capped-fifo", cap: 1 });
  expect(ends).toEqual([0.9, 1.8, 2.7]);
});

test.each([0, 0.03, 0.06, 0.2])(
  "the search finds a cap within 1% of the best, with arrivals every %d s",
  (every) => {
    const means = Array.from(
      { length: 120 },
      (_, index) =>
        replay([DIAMOND], { copies: 120, engines: 16, every, order: "capped-fifo", cap: index + 1 })
          .meanSeconds,
    );
    expect(means[bestCap(120, (cap) => means[cap - 1]) - 1]).toBeLessThan(1.01 * Math.min(...means));
  },
);

test.each([1, 2, 77, 123_456, 1_000_000])("the search finds a smooth best of %i in few trials", (best) => {
  let trials = 0;
  const cost = (cap) => {
    trials++;
    return Math.abs(cap - best);
  };
  expect(bestCap(1_000_000, cost)).toBe(best);
  expect(trials).toBeLessThan(80);
});

test("with engines to spare, a copy takes its critical path, counted from its own arrival", () => {
  expect(replay([DIAMOND], { copies: 4, engines: 9, every: 0.3 })).toMatchObject({
    meanSeconds: 0.9,
    p99Seconds: 0.9,
    makespanSeconds: 1.8,
  });
});

test("an end at 0.1 + 0.7 ties with an arrival at 0.8, and goes first", () => {
  const steps: Task[] = [
    ["a", 0.1],
    ["b", 0.7, "a"],
    ["c", 1, "b"],
  ];
  expect(replay([steps], { copies: 2, every: 0.8, order: "fifo" }).ends).toEqual([1.8, 3.6]);
});

test("the files' copies arrive in turn", () => {
  expect(replay([chain(1), chain(10)], { copies: 2 }).ends).toEqual([1, 11, 12, 22]);
});

test.each([0, 1e-9, 1e9])("a runtime of %d seconds is kept", (runtime) => {
  expect(replay([[["a", runtime]]], { copies: 2 }).ends).toEqual([runtime, 2 * runtime]);
});

test("a chain of 50,000 tasks needs no stack", () => {
  expect(replay([chain(50_000)], { copies: 2 }).ends).toEqual([50_000, 100_000]);
});

/** The documented rules, followed literally, on whole seconds. */
function model(files: Task[][], copies: number, engines: number, every: number, order: Order) {
  const all = Array.from({ length: copies }, () => files).flat();
  const tasks = all.flatMap((file, copy) =>
    file.map(([id, runtime, ...parents]) => ({
      copy,
      id,
      runtime: runtime as number,
      parents,
      state: "unborn",
      end: 0,
    })),
  );
  const inState = (state: string) => tasks.filter((task) => task.state === state);
  const queue: typeof tasks = [];
  const pushReady = (copy: number) => {
    const own = tasks.filter((task) => task.copy === copy);
    const ended = (id: string) => own.some((task) => task.id === id && task.state === "ended");
    for (const task of own.filter(({ state, parents }) => state === "unborn" && parents.every(ended))) {
      task.state = "queued";
      queue.push(task);
    }
  };
  for (let now = 0, arrived = 0; inState("ended").length < tasks.length; ) {
    for (const task of inState("running").filter(({ end }) => end === now)) {
      task.state = "ended";
      pushReady(task.copy);
    }
    while (arrived < all.length && arrived * every === now) pushReady(arrived++);
    if (order === "oldest-first") queue.sort((a, b) => a.copy - b.copy);
    for (const task of queue.splice(0, engines - inState("running").length)) {
      Object.assign(task, { state: "running", end: now + task.runtime });
    }
    if (!inState("running").some(({ end }) => end === now)) now++;
  }
  return all.map((_, copy) => Math.max(...tasks.filter((task) => task.copy === copy).map(({ end }) => end)));
}

const workflow = fc
  .array(fc.tuple(fc.nat(3), fc.array(fc.nat(), { maxLength: 3 })), { minLength: 1, maxLength: 7 })
  .map((tasks) =>
    tasks.map(
      ([runtime, picks], index): Task => [
        `t${index}`,
        runtime,
        ...(index ? picks.map((pick) => `t${pick % index}`) : []),
      ],
    ),
  )
  .chain((tasks) => fc.shuffledSubarray(tasks, { minLength: tasks.length }));

test.each(Object.keys(builtInBackends))("%s follows the rules, through ties and zero runtimes", (backend) => {
  const files = fc.array(workflow, { minLength: 1, maxLength: 2 });
  const few = fc.integer({ min: 1, max: 5 });
  const orders = fc.constantFrom<Order>("oldest-first", "fifo");
  fc.assert(
    fc.property(files, few, few, fc.nat(3), orders, (files, copies, engines, every, order) => {
      expect(replay(files, { copies, engines, every, order, backend }).ends).toEqual(
        model(files, copies, engines, every, order),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});
