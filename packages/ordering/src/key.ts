import { keyText } from "@dispatchq/core";
import { ORDERING_LIMITS } from "./limits.js";

/** Keys compare exactly, as text: `1` and `"1"` are one key, `"a"` and `"A"` are two. */
export type Key = string | number;

/** Checks a key and returns its text. O(1). */
export function normalizeKey(key: unknown, name = "key"): string {
  return keyText(name, key, ORDERING_LIMITS.length);
}
