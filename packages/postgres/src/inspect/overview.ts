import type { Store } from "../database/store.js";
import { getJob } from "../jobs/manage.js";
import { givenName } from "../jobs/names.js";
import type { FinishedJob, UnfinishedJob } from "../types.js";
import { type LineRow, nameOfLine } from "./line.js";
import { statsOf } from "./stats.js";
import type { QueueStats } from "./types.js";

/** How many lines and errors an overview has. */
const TOP = 5;

/** The jobs that wait for one key or path. */
export interface Line {
  key?: string | number;
  path?: string;
  waiting: number;
  /** `waiting` comes from a sample. */
  estimated: boolean;
  /** The first job in the line, unless it has just left. */
  head: Pick<UnfinishedJob | FinishedJob, "id" | "name" | "state" | "error"> | undefined;
}

export interface CommonError {
  name: string;
  /** With `#` for the numbers in it, if it stands for several. */
  message: string;
  failed: number;
  retrying: number;
  /** The id of one such job. */
  example: number;
}

interface Health {
  /** For how many ms some job has needed any worker at all, to put it in line or to end its lease or delay. */
  neglectedFor: number | null;
  oldestTransaction: { pid: number; age: number } | null;
}

/** All that `dispatchq status` shows. */
export interface Overview extends Health {
  names: Record<string, QueueStats>;
  lines: Line[];
  errors: CommonError[];
}

/** Two passes over the jobs, side by side. Each part is of its own moment, and takes no lock. */
export async function overviewOf(store: Store): Promise<Overview> {
  const [names, lines, errors, health] = await Promise.all([
    statsOf(store, { groupBy: "name" }) as Promise<Overview["names"]>,
    longestLines(store),
    store.run<CommonError[]>("commonest_errors", { limit: TOP }),
    store.run<Health>("health"),
  ]);
  return {
    names,
    lines,
    errors: errors.map((error) => ({ ...error, name: givenName(error.name) })),
    ...health,
  };
}

async function longestLines(store: Store): Promise<Line[]> {
  type Row = { line: LineRow } & Pick<Line, "waiting" | "estimated">;
  const rows = await store.run<Row[]>("longest_lines", { limit: TOP });
  return Promise.all(
    rows.map(async ({ line, ...length }) => {
      const { reason: _, ...name } = nameOfLine(line);
      const job = await getJob(store, line.heads[0]);
      return {
        ...name,
        ...length,
        head: job && { id: job.id, name: job.name, state: job.state, error: job.error },
      };
    }),
  );
}
