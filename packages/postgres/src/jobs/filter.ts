import { checkComposition, checkOptions, checkString, invalid } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { JobFilter, UnfinishedJob } from "../types.js";
import { storedName } from "./names.js";
import { resourcesOf } from "./resources.js";

export const FILTER_FIELDS = ["name", "composition", "key", "path", "error"] as const;
/** `message_of` in SQL replaces these too. */
const UNREADABLE = /\0|\p{Surrogate}/gu;

/** Checks a filter's fields, and returns them as `condition_for` in `sql/functions/inspect/filter.sql` reads them. */
export function encodeFilter({ name, composition, key, path, error }: JobFilter): object {
  if (composition !== undefined) checkComposition(composition);
  if (Array.isArray(key)) throw invalid("key", "a string or a number", key);
  if (path !== undefined) checkString("path", path);
  if (error !== undefined) checkString("error", error);
  return {
    name: name === undefined ? undefined : storedName("name", name),
    composition,
    key: resourcesOf(key, undefined).owns,
    path: resourcesOf(undefined, path).owns,
    error: error?.replace(UNREADABLE, "\ufffd"),
  };
}

export interface Matches {
  /** Ascending. */
  ids: number[];
  /** Those of them that freed their keys or paths as they failed. */
  late: number[];
}

/** Finds jobs in order to change them. A field that is there but `undefined` is refused: it would match too many. */
export function matchJobs(
  store: Store,
  filter: JobFilter,
  { state, among = [] }: { state?: UnfinishedJob["state"]; among?: number[] },
): Promise<Matches> {
  checkOptions("filter", filter, FILTER_FIELDS);
  const unset = FILTER_FIELDS.find((field) => field in filter && filter[field] === undefined);
  if (unset !== undefined) throw invalid(unset, "given a value, or left out", undefined);
  return store.run("match_jobs", {
    ...encodeFilter(filter),
    state,
    ids: among.length === 0 ? undefined : `{${among.join()}}`,
  });
}

/** How many more jobs would be cancelled with these, as they come after them. */
export function countDependants(store: Store, ids: readonly number[]): Promise<number> {
  return store.run("count_dependants", { ids: `{${ids.join()}}` });
}
