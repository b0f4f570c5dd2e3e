import { setTimeout as sleep } from "node:timers/promises";
import { checkInteger, checkOptions } from "@dispatchq/core";
import { clientOf } from "../database/client.js";
import type { Store } from "../database/store.js";
import { settleDependencies } from "../database/upkeep.js";
import type { ClientOption, JobFilter } from "../types.js";
import { checkNotEmpty, encodeStrictly, matchJobs } from "./filter.js";
import { BUSY_PAUSE, inBatches, type OnProgress } from "./in-batches.js";

/** Bounds the cancelling of a composition that someone never stops adding to. */
const PASSES = 4;

export async function cancelJobs(store: Store, filter: JobFilter, options: ClientOption): Promise<number> {
  checkNotEmpty(filter);
  checkOptions("options", options, ["client"]);
  const client = clientOf(options.client);
  if (client !== undefined) return store.runIn(client, "ask_to_cancel", encodeStrictly(filter));

  let total = 0;
  for (let pass = 1; ; pass++) {
    const { ids } = await matchJobs(store, filter);
    total += await cancelIds(store, ids);
    // The handlers of a composition may have added to it meanwhile.
    if (ids.length === 0 || filter.composition === undefined || pass === PASSES) return total;
  }
}

/** Cancels the jobs with these ascending ids, and returns how many had not finished. */
export async function cancelIds(
  store: Store,
  ids: readonly number[],
  onProgress?: OnProgress,
): Promise<number> {
  // Highest first, so that a line is cancelled from its back, and frees no job that is about to go.
  const cancelled = await inBatches(store, "cancel_jobs", ids.toReversed(), {}, onProgress);
  if (cancelled > 0) await settleDependencies(store);
  return cancelled;
}

export async function discardJob(store: Store, id: number): Promise<boolean> {
  checkInteger("id", id, 1);
  for (;;) {
    const discarded = await store.read<boolean | "busy">("discard_job", { id });
    if (discarded === true) await settleDependencies(store);
    if (discarded !== "busy") return discarded;
    await sleep(BUSY_PAUSE);
  }
}
