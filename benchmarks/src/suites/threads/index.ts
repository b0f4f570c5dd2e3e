import type { Suite, Target } from "../../harness/index.js";
import { type Setting, subjects } from "./subjects.js";
import { checksum, countRows, grind, type Row, record, tiny } from "./work.js";

/** About 10 ms of `grind` on a server core. A count, so that every subject does the same work. */
const LONG = 8_000_000;

const CORES: Setting = { threads: "cores", from: "array" };
const DEFAULTS: Setting = { threads: "default", from: "array" };
const GENERATED: Setting = { threads: "cores", from: "generator" };

const numbers = (size: number): number[] => Array.from({ length: size }, (_, i) => i);
const rows = (size: number): Row[] => numbers(size).map((id) => ({ id, name: `row ${id}` }));
const buffers = (size: number): Uint8Array[] => numbers(size).map((i) => new Uint8Array(2 ** 20).fill(i));
const tables = (size: number): Row[][] => numbers(size).map(() => rows(10_000));
const quickThenLong = (size: number): number[] => numbers(size).map((i) => (i < size - 30 ? 1 : LONG));

function slices(size: number): Uint8Array[] {
  const file = Buffer.alloc(2 ** 25, "file");
  return numbers(size).map((i) => file.subarray(4096 * i, 4096 * (i + 1)));
}

function against(name: string, workload: string, subject: string, size: number, atLeast: number): Target {
  return {
    name: `${name}, against Piscina`,
    atLeast,
    value: (results) => results.speedup(workload, subject, "Piscina", size),
  };
}

export default function suite(): Suite {
  return {
    description:
      "Functions on warm worker threads: one thread a core and none of Piscina's timing records, except with defaults.",
    peers: ["piscina", "tinypool"],
    timing: { warmupMs: 400, sampleMs: 400, samples: 3 },
    workloads: [
      {
        name: "tiny",
        description: "A number in, a number out.",
        sizeLabel: "inputs",
        sizes: [100, 30_000],
        quickSizes: [2000],
        subjects: subjects(tiny, numbers, CORES),
      },
      {
        name: "tiny with defaults",
        description: "The same, with the number of threads that each library chooses.",
        sizeLabel: "inputs",
        sizes: [30_000],
        quickSizes: [],
        subjects: subjects(tiny, numbers, DEFAULTS),
      },
      {
        name: "objects",
        description: "A small object in, a small object out.",
        sizeLabel: "inputs",
        sizes: [10_000],
        quickSizes: [],
        subjects: subjects(record, rows, CORES),
      },
      {
        name: "generated objects",
        description: "The same, from a generator.",
        sizeLabel: "inputs",
        sizes: [10_000],
        quickSizes: [],
        subjects: subjects(record, rows, GENERATED),
      },
      {
        name: "buffers",
        description: "A buffer of 1 MB in, by copy, and a number out.",
        sizeLabel: "inputs",
        sizes: [100],
        quickSizes: [],
        timing: { rounds: 5 },
        subjects: subjects(checksum, buffers, CORES),
      },
      {
        name: "generated buffers",
        description: "The same, from a generator.",
        sizeLabel: "inputs",
        sizes: [100],
        quickSizes: [],
        timing: { rounds: 5 },
        subjects: subjects(checksum, buffers, GENERATED),
      },
      {
        name: "slices",
        description: "4 kB of a buffer of 32 MB in, and a number out. The peers copy the whole buffer.",
        sizeLabel: "inputs",
        sizes: [20],
        quickSizes: [],
        subjects: subjects(checksum, slices, CORES),
      },
      {
        name: "tables",
        description: "An array of 10,000 small objects in, and a number out. We also search it for buffers.",
        sizeLabel: "inputs",
        sizes: [20],
        quickSizes: [],
        subjects: subjects(countRows, tables, CORES),
      },
      {
        name: "long",
        description: "About 10 ms of arithmetic each.",
        sizeLabel: "inputs",
        sizes: [60],
        quickSizes: [6],
        timing: { rounds: 2, samples: 5 },
        subjects: subjects(grind, (size) => Array(size).fill(LONG), CORES),
      },
      {
        name: "long with defaults",
        description: "The same, with the number of threads that each library chooses.",
        sizeLabel: "inputs",
        sizes: [60],
        quickSizes: [],
        subjects: subjects(grind, (size) => Array(size).fill(LONG), DEFAULTS),
      },
      {
        name: "tiny then long",
        description: "Tiny inputs, of which the last 30 take about 10 ms: batches must shrink again.",
        sizeLabel: "inputs",
        sizes: [5000],
        quickSizes: [],
        subjects: subjects(grind, quickThenLong, CORES),
      },
    ],
    targets: [
      against("threads.run on tiny inputs, with defaults", "tiny with defaults", "threads.run", 30_000, 1.4),
      against("threads.run on tiny inputs", "tiny", "threads.run", 30_000, 1.4),
      against("threads.map on tiny inputs", "tiny", "threads.map", 30_000, 30),
      against("threads.map on objects from a generator", "generated objects", "threads.map", 10_000, 10),
      against("threads.map on 1 MB buffers", "buffers", "threads.map", 100, 1),
      against("threads.map on 1 MB buffers from a generator", "generated buffers", "threads.map", 100, 1),
      // Both are bound by the same arithmetic on the same cores, so "no slower" means within the noise.
      against("threads.map on 10 ms tasks, within 3%", "long", "threads.map", 60, 0.97),
      against("threads.run on 10 ms tasks, within 3%", "long", "threads.run", 60, 0.97),
    ],
  };
}
