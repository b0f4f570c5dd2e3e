import { checkString, invalid } from "@dispatchq/core";
import { POSTGRES_LIMITS } from "../limits.js";

/**
 * Checks a name and returns its stored form: what would stand between its quotes in JSON. Ordinary names are
 * unchanged, and those with a NUL or half a surrogate pair, which `text` cannot hold, stay distinct.
 */
export function storedName(option: string, name: unknown): string {
  checkString(option, name);
  const { nameBytes } = POSTGRES_LIMITS;
  const stored = name.length > nameBytes ? name : JSON.stringify(name).slice(1, -1);
  if (Buffer.byteLength(stored) > nameBytes)
    throw invalid(option, `at most ${nameBytes} bytes long`, name, "string");
  return stored;
}

export function givenName(stored: string): string {
  return JSON.parse(`"${stored}"`);
}

/** A PostgreSQL array literal of stored names. They hold no control character, so JSON's escapes are its own. */
export function nameArray(stored: readonly string[]): string {
  return `{${JSON.stringify(stored).slice(1, -1)}}`;
}
