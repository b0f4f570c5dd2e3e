import {
  checkChoice,
  checkComposition,
  checkInteger,
  checkOptions,
  checkString,
  invalid,
} from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { JobFilter, JobState } from "../types.js";
import { encodeUses, storedValue } from "./conditions.js";
import { storedName } from "./names.js";
import { resourcesOf } from "./resources.js";
import type { Row } from "./row.js";

export const UNFINISHED = ["queued", "blocked", "delayed", "running", "failed"] as const;
export const FILTER_FIELDS = [
  "id",
  "state",
  "name",
  "composition",
  "key",
  "path",
  "unique",
  "coalesce",
  "uses",
  "error",
] as const;
/** `message_of` in SQL replaces these too. */
const UNREADABLE = /\0|\p{Surrogate}/gu;

/** Checks a filter's fields, but for its state, and returns them as `sql/functions/inspect/filter.sql` reads them. */
export function encodeFilter(filter: JobFilter<string, JobState>): object {
  const { id, state, name, composition, key, path, unique, coalesce, uses, error } = filter;
  if (id !== undefined) checkInteger("id", id, 1);
  if (composition !== undefined) checkComposition(composition);
  if (Array.isArray(key)) throw invalid("key", "a string or a number", key);
  if (path !== undefined) checkString("path", path);
  if (error !== undefined) checkString("error", error);
  const used: Pick<Row, "uses"> = {};
  if (uses !== undefined) {
    encodeUses(used, {}, uses);
    if (used.uses?.length !== Math.max(Object.keys(uses).length, 1))
      throw new TypeError("uses must name a limit, and give each a value");
  }
  return {
    ...used,
    ids: id === undefined ? undefined : `{${id}}`,
    state,
    name: name === undefined ? undefined : storedName("name", name),
    composition,
    key: resourcesOf(key, undefined).owns,
    path: resourcesOf(undefined, path).owns,
    unique: unique === undefined ? undefined : storedValue("unique", unique),
    coalesce: coalesce === undefined ? undefined : storedValue("coalesce", coalesce),
    error: error?.replace(UNREADABLE, "\ufffd"),
  };
}

/** As `encodeFilter`, for jobs that are to be changed. A field that is there but `undefined` would match too many. */
export function encodeStrictly(filter: JobFilter): object {
  checkOptions("filter", filter, FILTER_FIELDS);
  const unset = FILTER_FIELDS.find((field) => field in filter && filter[field] === undefined);
  if (unset !== undefined) throw invalid(unset, "given a value, or left out", undefined);
  if (filter.state !== undefined) checkChoice("state", filter.state, UNFINISHED);
  return encodeFilter(filter);
}

export function checkNotEmpty(filter: JobFilter): void {
  checkOptions("filter", filter, FILTER_FIELDS);
  if (Object.keys(filter).length === 0)
    throw new TypeError("filter must have a field, such as an id, a composition, a key or a name");
}

export interface Matches {
  /** Ascending. */
  ids: number[];
  /** Those of them that need `force` to be retried. */
  late: number[];
  /** Each once, in its stored form. */
  names: string[];
}

/** Finds jobs in order to change them. With `among`, only jobs with those ids can match. */
export function matchJobs(store: Store, filter: JobFilter, among: readonly number[] = []): Promise<Matches> {
  return store.read("match_jobs", {
    ...encodeStrictly(filter),
    ...(among.length > 0 && { ids: `{${among.join()}}` }),
  });
}

/** How many more jobs would be cancelled with these, as they come after them. */
export function countDependants(store: Store, ids: readonly number[]): Promise<number> {
  return store.run("count_dependants", { ids: `{${ids.join()}}` });
}
