import type { Rate } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { escaped, givenName } from "../jobs/names.js";

/** A named limit, and its use over all of its keys. `null` is no bound. */
export interface LimitUse {
  name: string;
  concurrency: number | null;
  rate: Rate | null;
  /** The amounts of the running jobs. */
  used: number;
  keysInUse: number;
  keysBackingOff: number;
  keysWithSettings: number;
}

/** A key's own settings. A field that is left out is the limit's. */
export interface KeyLimit
  extends Pick<LimitUse, "name" | "used">,
    Partial<Pick<LimitUse, "concurrency" | "rate">> {
  key: string;
}

export async function listLimits(store: Store): Promise<LimitUse[]> {
  const limits = await store.run<LimitUse[]>("list_limits");
  return limits.map((limit) => ({ ...limit, name: givenName(limit.name) }));
}

/** The first keys that have settings of their own, or only one. */
export async function listKeyLimits(
  store: Store,
  limit: number,
  only?: { name: string; key: string },
): Promise<KeyLimit[]> {
  const request = { limit, ...(only && { name: escaped(only.name), key: escaped(only.key) }) };
  const keys = await store.run<KeyLimit[]>("list_key_limits", request);
  return keys.map((own) => ({ ...own, name: givenName(own.name), key: givenName(own.key) }));
}
