import { types } from "node:util";
import {
  checkInteger,
  checkNumber,
  checkOptions,
  invalid,
  keyText,
  readUses,
  type Uses,
} from "@dispatchq/core";
import { POSTGRES_LIMITS } from "../limits.js";
import type { JobOptions } from "../types.js";
import { escaped, storedName } from "./names.js";
import type { Details, Row } from "./row.js";

// Each of these checks the options for one condition on a job's start, and writes them into its row.

export function checkSpan(name: string, ms: number): void {
  checkNumber(name, ms, 0, POSTGRES_LIMITS.span);
}

/** Checks a date, and returns it in ms since 1970. */
export function timeOf(name: string, date: Date): number {
  if (!types.isDate(date)) throw invalid(name, "a Date", date);
  if (Number.isNaN(date.getTime())) throw new RangeError(`${name} must be a valid Date; got Invalid Date`);
  return date.getTime();
}

export function encodeTime(row: Pick<Row, "delay" | "runAt">, { delay, runAt }: JobOptions): void {
  if (delay !== undefined && runAt !== undefined) throw new TypeError("delay and runAt cannot both be given");
  if (delay !== undefined) {
    checkNumber("delay", delay, 0);
    row.delay = delay;
  } else if (runAt !== undefined) {
    row.runAt = timeOf("runAt", runAt);
  }
}

export function encodeWaitTimeout(row: Row, details: Details, waitTimeout: number): void {
  if (waitTimeout === Infinity) return;
  checkSpan("waitTimeout", waitTimeout);
  row.waitTimeout = details.waitTimeout = waitTimeout;
}

export function encodeReschedule(row: Row, { reschedule, coalesce }: JobOptions): void {
  if (reschedule === false) return;
  if (reschedule !== true) {
    if (typeof reschedule !== "object") throw invalid("reschedule", "a boolean, or { maxDelay }", reschedule);
    checkOptions("reschedule", reschedule, ["maxDelay"]);
    if (reschedule.maxDelay !== undefined) checkSpan("reschedule.maxDelay", reschedule.maxDelay);
    row.maxDelay = reschedule.maxDelay;
  }
  if (coalesce === undefined) throw new TypeError("reschedule needs coalesce, which says which job to move");
  row.reschedule = true;
}

/** Checks a `unique` or `coalesce` value, and returns its stored form. */
export function storedValue(option: "unique" | "coalesce", value: unknown): string {
  return escaped(keyText(option, value, POSTGRES_LIMITS.valueLength));
}

export function encodeOnce(row: Row, details: Details, options: JobOptions): void {
  const option = options.coalesce === undefined ? "unique" : "coalesce";
  row[option] = storedValue(option, options[option]);
  for (const other of option === "coalesce" ? (["key", "path", "after", "unique"] as const) : []) {
    if (options[other] !== undefined) throw new TypeError(`coalesce and ${other} cannot both be given`);
  }
  details[option] = `${options[option]}`;
}

export function encodeAfter(row: Row, after: readonly number[]): void {
  const { afterJobs } = POSTGRES_LIMITS;
  if (!Array.isArray(after)) throw invalid("after", "an array of job ids", after);
  if (after.length > afterJobs) throw invalid("after", `an array of at most ${afterJobs}`, after, "object");
  for (const id of after) checkInteger("each of after", id, 1);
  if (after.length > 0) row.after = `{${[...new Set(after)].join()}}`;
}

export function encodeUses(row: Pick<Row, "uses">, details: Details, given: Uses): void {
  const uses = readUses(given).sort((a, b) => (a.limit < b.limit ? -1 : 1));
  if (uses.length === 0) return;
  details.uses = uses;
  row.uses = uses.map(({ limit, key, amount }) => {
    // The database adds amounts up, and that must not overflow.
    checkNumber(`uses.${limit}.amount`, amount, 0, Number.MAX_SAFE_INTEGER);
    return { limit: storedName("a limit's name", limit), key: escaped(key), amount };
  });
}
