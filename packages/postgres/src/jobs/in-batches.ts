import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "../database/store.js";

/** Workers with keyed jobs wait for each transaction, so none is long. */
const BATCH = 5000;
/** Long enough for a worker's transaction to commit. */
export const BUSY_PAUSE = 5;

export type OnProgress = (done: number, total: number) => void;

interface Reply {
  changed: number;
  /** Those that someone else had locked. */
  busy?: number[];
}

/** Runs an operation on jobs, some at a time and in the order given, and returns how many it changed. */
export async function inBatches(
  store: Store,
  operation: "cancel_jobs" | "update_jobs" | "retry_jobs",
  ids: readonly number[],
  request: object,
  onProgress?: OnProgress,
): Promise<number> {
  let total = 0;
  for (let at = 0; at < ids.length; at += BATCH) {
    for (let left = ids.slice(at, at + BATCH); left.length > 0; ) {
      const { changed, busy = [] } = await store.run<Reply>(operation, {
        ...request,
        ids: `{${left.join()}}`,
      });
      total += changed;
      left = busy;
      if (left.length > 0) await sleep(BUSY_PAUSE);
    }
    onProgress?.(Math.min(at + BATCH, ids.length), ids.length);
  }
  return total;
}
