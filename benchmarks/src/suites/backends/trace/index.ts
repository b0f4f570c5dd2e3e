// `npm run bench -- backends --trace FILE`: a user's own operations, on every backend and on a heap.
import type { BackendFactory } from "@dispatchq/core";
import { formatNs, formatRatio } from "../../../cli/format.js";
import type { Lookup, Subject, Suite } from "../../../harness/index.js";
import { CLEAR_LEAD } from "../../../harness/statistics.js";
import { flaggingFlatqueue, flatqueue } from "../peers.js";
import { REMOVE, readTrace } from "./read.js";
import { ranked, replayTrial } from "./replay.js";

const WORKLOAD = "trace";
const DEFAULT = "twoLevel";
const HEAP = "flatqueue";
/** A backend that needs longer than this for each operation, in ms, is stopped: it is not going to win. */
const BUDGET_PER_OPERATION = 0.01;
const LEAST_BUDGET_MS = 5000;

export function traceSuite(path: string, backends: Record<string, BackendFactory>): Suite {
  const trace = readTrace(path);
  const operations = trace.kinds.length;
  const subjects: Record<string, Subject> = {};
  for (const [name, backend] of Object.entries(backends))
    subjects[name] = () => replayTrial(trace, () => backend());
  subjects[HEAP] = () =>
    replayTrial(ranked(trace), trace.kinds.includes(REMOVE) ? flaggingFlatqueue : flatqueue);
  return {
    description: "A trace of queue operations, on each backend and on a binary heap.",
    peers: [HEAP],
    timing: { samples: 3, rounds: 2, budgetMs: LEAST_BUDGET_MS + BUDGET_PER_OPERATION * operations },
    workloads: [
      {
        name: WORKLOAD,
        description:
          "Your pushes, peeks, shifts and removals. flatqueue only flags the tasks that are removed.",
        sizeLabel: "operations",
        per: "operation",
        sizes: [operations],
        quickSizes: [operations],
        subjects,
      },
    ],
    targets: [],
    verdict: (results) => verdict(results, operations),
  };
}

/** Names the fastest backend, and sets it against the default and the heap. */
export function verdict(results: Lookup, size: number): string {
  const ns = (subject: string): number => results.ns(WORKLOAD, subject, size);
  const timed = results.subjects(WORKLOAD).filter((subject) => Number.isFinite(ns(subject)));
  const [fastest] = timed.filter((subject) => subject !== HEAP).sort((a, b) => ns(a) - ns(b));
  if (fastest === undefined) return "No backend has a time, so there is no winner.";
  const against = (other: string): string => {
    const ratio = ns(other) / ns(fastest);
    const name = other === DEFAULT ? `${other}, the default` : other;
    if (ratio >= CLEAR_LEAD) return `It is ${formatRatio(ratio)} as fast as ${name}.`;
    if (ratio * CLEAR_LEAD > 1) return `It is level with ${name}.`;
    return `${name}, which is no backend, is ${formatRatio(1 / ratio)} as fast as it.`;
  };
  const others = [DEFAULT, HEAP].filter((other) => other !== fastest && timed.includes(other));
  const winner = `Winner: ${fastest} is the fastest backend, at ${formatNs(ns(fastest))} an operation.`;
  return [winner, ...others.map(against)].join("\n");
}
