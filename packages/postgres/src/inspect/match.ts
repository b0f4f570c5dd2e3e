import { checkOptions, invalid } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { UnfinishedJob } from "../types.js";
import { encodeFilter, FILTER_FIELDS } from "./filter.js";
import type { JobFilter } from "./types.js";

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
