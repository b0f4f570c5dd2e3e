import { checkDuration, type NamedLimit, readLimit, readLimitKey } from "@dispatchq/core";
import type { Notices } from "../database/notices.js";
import type { Store } from "../database/store.js";
import { escaped, storedName } from "./names.js";
import { noSuchLimit } from "./refusals.js";

export async function setLimit(store: Store, name: string, limit: NamedLimit | null): Promise<void> {
  const stored = storedName("name", name);
  // JSON turns a concurrency of Infinity into null, which is no bound.
  await store.run("set_limit", {
    name: stored,
    limit: limit === null ? undefined : readLimit("limit", limit),
  });
}

// The next two tell this process's workers themselves, so that none starts a prefetched job once they resolve.

export async function backOff(
  store: Store,
  notices: Notices,
  limit: string,
  key: string | number | undefined,
  ms: number,
): Promise<void> {
  const request = { name: storedName("limit", limit), key: escaped(readLimitKey(limit, key)), ms };
  checkDuration("ms", ms);
  if (!(await store.run<boolean>("back_off", request))) throw noSuchLimit(limit);
  notices.emit("stopped", { limit });
}

export async function pause(store: Store, notices: Notices, name: string): Promise<void> {
  await store.run("pause_name", { name: storedName("name", name) });
  notices.emit("stopped", { name });
}

export async function resume(store: Store, name: string): Promise<void> {
  await store.run("resume_name", { name: storedName("name", name) });
}
