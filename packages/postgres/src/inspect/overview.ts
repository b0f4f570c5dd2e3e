import { checkInteger, checkOptions, invalid } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { givenName } from "../jobs/names.js";
import { type Health, healthOf } from "./health.js";
import { failedNeeds, keyLines, type Line, limitLines } from "./lines.js";
import { type StatsReply, statsByName } from "./stats.js";
import type { QueueStats, WorkerInfo } from "./types.js";
import { listWorkers } from "./workers.js";

/** No more lines than this are measured. */
const MOST = 500;

/** The failed and retrying jobs of one name whose errors differ only in their numbers. */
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

/** All that `dispatchq status` shows. */
export interface Overview extends Health {
  names: Record<string, QueueStats>;
  /** The longest first. */
  lines: Line[];
  /** The commonest first. */
  errors: CommonError[];
  workers: WorkerInfo[];
}

/** One pass over the jobs, whose counts say what else is worth reading. Each part is of its own moment, and takes no lock. */
export async function overviewOf(store: Store, options: { top?: number } = {}): Promise<Overview> {
  checkOptions("options", options, ["top"]);
  const { top = 5 } = options;
  checkInteger("top", top, 1);
  if (top > MOST) throw invalid("top", `at most ${MOST}`, top, "number");
  const {
    counts,
    keyed,
    failing,
    limitLines: limits,
  } = await store.read<StatsReply>("stats", { limitLines: top });
  const lines = [
    ...(keyed === 0 ? [] : await keyLines(store, keyed, top)),
    ...limitLines(limits),
    ...(await failedNeeds(store, top)),
  ];
  const errors =
    failing === 0 ? [] : await store.run<CommonError[]>("commonest_errors", { jobs: failing, limit: top });
  return {
    names: statsByName(counts),
    lines: lines.sort((one, other) => other.waiting - one.waiting).slice(0, top),
    errors: errors.map((error) => ({ ...error, name: givenName(error.name) })),
    workers: await listWorkers(store),
    ...(await healthOf(store)),
  };
}
