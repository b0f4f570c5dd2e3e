import {
  checkBoolean,
  checkChoice,
  checkFunction,
  checkInteger,
  checkOptions,
  DispatchError,
} from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { JobFilter, RetryManyOptions } from "../types.js";
import { type Matches, matchJobs } from "./filter.js";
import { inBatches, type OnProgress } from "./in-batches.js";

export async function retryJob(store: Store, id: number, options: { force?: boolean }): Promise<boolean> {
  checkInteger("id", id, 1);
  checkOptions("options", options, ["force"]);
  const { force = false } = options;
  checkBoolean("force", force);
  const { ids, late } = await matchJobs(store, { state: "failed", id });
  if (late.length > 0 && !force) throw lateError(id);
  return (await retryAll(store, ids)) > 0;
}

function lateError(id: number): DispatchError {
  return new DispatchError(
    "ERR_LATE",
    `job ${id} freed its keys or added its onFailure job when it failed, so later jobs may have run; ` +
      "pass { force: true } to run it after them",
  );
}

/** The jobs are found first, so one that fails again meanwhile is not retried twice. */
export async function retryMany(store: Store, filter: JobFilter, options: RetryManyOptions): Promise<number> {
  checkOptions("options", options, ["force", "skipLate", "onProgress"]);
  const { force = false, skipLate = false, onProgress } = options;
  checkBoolean("force", force);
  checkBoolean("skipLate", skipLate);
  if (force && skipLate) throw new TypeError("options may have force or skipLate, but not both");
  if (onProgress !== undefined) checkFunction("onProgress", onProgress);

  checkOptions("filter", filter);
  if ("state" in filter) checkChoice("state", filter.state, ["failed"]);
  const matches = await matchJobs(store, { ...filter, state: "failed" });
  const { ids, late } = matches;
  if (late.length > 0 && !force && !skipLate) {
    if (ids.length === 1) throw lateError(ids[0]);
    throw new DispatchError(
      "ERR_LATE",
      `${late.length} of these ${ids.length} jobs freed their keys or added their onFailure jobs when they failed, ` +
        "so later jobs may have run; pass { force: true } to run them after those, or { skipLate: true } to leave them",
    );
  }
  return retryAll(store, skipLate ? withoutLate(matches) : ids, onProgress);
}

export function withoutLate({ ids, late }: Matches): number[] {
  const skipped = new Set(late);
  return ids.filter((id) => !skipped.has(id));
}

/** Retries failed jobs, late or not, and returns how many were still failed. */
export function retryAll(store: Store, ids: readonly number[], onProgress?: OnProgress): Promise<number> {
  return inBatches(store, "retry_jobs", ids, {}, onProgress);
}
