import { formatNumber, formatRatio } from "../cli/format.js";
import { Lookup } from "../harness/lookup.js";
import type { SuiteResult, WorkloadResult } from "../harness/results.js";

/** The suites in the order of the pages. Each has a page even before it has results, so links to it hold. */
const ORDER = ["backends", "dispatcher", "workflows", "executor", "threads", "ordering", "hosts", "postgres"];

/** The published results of all suites. */
export class Publication {
  readonly names: string[];
  readonly suites: SuiteResult[];

  constructor(suites: SuiteResult[]) {
    this.names = [...new Set([...ORDER, ...suites.map(({ name }) => name)])];
    this.suites = this.names.flatMap((name) => suites.filter((suite) => suite.name === name));
  }

  suite(name: string): SuiteResult | undefined {
    return this.suites.find((suite) => suite.name === name);
  }

  /** Throws if the suite has no such workload: a renamed one must not just vanish from the pages. */
  workload(suite: string, name: string): WorkloadResult {
    const workload = this.suite(suite)?.workloads.find((one) => one.name === name);
    if (workload === undefined) throw new Error(`the published results have no ${suite}/${name}`);
    return workload;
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
  if (most === Infinity) return `${formatRatio(least)} to over budget`;
  return least === most ? formatRatio(least) : `${formatNumber(least)} to ${formatRatio(most)}`;
}
