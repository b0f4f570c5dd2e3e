import { checkComposition, checkString, invalid } from "@dispatchq/core";
import { storedName } from "../jobs/names.js";
import { resourcesOf } from "../jobs/resources.js";
import type { JobFilter } from "./types.js";

export const FILTER_FIELDS = ["name", "composition", "key", "path", "error"] as const;
/** `message_of` in SQL replaces these too. */
const UNREADABLE = /\0|\p{Surrogate}/gu;

/** Checks a filter's fields, and returns them as `condition_for` in `sql/operations/inspect/filter.sql` reads them. */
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
