import { setTimeout as sleep } from "node:timers/promises";
import { checkInteger, checkOptions } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { settleDependencies } from "../database/upkeep.js";
import type { CancelFilter } from "../types.js";
import { matchJobs } from "./filter.js";

/** Workers with keyed jobs wait for each transaction, so none is long. */
const BATCH = 5000;
/** Long enough for a worker's transaction to commit. */
const BUSY_PAUSE = 5;
/** Bounds the cancelling of a composition that someone never stops adding to. */
const PASSES = 4;

export async function cancelJobs(store: Store, filter: CancelFilter, retention: number): Promise<number> {
  checkOptions("filter", filter, ["id", "composition", "key", "name"]);
  if (Object.keys(filter).length === 0)
    throw new TypeError("filter must have an id, a composition, a key or a name");
  const { id, ...fields } = filter;
  if ("id" in filter) checkInteger("id", id, 1);

  let total = 0;
  for (let pass = 1; ; pass++) {
    const { ids } = await matchJobs(store, fields, { among: id === undefined ? [] : [id] });
    // Highest first, so that a line is cancelled from its back, and frees no job that is about to go.
    total += await cancelIds(store, ids.reverse(), retention);
    // The handlers of a composition may have added to it meanwhile.
    if (ids.length === 0 || filter.composition === undefined || pass === PASSES) return total;
  }
}

/** Cancels jobs in batches, in the order given, and returns how many had not finished. */
export async function cancelIds(
  store: Store,
  ids: readonly number[],
  retention: number,
  onProgress?: (done: number, total: number) => void,
): Promise<number> {
  let cancelled = 0;
  for (let at = 0; at < ids.length; at += BATCH) {
    cancelled += await cancelAll(store, ids.slice(at, at + BATCH), retention);
    onProgress?.(Math.min(at + BATCH, ids.length), ids.length);
  }
  if (cancelled > 0) await settleDependencies(store, retention);
  return cancelled;
}

export async function discardJob(store: Store, id: number, retention: number): Promise<boolean> {
  checkInteger("id", id, 1);
  for (;;) {
    const discarded = await store.run<boolean | "busy">("discard_job", { id, retention });
    if (discarded === true) await settleDependencies(store, retention);
    if (discarded !== "busy") return discarded;
    await sleep(BUSY_PAUSE);
  }
}

async function cancelAll(store: Store, ids: number[], retention: number): Promise<number> {
  const request = { ids: `{${ids.join()}}`, retention };
  const { cancelled, busy } = await store.run<{ cancelled: number; busy: number[] }>("cancel_jobs", request);
  if (busy.length === 0) return cancelled;
  await sleep(BUSY_PAUSE);
  return cancelled + (await cancelAll(store, busy, retention));
}
