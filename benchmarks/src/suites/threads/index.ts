import type { Suite, Target } from "../../harness/index.js";
import { subjects } from "./subjects.js";
import { grind, type Row, record, tiny } from "./work.js";

/** About 10 ms of `grind` on a server core. A count, so that every subject does the same work. */
const LONG = 8_000_000;

const numbers = (size: number): number[] => Array.from({ length: size }, (_, i) => i);
const rows = (size: number): Row[] => numbers(size).map((id) => ({ id, name: `row ${id}` }));
const quickThenLong = (size: number): number[] => numbers(size).map((i) => (i < size - 30 ? 1 : LONG));

function against(name: string, workload: string, subject: string, size: number, atLeast: number): Target {
  return {
    name: `${name}, against Piscina`,
    atLeast,
    value: (results) => results.ns(workload, "Piscina", size) / results.ns(workload, subject, size),
  };
}

export default function suite(): Suite {
  return {
    description:
      "Functions on warm worker threads: one thread a core, except where a workload says otherwise.",
    peers: ["piscina"],
    timing: { warmupMs: 400, sampleMs: 600, samples: 3 },
    workloads: [
      {
        name: "tiny",
        description: "A number in, a number out.",
        sizeLabel: "inputs",
        sizes: [100, 2000, 30_000],
        quickSizes: [2000],
        subjects: subjects(tiny, numbers, "cores"),
      },
      {
        name: "tiny with defaults",
        description: "The same, with the number of threads that each library chooses.",
        sizeLabel: "inputs",
        sizes: [30_000],
        quickSizes: [],
        subjects: subjects(tiny, numbers, "default"),
      },
      {
        name: "objects",
        description: "A small object in, a small object out.",
        sizeLabel: "inputs",
        sizes: [10_000],
        quickSizes: [],
        subjects: subjects(record, rows, "cores"),
      },
      {
        name: "long",
        description: "About 10 ms of arithmetic each.",
        sizeLabel: "inputs",
        sizes: [60],
        quickSizes: [6],
        timing: { rounds: 3, samples: 7 },
        subjects: subjects(grind, (size) => Array(size).fill(LONG), "cores"),
      },
      {
        name: "long with defaults",
        description: "The same, with the number of threads that each library chooses.",
        sizeLabel: "inputs",
        sizes: [60],
        quickSizes: [],
        timing: { samples: 5 },
        subjects: subjects(grind, (size) => Array(size).fill(LONG), "default"),
      },
      {
        name: "tiny then long",
        description: "Tiny inputs, of which the last 30 take about 10 ms: batches must shrink again.",
        sizeLabel: "inputs",
        sizes: [5000],
        quickSizes: [],
        subjects: subjects(grind, quickThenLong, "cores"),
      },
    ],
    targets: [
      against("threads.map on tiny inputs", "tiny", "threads.map", 30_000, 20),
      against("threads.run on tiny inputs", "tiny", "threads.run", 30_000, 0.9),
      // Both are bound by the same arithmetic on the same cores, so "no slower" means within the noise.
      against("threads.map on 10 ms tasks, within 3%", "long", "threads.map", 60, 0.97),
      against("threads.run on 10 ms tasks, within 3%", "long", "threads.run", 60, 0.97),
    ],
  };
}
