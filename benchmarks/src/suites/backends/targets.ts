import { geometricMean, type Lookup, type Target } from "../../harness/index.js";
import { BYTES, DRAINED } from "./memory.js";
import { behindDispatcher } from "./queues.js";
import { SLIDING } from "./spreads.js";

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
export const PUSH_AND_SHIFT = [...BURSTS, ...STEADY, ...AWKWARD];

function overFlatqueue(results: Lookup, workloads: string[]): number[] {
  return results.speedups(workloads, "twoLevel", "flatqueue");
}

function dispatcherCost(results: Lookup): number[] {
  return results.speedups([...BURSTS, ...STEADY], "twoLevel", behindDispatcher("twoLevel"));
}

function most(results: Lookup, workloads: string[], figure: string): number {
  return Math.max(...workloads.flatMap((workload) => results.figures(workload, figure, "twoLevel")));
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
];
