import {
  checkDuration,
  checkOptions,
  invalid,
  type NamedLimit,
  readLimit,
  readLimitKey,
} from "@dispatchq/core";
import type { Notices } from "../database/notices.js";
import type { Store } from "../database/store.js";
import { escaped, storedName } from "./names.js";
import { noSuchLimit } from "./refusals.js";

export async function setLimit(
  store: Store,
  name: string,
  limit: NamedLimit | null,
  options: { key?: string | number },
): Promise<void> {
  const stored = storedName("name", name);
  checkOptions("options", options, ["key"]);
  // JSON turns a concurrency of Infinity into null, which is no bound.
  const checked = limit === null ? undefined : readLimit("limit", limit);
  if (!("key" in options)) return store.run("set_limit", { name: stored, limit: checked }).then(() => {});

  // A lookup that found nothing must not change the limit for everyone.
  if (options.key === undefined) throw invalid("key", "a string or a number, or left out", undefined);
  const own = { concurrency: limit?.concurrency, rate: limit?.rate && checked?.rate };
  const request = { name: stored, key: escaped(readLimitKey(name, options.key)), limit: own };
  if (!(await store.run<boolean>("set_key_limit", request))) throw noSuchLimit(name);
}

// The next two tell this process's workers themselves, so that none starts a prefetched job once they resolve.

export async function backOff(
  store: Store,
  notices: Notices,
  limit: string,
  key: string | number | undefined,
  ms: number | null,
): Promise<void> {
  const request = { name: storedName("limit", limit), key: escaped(readLimitKey(limit, key)), ms };
  if (ms !== null) checkDuration("ms", ms);
  if (!(await store.run<boolean>("back_off", request))) throw noSuchLimit(limit);
  if (ms !== null) notices.emit("stopped", { limit });
}

export async function pause(store: Store, notices: Notices, name: string): Promise<void> {
  await store.run("pause_name", { name: storedName("name", name) });
  notices.emit("stopped", { name });
}

export async function resume(store: Store, name: string): Promise<void> {
  await store.run("resume_name", { name: storedName("name", name) });
}
