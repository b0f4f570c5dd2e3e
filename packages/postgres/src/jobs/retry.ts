import { checkBoolean, checkFunction, checkInteger, checkOptions, DispatchError } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { JobFilter, RetryManyOptions } from "../types.js";
import { type Matches, matchJobs } from "./filter.js";

/** Workers with keyed jobs wait for each transaction, so none is long. */
const BATCH = 5000;

export async function retryJob(store: Store, id: number, options: { force?: boolean }): Promise<boolean> {
  checkInteger("id", id, 1);
  checkOptions("options", options, ["force"]);
  const { force = false } = options;
  checkBoolean("force", force);
  const { ids, late } = await matchJobs(store, {}, { state: "failed", among: [id] });
  if (late.length === 0 || force) return (await retryAll(store, ids)) > 0;
  throw new DispatchError(
    "ERR_LATE",
    `job ${id} freed its keys when it failed, so later jobs may have run; pass { force: true } to run it after them`,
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

  const matches = await matchJobs(store, filter, { state: "failed" });
  const { ids, late } = matches;
  if (late.length > 0 && !force && !skipLate) {
    throw new DispatchError(
      "ERR_LATE",
      `${late.length} of these ${ids.length} jobs freed their keys when they failed, so later jobs may have run; ` +
        "pass { force: true } to run them after those, or { skipLate: true } to leave them",
    );
  }
  return retryAll(store, skipLate ? withoutLate(matches) : ids, onProgress);
}

export function withoutLate({ ids, late }: Matches): number[] {
  const skipped = new Set(late);
  return ids.filter((id) => !skipped.has(id));
}

/** Retries failed jobs, late or not, and returns how many were still failed. */
export async function retryAll(
  store: Store,
  ids: readonly number[],
  onProgress?: RetryManyOptions["onProgress"],
): Promise<number> {
  let retried = 0;
  for (let done = 0; done < ids.length; ) {
    const batch = ids.slice(done, done + BATCH);
    retried += await store.run<number>("retry_jobs", { ids: `{${batch.join()}}` });
    done += batch.length;
    onProgress?.(done, ids.length);
  }
  return retried;
}
