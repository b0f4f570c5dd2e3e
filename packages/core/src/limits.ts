import {
  checkDuration,
  checkInteger,
  checkLimit,
  checkNumber,
  checkOptions,
  invalid,
  keyText,
} from "./checks.js";

/** At most `limit` in any window of `interval` ms. Each attempt counts, as it starts. */
export interface Rate {
  limit: number;
  interval: number;
}

/** A limit that tasks name in `uses`. Each of its keys has the whole of it. */
export interface NamedLimit {
  /** The total amount that may be in use at once. Default: no bound. */
  concurrency?: number | undefined;
  /** The total amount that may start in a window. Default: no bound. */
  rate?: Rate | null | undefined;
}

/** How a task uses one limit. A string is the key alone. */
export type UseOption = string | { key?: string | number | undefined; amount?: number | undefined };

/** The limits that a task uses, by name. */
export type Uses<Limit extends string = string> = { readonly [Name in Limit]?: UseOption | undefined };

/** One entry of `uses`, checked. No key is the key `""`. */
export interface Use {
  readonly limit: string;
  readonly key: string;
  readonly amount: number;
}

const MAX_KEY_LENGTH = 8192;
const USE_OPTIONS = ["key", "amount"];

/** Checks a rate, and returns a copy. */
export function readRate(name: string, rate: Rate): Rate {
  checkOptions(name, rate, ["limit", "interval"]);
  const { limit, interval } = rate;
  checkInteger(`${name}.limit`, limit, 1);
  checkDuration(`${name}.interval`, interval, 1);
  return { limit, interval };
}

/** Checks a named limit, and returns a copy with its defaults filled in. */
export function readLimit(name: string, limit: NamedLimit): Required<NamedLimit> {
  checkOptions(name, limit, ["concurrency", "rate"]);
  const { concurrency = Infinity, rate = null } = limit;
  checkLimit(`${name}.concurrency`, concurrency, 1);
  return { concurrency, rate: rate === null ? null : readRate(`${name}.rate`, rate) };
}

/** Checks `uses`. Whether each limit exists, and has room for the amount, is for its owner to say. */
export function readUses(uses: Uses): Use[] {
  checkOptions("uses", uses);
  // Every waiting task keeps this array. One that was built by `push` would have room for seventeen.
  const found = Object.keys(uses).map((limit) => readUse(limit, uses[limit]));
  return found.includes(undefined) ? found.filter((use) => use !== undefined) : (found as Use[]);
}

function readUse(limit: string, use: UseOption | undefined): Use | undefined {
  if (use === undefined) return undefined;
  if (typeof use === "string") return { limit, key: readLimitKey(limit, use), amount: 1 };
  const name = `uses.${limit}`;
  if (typeof use !== "object") throw invalid(name, "a string for its key, or { key, amount }", use);
  checkOptions(name, use, USE_OPTIONS);
  const { key, amount = 1 } = use;
  checkNumber(`${name}.amount`, amount, 0);
  return { limit, key: readLimitKey(limit, key), amount };
}

/** Checks a key of a named limit, and returns its text. */
export function readLimitKey(limit: string, key: string | number | undefined): string {
  return key === undefined ? "" : keyText("a key of the limit", key, MAX_KEY_LENGTH, limit);
}
