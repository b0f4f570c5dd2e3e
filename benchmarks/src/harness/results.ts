import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { UserError } from "../cli/user-error.js";

export type Figures = Record<string, number>;

export type Goal = { atLeast: number } | { atMost: number };

export interface Measurement {
  status: "ok";
  /** The median time of one operation. */
  ns: number;
  /** The median absolute deviation of the samples, as a fraction of their median. */
  spread: number;
  samples: number;
  figures?: Figures;
}

export type Outcome =
  Measurement | { status: "over budget"; budgetMs: number } | { status: "failed"; error: string };

export type CaseResult = { subject: string; size: number } & Outcome;

export interface WorkloadResult {
  name: string;
  description: string;
  sizeLabel: string;
  per: string;
  figuresOnly?: boolean;
  cases: CaseResult[];
}

export type TargetResult = Goal & {
  name: string;
  unit: string;
  /** `null` if a case that it needs did not run, or ran over budget. */
  value: number | null;
  status: "met" | "missed" | "not measured";
};

export interface Machine {
  cpu: string;
  cores: number;
  memoryGiB: number;
  system: string;
}

export interface SuiteResult {
  name: string;
  description: string;
  date: string;
  /** Only a full run settles the targets. */
  scope: "full" | "quick" | "filtered";
  machine: Machine;
  versions: Record<string, string>;
  workloads: WorkloadResult[];
  targets: TargetResult[];
}

/** One file's contents. A published file holds a single suite. */
export interface Results {
  format: 1;
  suites: SuiteResult[];
  notRun: { name: string; reason: string }[];
}

export function readResults(path: string): Results {
  let results: Results | null;
  try {
    results = JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new UserError(`${path}: ${(error as Error).message}`);
  }
  if (results?.format !== 1 || !Array.isArray(results.suites)) {
    throw new UserError(`${path}: not a results file; write one with --out`);
  }
  return results;
}

/** One case or target a line, so that the file is small and its diffs are readable. */
export function writeResults(path: string, results: Results): void {
  const text = JSON.stringify(results).replace(/(?<=[[,])\{"(subject|name)":/g, "\n$&");
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${text}\n`);
}
