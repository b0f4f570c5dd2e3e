import type { Rate } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { givenName } from "../jobs/names.js";

/** A named limit, and its use over all of its keys. `null` is no bound. */
export interface LimitUse {
  name: string;
  concurrency: number | null;
  rate: Rate | null;
  /** The amounts of the running jobs. */
  used: number;
  keysInUse: number;
  keysBackingOff: number;
}

export async function listLimits(store: Store): Promise<LimitUse[]> {
  const limits = await store.run<LimitUse[]>("list_limits");
  return limits.map((limit) => ({ ...limit, name: givenName(limit.name) }));
}
