import { checkChoice, checkOptions } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { encodeFilter } from "../jobs/filter.js";
import { givenName } from "../jobs/names.js";
import type { JobState } from "../types.js";
import type { LackRow, SummaryRow } from "./line-names.js";
import type { QueueStats } from "./types.js";

const NO_JOBS: Record<JobState, number> = {
  queued: 0,
  blocked: 0,
  delayed: 0,
  running: 0,
  failed: 0,
  succeeded: 0,
  discarded: 0,
};
export const STATES = Object.keys(NO_JOBS) as JobState[];

/** Several of these may have one name and state. */
interface Row {
  name: string;
  state: JobState;
  jobs: number;
  age: number | null;
}

/** What `sql/functions/inspect/stats.sql` returns. */
export interface StatsReply {
  counts: Row[];
  /** How many jobs are in line for keys and paths, and do not run. */
  keyed: number;
  /** How many are failed or backing off. */
  failing: number;
  limitLines: { lack: LackRow; waiting: number; head: SummaryRow }[];
}

export async function statsOf(
  store: Store,
  options: { name?: string; groupBy?: "name" },
): Promise<QueueStats | Record<string, QueueStats>> {
  checkOptions("options", options, ["name", "groupBy"]);
  if (options.groupBy !== undefined) checkChoice("groupBy", options.groupBy, ["name"]);
  const { counts } = await store.read<StatsReply>("stats", encodeFilter(options));
  return options.groupBy === undefined ? counts.reduce(count, noStats()) : statsByName(counts);
}

export function statsByName(rows: Row[]): Record<string, QueueStats> {
  const byName = new Map<string, QueueStats>();
  for (const row of rows) byName.set(row.name, count(byName.get(row.name) ?? noStats(), row));
  const inOrder = [...byName].sort(([one], [other]) => (one < other ? -1 : 1));
  return Object.fromEntries(inOrder.map(([name, stats]) => [givenName(name), stats]));
}

function noStats(): QueueStats {
  return { ...NO_JOBS, oldestWaiting: 0, oldestRunning: 0 };
}

function count(stats: QueueStats, { state, jobs, age }: Row): QueueStats {
  stats[state] += jobs;
  if (age === null) return stats;
  if (state === "running") stats.oldestRunning = Math.max(stats.oldestRunning, Math.ceil(age));
  if (state === "queued" || state === "blocked" || state === "delayed")
    stats.oldestWaiting = Math.max(stats.oldestWaiting, Math.ceil(age));
  return stats;
}
