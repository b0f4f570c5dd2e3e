import { formatNumber, formatRatio } from "../cli/format.js";
import { Lookup } from "../harness/lookup.js";
import type { SuiteResult, WorkloadResult } from "../harness/results.js";
import { CLEAR_LEAD } from "../harness/statistics.js";

/** The suites from the lowest layer up. Any other follows them. */
const ORDER = [
  "backends",
  "dispatcher",
  "workflows",
  "executor",
  "overload",
  "threads",
  "ordering",
  "hosts",
  "postgres",
  "dashboard",
];

/** The published results of all suites. */
export class Publication {
  readonly suites: SuiteResult[];

  constructor(suites: SuiteResult[]) {
    const names = [...new Set([...ORDER, ...suites.map(({ name }) => name)])];
    this.suites = names.flatMap((name) => suites.filter((suite) => suite.name === name));
  }

  suite(name: string): SuiteResult | undefined {
    return this.suites.find((suite) => suite.name === name);
  }

  workload(suite: string, name: string): WorkloadResult | undefined {
    return this.suite(suite)?.workloads.find((one) => one.name === name);
  }

  lookup(suite: string): Lookup {
    return new Lookup(this.suite(suite)?.workloads ?? []);
  }
}

/** From the least ratio to the greatest. `Infinity` means that the other side ran over budget. */
export function formatRange(ratios: number[]): string {
  const known = ratios.filter((ratio) => !Number.isNaN(ratio));
  if (known.length === 0) return "";
  const [least, most] = [Math.min(...known), Math.max(...known)].map((ratio) => Number(ratio.toPrecision(2)));
  if (least === Infinity) return "over budget";
  if (most === Infinity) return `${formatRatio(least)} or more`;
  return least === most ? formatRatio(least) : `${formatNumber(least)} to ${formatRatio(most)}`;
}

/** Makes a cell bold if the other side was clearly faster in any of the cases. */
export function markLoss(speedups: number[], cell: string): string {
  return speedups.some((speedup) => speedup * CLEAR_LEAD <= 1) ? `**${cell}**` : cell;
}
