import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { twoLevel } from "@dispatchq/two-level";
import { UserError } from "../../cli/user-error.js";
import {
  type Context,
  mean,
  type Suite,
  seeded,
  sum,
  type Trial,
  trial,
  type Workload,
} from "../../harness/index.js";
import { completion } from "../../replay/completion.js";
import { DEFAULT_COPIES, DEFAULT_ENGINES as engines } from "../../replay/options.js";
import { readWorkflow } from "../../replay/read-workflow.js";
import { createScenario } from "../../replay/scenario.js";
import { type Order, Simulation } from "../../replay/simulation.js";

export const MEAN = "mean, s";
export const P99 = "p99, s";
export const BURST = "-burst";
/** At this load, in percent, every copy arrives at once. */
const ALL_AT_ONCE = Infinity;
/** One random arrival pattern can favour either order, so each load is the mean of several. */
const SEEDS = 10;

/** Copies arrive at random (a Poisson process), bringing `load` percent of the work that the engines can do. */
async function underLoad(path: string, order: Order, copies: number, load: number): Promise<Trial> {
  const workflow = await readWorkflow(path);
  const work = sum(workflow.runtimes);
  const gap = (100 * work) / (engines * load);
  const scenarios = Array.from({ length: load === ALL_AT_ONCE ? 1 : SEEDS }, (_, seed) => {
    const random = seeded(seed + 1);
    let time = 0;
    const arrival = (): number => {
      time -= gap * Math.log(1 - random.fraction());
      return time;
    };
    return createScenario([workflow], { copies, engines, arrival });
  });
  return trial({
    operations: scenarios.length * copies * workflow.runtimes.length,
    run: () =>
      scenarios.map((scenario) => completion(scenario, new Simulation(scenario, twoLevel, order).run())),
    check(all) {
      const soonest = (0.999_999 * copies * work) / engines;
      for (const { makespanSeconds } of all) assert(makespanSeconds >= soonest, "some work was not done");
    },
    figures: (all) => ({
      [MEAN]: mean(all.map(({ meanSeconds }) => meanSeconds)),
      [P99]: mean(all.map(({ p99Seconds }) => p99Seconds)),
    }),
  });
}

function workloads(folder: string, file: string): Workload[] {
  const name = file.replace(/\.json$/, "");
  const subjects = (shape: (size: number) => [copies: number, load: number]): Workload["subjects"] => ({
    "oldest-first": (size) => underLoad(join(folder, file), "oldest-first", ...shape(size)),
    fifo: (size) => underLoad(join(folder, file), "fifo", ...shape(size)),
  });
  return [
    {
      name,
      description: `${DEFAULT_COPIES} copies arrive at random on ${engines} engines. The mean of ${SEEDS} seeds.`,
      sizeLabel: "load in percent",
      figuresOnly: true,
      sizes: [60, 80, 100, 110, 120, 150, 200],
      quickSizes: [120],
      subjects: subjects((load) => [DEFAULT_COPIES, load]),
    },
    {
      name: name + BURST,
      description: `Every copy arrives at once on ${engines} engines.`,
      sizeLabel: "copies",
      figuresOnly: true,
      sizes: [DEFAULT_COPIES],
      quickSizes: [DEFAULT_COPIES],
      subjects: subjects((copies) => [copies, ALL_AT_ONCE]),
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
    description: "How soon requests finish under load, oldest-first against FIFO, in simulated time.",
    peers: [],
    timing: { warmupMs: 0, sampleMs: 0, samples: 1, budgetMs: 120_000 },
    workloads: workflowFiles(traces).flatMap((file) => workloads(traces, file)),
    targets: [],
  };
}
