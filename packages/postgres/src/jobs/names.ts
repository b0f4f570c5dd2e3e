import { checkString, invalid } from "@dispatchq/core";
import { POSTGRES_LIMITS } from "../limits.js";

/**
 * Checks a name and returns its stored form: what would stand between its quotes in JSON. Ordinary names are
 * unchanged, and those with a NUL or half a surrogate pair, which `text` cannot hold, stay distinct.
 */
export function storedName(option: string, name: unknown): string {
  checkString(option, name);
  const { nameBytes } = POSTGRES_LIMITS;
  const stored = name.length > nameBytes ? name : escaped(name);
  if (Buffer.byteLength(stored) > nameBytes)
    throw invalid(option, `at most ${nameBytes} bytes long`, name, "string");
  return stored;
}

export function givenName(stored: string): string {
  return JSON.parse(`"${stored}"`);
}

/** A PostgreSQL array literal of stored names. Those hold no control character, so JSON's escapes are its own. */
export function nameArray(names: Iterable<string>): string {
  return `{${JSON.stringify(Array.from(names, escaped)).slice(1, -1)}}`;
}

/** The stored form of a text that is not checked as a name. */
export function escaped(name: string): string {
  return JSON.stringify(name).slice(1, -1);
}
