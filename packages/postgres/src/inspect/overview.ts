import type { Store } from "../database/store.js";
import { givenName } from "../jobs/names.js";
import { type Line, longestLines } from "./lines.js";
import { statsOf } from "./stats.js";
import type { QueueStats } from "./types.js";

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
  /** How many ms ago a lease or a delay ended that no worker has seen to. */
  overdueFor: number | null;
  oldestTransaction: { pid: number; age: number } | null;
}

/** All that `dispatchq status` shows. */
export interface Overview extends Health {
  names: Record<string, QueueStats>;
  lines: Line[];
  errors: CommonError[];
}

/** Up to three passes over the jobs, side by side. Each part is of its own moment, and takes no lock. */
export async function overviewOf(store: Store): Promise<Overview> {
  const [names, lines, errors, health] = await Promise.all([
    statsOf(store, { groupBy: "name" }) as Promise<Overview["names"]>,
    longestLines(store, TOP),
    store.run<CommonError[]>("commonest_errors", { limit: TOP }),
    store.run<Health>("health"),
  ]);
  return {
    names,
    lines,
    errors: errors.map((error) => ({ ...error, name: givenName(error.name) })),
    ...health,
    paused: health.paused.map(givenName),
  };
}
