import { Dispatcher } from "@dispatchq/dispatcher";
import fc from "fast-check";
import { expect, test } from "vitest";
import { builtInBackends } from "../../src/backends.js";
import { readWorkflow, SAMPLE } from "../../src/replay/read-workflow.js";
import { ScannedList } from "../../src/replay/scanned-list.js";
import { createScenario } from "../../src/replay/scenario.js";
import { Simulation } from "../../src/replay/simulation.js";
import { parseWorkflow } from "../../src/replay/wfformat.js";
import { DIAMOND, document, GATHER, withFiles } from "./documents.js";

const read = (file: unknown) => parseWorkflow(file, { withData: true });

function replay(
  workflows,
  { copies = 1, engines = 2, every = 0, prefer = false, queue = undefined, ...machines },
) {
  const scenario = createScenario(workflows, {
    copies,
    engines,
    arrival: (copy) => copy * every,
    machines: { nodes: 2, bandwidth: 100, ...machines },
  });
  const schedule = new Simulation(scenario, queue ?? new Dispatcher(), {
    order: "oldest-first",
    prefer,
  }).run();
  return { ...schedule, ends: [...schedule.ends].map((end) => end / scenario.ticksPerSecond) };
}

test("with prefer, a task runs where most of its input is, and pays for the rest", () => {
  expect(replay([read(GATHER)], { prefer: true })).toMatchObject({ movedBytes: 100, ends: [4] });
  expect(replay([read(GATHER)], { prefer: false })).toMatchObject({ movedBytes: 300, ends: [6] });
});

test("each workflow and each copy has files of its own", () => {
  const { movedBytes, ends } = replay([read(document(DIAMOND)), read(GATHER)], {
    copies: 3,
    every: 10,
    prefer: true,
  });
  expect([movedBytes, ends]).toEqual([300, [0.9, 14, 20.9, 34, 40.9, 54]]);
});

test("on one machine, nothing moves", () => {
  expect(replay([read(GATHER)], { nodes: 1 })).toMatchObject({ movedBytes: 0, ends: [3] });
});

test("a workflow with no files has the schedule that it has on one machine", () => {
  const workflows = [read(document(DIAMOND))];
  const plain = createScenario(workflows, { copies: 9, engines: 5, arrival: () => 0 });
  const { fingerprint } = new Simulation(plain, new Dispatcher(), { order: "oldest-first" }).run();
  for (const prefer of [false, true]) {
    expect(replay(workflows, { copies: 9, engines: 5, nodes: 3, prefer })).toMatchObject({
      fingerprint,
      movedBytes: 0,
    });
  }
});

test("special tasks run only on each machine's one special engine, which runs nothing else", () => {
  const tasks = (prefix: string) => [1, 2, 3, 4, 5, 6].map((n): [string, number] => [`${prefix}${n}`, 1]);
  const both = [read(document([...tasks("gpu"), ...tasks("cpu")]))];
  expect(replay(both, { engines: 6, nodes: 2, special: "gpu" }).ends).toEqual([3]);
  expect(replay(both, { engines: 3, nodes: 3, special: "gpu1" }).ends).toEqual([4]);
});

test("every backend and the scanned list give one schedule", async () => {
  const workflows = [await readWorkflow(SAMPLE, { withData: true })];
  const loads = fc.record({
    copies: fc.constantFrom(3, 40, 300),
    nodes: fc.integer({ min: 1, max: 7 }),
    engines: fc.integer({ min: 7, max: 30 }),
    every: fc.constantFrom(0, 0.7, 3),
    special: fc.constantFrom(undefined, "caption", "transcode"),
    prefer: fc.constantFrom(true, true, false),
    bandwidth: fc.constantFrom(1e7, 1e9),
  });
  for (const load of fc.sample(loads, { seed: 1, numRuns: 20 })) {
    const expected = replay(workflows, { ...load, queue: new ScannedList() });
    for (const backend of Object.values(builtInBackends)) {
      expect(replay(workflows, { ...load, queue: new Dispatcher({ backend }) })).toEqual(expected);
    }
  }
});

test("the scanned list stops passing over a task when the dispatcher does", () => {
  const places = [new Dispatcher<number>(), new ScannedList()].map((queue) => {
    for (let task = 0; task < 1500; task++) {
      queue.push(task, { lane: "compute", composition: task, locality: task === 0 ? "far" : "near" });
    }
    return Array.from({ length: 1500 }, () => queue.take({ lane: "compute", prefer: "near" })).indexOf(0);
  });
  expect(places).toEqual([1000, 1000]);
});

const sized = (files: unknown) => withFiles([["a", 1]], { a: [["x"], []] }, files);

test.each([
  [[{ id: "x" }], 'file "x" is missing its sizeInBytes'],
  [[{ id: "x", sizeInBytes: -1 }], 'file "x" has a negative size'],
  [[{ id: "x", sizeInBytes: "12" }], 'file "x" has a bad size'],
  [[{ id: "x", sizeInBytes: null }], 'file "x" has a bad size'],
  [[{ id: "x", sizeInBytes: 1e300 }], 'file "x" has a bad size'],
  [[{ sizeInBytes: 1 }], "workflow.specification.files[0].id must be a string"],
  [[1, 2].map((sizeInBytes) => ({ id: "x", sizeInBytes })), 'file "x" has two sizes: 1 and 2'],
  [undefined, 'file "x", in the inputFiles of task "a", is missing its sizeInBytes'],
  [{ x: 1 }, "workflow.specification.files must be a list"],
])("the files %j are refused, but only where they matter", (files, cause) => {
  expect(() => read(sized(files))).toThrow(cause);
  expect(parseWorkflow(sized(files)).runtimes).toEqual([1]);
});

test("a file that is listed or read twice counts once", () => {
  const file = { id: "x", sizeInBytes: 5 };
  const { data } = read(withFiles([["a", 1]], { a: [["x", "x"], []] }, [file, file]));
  expect(data).toEqual({ names: ["a"], sizes: [5], inputs: [[0]], outputs: [[]] });
});
