import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Dispatcher } from "@dispatchq/dispatcher";
import { UserError } from "../../cli/user-error.js";
import type { Context, Suite, Workload } from "../../harness/index.js";
import { DEFAULT_COPIES as copies, DEFAULT_ENGINES as engines } from "../../replay/options.js";
import { ScannedList } from "../../replay/scanned-list.js";
import type { Policy } from "../../replay/simulation.js";
import { ALL_AT_ONCE, preferring, SEEDS, type Shape, underLoad } from "./trials.js";

/** What follows a file's name in the names of its other workloads. */
export const BURST = "-burst";
export const CAPPED = "-capped";
export const ON_MACHINES = "-machines";
export const TAKES = "-takes";
export const NODES = 8;
export const OVERLOAD = 120;

const ORDERS: Record<string, Policy> = {
  "oldest-first": { order: "oldest-first" },
  fifo: { order: "fifo" },
  "capped-fifo": { order: "capped-fifo" },
};
const PREFERENCES: Record<string, Policy> = {
  prefer: { order: "oldest-first", prefer: true },
  "no prefer": { order: "oldest-first" },
};

function workloads(folder: string, file: string): Workload[] {
  const name = file.replace(/\.json$/, "");
  const path = join(folder, file);
  const subjects = (policies: Record<string, Policy>, shape: (size: number) => Shape): Workload["subjects"] =>
    Object.fromEntries(
      Object.entries(policies).map(([subject, policy]) => [
        subject,
        (size: number) => underLoad(path, policy, shape(size)),
      ]),
    );
  return [
    {
      name,
      description: `${copies} copies arrive at random on ${engines} engines. The mean of ${SEEDS} seeds.`,
      sizeLabel: "load in percent",
      figuresOnly: true,
      sizes: [60, 80, 100, 110, 120, 150, 200],
      quickSizes: [120],
      subjects: subjects(ORDERS, (load) => ({ copies, load })),
    },
    {
      name: name + BURST,
      description: `Every copy arrives at once on ${engines} engines.`,
      sizeLabel: "copies",
      figuresOnly: true,
      sizes: [copies],
      quickSizes: [copies],
      subjects: subjects(ORDERS, (copies) => ({ copies, load: ALL_AT_ONCE })),
    },
    {
      name: name + CAPPED,
      description: `${copies} copies arrive at random, at ${OVERLOAD}% load, with a fixed cap on those under way. The mean of ${SEEDS} seeds.`,
      sizeLabel: "cap",
      figuresOnly: true,
      sizes: [2, 4, 8, 16, 32, 64],
      quickSizes: [],
      subjects: {
        "capped-fifo": (cap) => underLoad(path, { order: "capped-fifo", cap }, { copies, load: OVERLOAD }),
      },
    },
    {
      name: name + ON_MACHINES,
      description: `${copies} copies arrive at random, at ${OVERLOAD}% load, on ${engines} engines over several machines. The mean of ${SEEDS} seeds.`,
      sizeLabel: "machines",
      figuresOnly: true,
      sizes: [2, 4, NODES, 16, 32],
      quickSizes: [NODES],
      subjects: subjects(PREFERENCES, (nodes) => ({ copies, load: OVERLOAD, nodes })),
    },
    {
      name: name + TAKES,
      description: `Every copy arrives at once on ${engines} engines over ${NODES} machines, and engines prefer local tasks.`,
      sizeLabel: "copies",
      sizes: [30, 300, 3000],
      quickSizes: [30],
      timing: { warmupMs: 400, sampleMs: 300, samples: 3, budgetMs: 10_000 },
      subjects: {
        Dispatcher: (copies) => preferring(path, () => new Dispatcher(), copies, NODES),
        scannedList: (copies) => preferring(path, () => new ScannedList(), copies, NODES),
      },
    },
  ];
}

function workflowFiles(folder: string): string[] {
  try {
    const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
    if (files.length === 0) throw new Error(`${folder} holds no .json file`);
    return files.sort();
  } catch (error) {
    throw new UserError(`--traces: ${(error as Error).message}`);
  }
}

export default function suite({ traces }: Context): Suite | { notRun: string } {
  if (traces === undefined) return { notRun: "give it a folder of WfFormat files with --traces FOLDER" };
  return {
    description:
      "How soon requests finish, oldest-first against FIFO with and without a cap, and what preferring local tasks saves and costs.",
    peers: [],
    timing: { warmupMs: 0, sampleMs: 0, samples: 1, budgetMs: 120_000 },
    workloads: workflowFiles(traces).flatMap((file) => workloads(traces, file)),
    targets: [],
  };
}
