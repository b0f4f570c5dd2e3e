import type { BackendFactory } from "@dispatchq/core";
import type { Lookup } from "./lookup.js";
import type { Figures, Goal } from "./results.js";

/** What the command line tells a suite. */
export interface Settings {
  quick: boolean;
  /** Absolute paths of the user's backend modules. */
  backendModules: string[];
  /** A PostgreSQL connection URL. */
  postgres?: string;
  /** A Redis connection URL. */
  redis?: string;
  /** The absolute path of a folder of WfFormat files. */
  traces?: string;
  /** The absolute path of a file of queue operations, for the backends suite to replay. */
  trace?: string;
}

export interface Context extends Settings {
  /** `twoLevel`, `ladder`, `orderedMap`, `linkedList`, then the user's. */
  backends: Record<string, BackendFactory>;
}

/** The default export of `suites/NAME/index.ts`. Every process calls it, so it only declares. */
export type SuiteFactory = (context: Context) => Suite | { notRun: string };

export interface Suite {
  description: string;
  /** The npm packages whose versions the results record. */
  peers: string[];
  /** Other versions to record, such as a server's. */
  versions?(): Promise<Record<string, string>>;
  timing?: Partial<Timing>;
  workloads: Workload[];
  targets: Target[];
  /** A conclusion, to print under the tables. */
  verdict?(results: Lookup): string;
}

export interface Workload {
  name: string;
  /** One line, shown above the workload's table. */
  description: string;
  /** What a size counts, such as "depth" or "writers". Default "tasks". */
  sizeLabel?: string;
  /** What one operation is, such as "take". Default "task". */
  per?: string;
  /** Only the subjects' own figures mean anything, so the tables leave the times out. */
  figuresOnly?: boolean;
  /** Ascending. A subject that is over budget at one size is reported so at the rest, without being run. */
  sizes: number[];
  /** The sizes under `--quick`. Empty leaves the workload to full runs. */
  quickSizes: number[];
  timing?: Partial<Timing>;
  subjects: Record<string, Subject>;
}

/** Sets up one case, untimed, in a process of its own. */
export type Subject = (size: number) => Trial | Promise<Trial>;

/** Each sample is `prepare`, `run`, `check`, then `figures`. Only `run` is timed. */
export interface Trial<Output = unknown> {
  /** How many operations one `run` does. Default: the size. */
  operations?: number;
  prepare?(): unknown;
  run(): Output | Promise<Output>;
  /** Throws if the output is wrong, which fails the whole run. */
  check(output: Output): unknown;
  /** Figures of the subject's own. The result holds the median of each over the samples. */
  figures?(output: Output): Figures | Promise<Figures>;
  /** Called once, after the last sample. */
  close?(): unknown;
}

/** Wall-clock limits for one case, untimed steps included. */
export interface Timing {
  /** How long to run before sampling. 0 means no warm-up; anything else, at least one run. */
  warmupMs: number;
  /** How long to sample. */
  sampleMs: number;
  /** The fewest samples, unless they would overrun the budget. */
  samples: number;
  /** How many turns each subject of a size gets, in new processes. Its fastest stands, as noise only adds time. */
  rounds: number;
  /** If one turn for every subject takes longer than this, none gets another. */
  repeatWithinMs: number;
  /** A case that has no result by then is stopped and reported as over budget. */
  budgetMs: number;
}

export type Target = Goal & {
  name: string;
  /** Default "×". */
  unit?: string;
  value(results: Lookup): number;
};

/** Infers the type that `check` and `figures` receive from what `run` returns. */
export function trial<Output>(steps: Trial<Output>): Trial<Output> {
  return steps;
}
