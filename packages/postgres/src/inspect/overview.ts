import type { Store } from "../database/store.js";
import { givenName } from "../jobs/names.js";
import { failedNeeds, keyLines, type Line, limitLines } from "./lines.js";
import { type StatsReply, statsByName } from "./stats.js";
import type { QueueStats, WorkerInfo } from "./types.js";
import { listWorkers } from "./workers.js";

/** How many lines and errors an overview has. */
const TOP = 5;

export interface CommonError {
  name: string;
  /** With `#` for the numbers in it, if it stands for several. */
  message: string;
  failed: number;
  retrying: number;
  /** Those two come from a sample. */
  estimated: boolean;
  /** The id of one such job. */
  example: number;
}

interface Health {
  paused: string[];
  /** The names of jobs that fill a worker while they wait in `queue.call` for that worker. */
  stuck: string[];
  /** How many ms ago a lease or a delay ended that no worker has seen to. */
  overdueFor: number | null;
  oldestTransaction: { pid: number; age: number } | null;
}

/** All that `dispatchq status` shows. */
export interface Overview extends Health {
  names: Record<string, QueueStats>;
  lines: Line[];
  errors: CommonError[];
  workers: WorkerInfo[];
}

/** One pass over the jobs, whose counts say what else is worth reading. Each part is of its own moment, and takes no lock. */
export async function overviewOf(store: Store): Promise<Overview> {
  const {
    counts,
    keyed,
    failing,
    limitLines: limits,
  } = await store.read<StatsReply>("stats", { limitLines: TOP });
  const lines = [
    ...(keyed === 0 ? [] : await keyLines(store, keyed, TOP)),
    ...limitLines(limits),
    ...(await failedNeeds(store, TOP)),
  ];
  const errors =
    failing === 0 ? [] : await store.run<CommonError[]>("commonest_errors", { jobs: failing, limit: TOP });
  const health = await store.run<Health>("health");
  return {
    names: statsByName(counts),
    lines: lines.sort((one, other) => other.waiting - one.waiting).slice(0, TOP),
    errors: errors.map((error) => ({ ...error, name: givenName(error.name) })),
    workers: await listWorkers(store),
    ...health,
    paused: health.paused.map(givenName),
    stuck: health.stuck.map(givenName),
  };
}
