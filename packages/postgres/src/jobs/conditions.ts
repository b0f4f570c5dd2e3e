import { types } from "node:util";
import { checkInteger, checkNumber, invalid, readUses, type Uses } from "@dispatchq/core";
import { POSTGRES_LIMITS } from "../limits.js";
import type { JobOptions } from "../types.js";
import { escaped, storedName } from "./names.js";
import type { Details, Row } from "./row.js";

// Each of these checks the options for one condition on a job's start, and writes them into its row.

export function encodeTime(row: Row, { delay, runAt }: JobOptions): void {
  if (delay !== undefined && runAt !== undefined) throw new TypeError("delay and runAt cannot both be given");
  if (delay !== undefined) {
    checkNumber("delay", delay, 0);
    row.delay = delay;
  } else if (runAt !== undefined) {
    if (!types.isDate(runAt)) throw invalid("runAt", "a Date", runAt);
    if (Number.isNaN(runAt.getTime())) throw new RangeError("runAt must be a valid Date; got Invalid Date");
    row.runAt = runAt.getTime();
  }
}

export function encodeOnce(row: Row, details: Details, options: JobOptions): void {
  const option = options.coalesce === undefined ? "unique" : "coalesce";
  const value = options[option];
  const { valueLength } = POSTGRES_LIMITS;
  if (!(typeof value === "string" ? value.length <= valueLength : Number.isFinite(value))) {
    throw invalid(
      option,
      `a finite number or a string of at most ${valueLength} characters`,
      value,
      "string",
    );
  }
  for (const other of option === "coalesce" ? (["key", "path", "after", "unique"] as const) : []) {
    if (options[other] !== undefined) throw new TypeError(`coalesce and ${other} cannot both be given`);
  }
  details[option] = `${value}`;
  row[option] = escaped(`${value}`);
}

export function encodeAfter(row: Row, after: readonly number[]): void {
  const { afterJobs } = POSTGRES_LIMITS;
  if (!Array.isArray(after)) throw invalid("after", "an array of job ids", after);
  if (after.length > afterJobs) throw invalid("after", `an array of at most ${afterJobs}`, after, "object");
  for (const id of after) checkInteger("each of after", id, 1);
  if (after.length > 0) row.after = `{${[...new Set(after)].join()}}`;
}

export function encodeUses(row: Row, details: Details, given: Uses): void {
  const uses = readUses(given).sort((a, b) => (a.limit < b.limit ? -1 : 1));
  if (uses.length === 0) return;
  details.uses = uses;
  row.uses = uses.map(({ limit, key, amount }) => {
    // The database adds amounts up, and that must not overflow.
    checkNumber(`uses.${limit}.amount`, amount, 0, Number.MAX_SAFE_INTEGER);
    return { limit: storedName("a limit's name", limit), key: escaped(key), amount };
  });
}
