import { checkInteger, checkOptions, type Rate, readLimitKey } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { escaped, givenName, storedName } from "../jobs/names.js";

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

/** Which keys to list: the first so many, by default 100, or only one. */
export type KeyLimitFilter = { limit?: number } | { name: string; key: string | number };

export async function listKeyLimits(store: Store, filter: KeyLimitFilter): Promise<KeyLimit[]> {
  const keys = await store.run<KeyLimit[]>("list_key_limits", encodeKeyFilter(filter));
  return keys.map((own) => ({ ...own, name: givenName(own.name), key: givenName(own.key) }));
}

function encodeKeyFilter(filter: KeyLimitFilter): object {
  checkOptions("filter", filter);
  checkOptions("filter", filter, "name" in filter ? ["name", "key"] : ["limit"]);
  if ("name" in filter)
    return { name: storedName("name", filter.name), key: escaped(readLimitKey(filter.name, filter.key)) };
  const { limit = 100 } = filter;
  checkInteger("limit", limit, 0);
  return { limit };
}
