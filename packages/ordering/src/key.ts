import { invalid } from "@dispatchq/core";
import { ORDERING_LIMITS } from "./limits.js";

/** Keys compare exactly, as text: `1` and `"1"` are one key, `"a"` and `"A"` are two. */
export type Key = string | number;

const ACCEPTS = `a finite number or a string of at most ${ORDERING_LIMITS.length} characters`;

/** Checks a key and returns its text. O(1). */
export function normalizeKey(key: unknown, name = "key"): string {
  if (typeof key === "string") {
    if (key.length > ORDERING_LIMITS.length) throw invalid(name, ACCEPTS, key, "string");
    return key;
  }
  if (!Number.isFinite(key)) throw invalid(name, ACCEPTS, key, "number");
  return `${key}`;
}
