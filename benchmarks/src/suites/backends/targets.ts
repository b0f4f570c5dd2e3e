import { geometricMean, type Lookup, type Target } from "../../harness/index.js";
import { BYTES, DRAINED } from "./memory.js";
import { behindDispatcher } from "./queues.js";
import { SLIDING, UNEVEN } from "./spreads.js";
import { WORST } from "./worst.js";

const BURSTS = ["in-order", "interleaved", "one-each-in-order", "one-each"];
const STEADY = ["steady-in-order", "steady-interleaved", "steady-follow-ups"];
const AWKWARD = [
  "sparse",
  "sparse-interleaved",
  "reversed",
  "timestamps",
  "one-composition",
  "shared-process",
];
const PUSH_AND_SHIFT = [...BURSTS, ...STEADY, ...AWKWARD];
const EVERY_PUSH_AND_SHIFT = [...PUSH_AND_SHIFT, "steady-timers", ...Object.keys({ ...SLIDING, ...UNEVEN })];
const DRAINING = [
  "memory-dense",
  "memory-one-each",
  "memory-shuffled",
  "memory-sparse-shuffled",
  "memory-sparse",
];
export const MEMORY = [...DRAINING, "memory-steady"];

function overFlatqueue(results: Lookup, workloads: string[], backend = "twoLevel"): number[] {
  return results.speedups(workloads, backend, "flatqueue");
}

function betterOverFlatqueue(results: Lookup, workloads: string[]): number[] {
  const ladder = overFlatqueue(results, workloads, "ladder");
  return overFlatqueue(results, workloads).map((ratio, index) => Math.max(ratio, ladder[index]));
}

function dispatcherCost(results: Lookup): number[] {
  return results.speedups([...BURSTS, ...STEADY], "twoLevel", behindDispatcher("twoLevel"));
}

function most(results: Lookup, workloads: string[], figure: string, backend = "twoLevel"): number {
  return Math.max(...workloads.flatMap((workload) => results.figures(workload, figure, backend)));
}

export const targets: Target[] = [
  {
    name: "twoLevel's speed over flatqueue's, on sliding compositions (geometric mean)",
    atLeast: 2,
    value: (results) => geometricMean(overFlatqueue(results, Object.keys(SLIDING))),
  },
  {
    name: "twoLevel's speed over flatqueue's, in its worst such case",
    atLeast: 1.1,
    value: (results) => Math.min(...overFlatqueue(results, Object.keys(SLIDING))),
  },
  {
    name: "twoLevel's speed over flatqueue's, in a queue that keeps emptying, at worst",
    atLeast: 0.8,
    value: (results) => Math.min(...overFlatqueue(results, ["emptying"])),
  },
  {
    name: "twoLevel's speed over flatqueue's, filling and draining (geometric mean)",
    atLeast: 2,
    value: (results) => geometricMean(overFlatqueue(results, BURSTS)),
  },
  {
    name: "twoLevel's speed over flatqueue's, at a steady depth (geometric mean)",
    atLeast: 2,
    value: (results) => geometricMean(overFlatqueue(results, STEADY)),
  },
  {
    name: "twoLevel's speed over flatqueue's, in its worst push and shift case from depth 100 up",
    atLeast: 1,
    value: (results) => Math.min(...overFlatqueue(results, PUSH_AND_SHIFT)),
  },
  {
    name: "Dispatcher's cost over bare twoLevel's, plain push and take (geometric mean)",
    atMost: 2,
    value: (results) => geometricMean(dispatcherCost(results)),
  },
  {
    name: "Dispatcher's cost over bare twoLevel's, in its worst such case",
    atMost: 2,
    value: (results) => Math.max(...dispatcherCost(results)),
  },
  {
    name: "twoLevel's memory for a queued task on dense ids, at worst",
    atMost: 64,
    unit: "bytes",
    value: (results) => most(results, ["memory-dense", "memory-one-each", "memory-shuffled"], BYTES),
  },
  {
    name: "twoLevel's memory for a queued task on sparse ids, at worst",
    atMost: 96,
    unit: "bytes",
    value: (results) => most(results, ["memory-sparse", "memory-sparse-shuffled"], BYTES),
  },
  {
    name: "twoLevel's memory once its sparse tasks have drained",
    atMost: 4,
    unit: "MB",
    value: (results) => most(results, ["memory-sparse"], DRAINED),
  },
  {
    name: "ladder's speed over flatqueue's, on sliding compositions (geometric mean)",
    atLeast: 2.2,
    value: (results) => geometricMean(overFlatqueue(results, Object.keys(SLIDING), "ladder")),
  },
  {
    name: "ladder's speed over flatqueue's, in its worst such case",
    atLeast: 1,
    value: (results) => Math.min(...overFlatqueue(results, Object.keys(SLIDING), "ladder")),
  },
  {
    name: "ladder's speed over flatqueue's, in its worst such case at a depth of 700,000",
    atLeast: 2.5,
    value: (results) =>
      Math.min(...Object.keys(SLIDING).map((name) => results.speedup(name, "ladder", "flatqueue", 700_000))),
  },
  {
    name: "ladder's time for a task at ten times the depth, on the inputs that are worst for it",
    atMost: 1.5,
    value: (results) =>
      Math.max(
        ...Object.keys(WORST).map(
          (name) => results.ns(name, "ladder", 500_000) / results.ns(name, "ladder", 50_000),
        ),
      ),
  },
  {
    name: "ladder's memory for a queued task, at worst",
    atMost: 32,
    unit: "bytes",
    value: (results) => most(results, MEMORY, BYTES, "ladder"),
  },
  {
    name: "ladder's memory once its tasks have drained, at worst",
    atMost: 2,
    unit: "MB",
    value: (results) => most(results, DRAINING, DRAINED, "ladder"),
  },
  {
    name: "The better of twoLevel and ladder over flatqueue, on sliding compositions (geometric mean)",
    atLeast: 2.4,
    value: (results) => geometricMean(betterOverFlatqueue(results, Object.keys(SLIDING))),
  },
  {
    name: "The better of twoLevel and ladder over flatqueue, in the worst push and shift case from depth 100 up",
    atLeast: 0.8,
    value: (results) => Math.min(...betterOverFlatqueue(results, EVERY_PUSH_AND_SHIFT)),
  },
];
