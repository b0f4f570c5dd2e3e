import {
  checkBoolean,
  checkComposition,
  checkEngines,
  checkInteger,
  checkLane,
  checkNumber,
  checkOptions,
  DispatchError,
  invalid,
  retryPolicy,
  timeLimit,
} from "@dispatchq/core";
import { POSTGRES_LIMITS } from "../limits.js";
import type { JobInterceptor, JobOptions, NewJob } from "../types.js";
import {
  checkSpan,
  encodeAfter,
  encodeOnce,
  encodeReschedule,
  encodeTime,
  encodeUses,
  encodeWaitTimeout,
} from "./conditions.js";
import { toJson } from "./json.js";
import { nameArray, storedName } from "./names.js";
import { resourcesOf } from "./resources.js";
import type { Details, Row } from "./row.js";

export const JOB_OPTIONS = [
  "composition",
  "key",
  "path",
  "lane",
  "engines",
  "locality",
  "retry",
  "holdOnFailure",
  "maxCrashes",
  "timeout",
  "priority",
  "delay",
  "runAt",
  "unique",
  "coalesce",
  "after",
  "uses",
  "reschedule",
  "waitTimeout",
  "onFailure",
  "keep",
];
/** Those that a waiting job takes from an add that coalesces into it. */
const CHANGING = JOB_OPTIONS.filter((option) => !["coalesce", "delay", "runAt"].includes(option));
const NEW_JOB = ["name", "payload", ...JOB_OPTIONS];
const MAX_INTEGER = 2 ** 31 - 1;

/** The running job whose handler makes a call. */
export interface Parent {
  readonly id: number;
  readonly composition: number;
  /** Whether its handler, or one above it, holds keys or paths. */
  readonly underKeys: boolean;
  /** The limits that they use. */
  readonly limits: string[];
  readonly details?: Details;
  readonly signal: AbortSignal;
}

/** A job that is ready for `Store.add`. */
export interface EncodedJob {
  /** As it was given. */
  readonly name: string;
  /** As JSON. */
  readonly payload: string | undefined;
  /** A {@link Row}. */
  readonly json: string;
  /** Whether it has keys or another condition on its start, which `add_plain_jobs` does not know. */
  readonly checked: boolean;
  /** Whether it was given a composition. */
  readonly numbered: boolean;
  /** The same for jobs that have one name and one `unique` or `coalesce` value. */
  readonly once: string | undefined;
}

/** Who adds a job. */
export interface Origin {
  readonly interceptor?: JobInterceptor;
  /** For a job that has none. */
  readonly keep?: number;
  /** A call waits for its result. */
  readonly awaited?: true;
  readonly parent?: Parent;
}

/** Checks a job and encodes it. O(its size). */
export function encodeJob(
  name: unknown,
  payload: unknown,
  options: JobOptions,
  origin: Origin = {},
): EncodedJob {
  const { composition, priority, path, lane, engines, locality, unique, coalesce, after, uses } = options;
  const row: Row = { name: storedName("name", name), payload: toJson("payload", payload) };
  const key = coalesce ?? options.key;
  const details: Details = { key, path };
  if (origin.awaited) row.awaited = true;
  if (composition !== undefined) {
    checkComposition(composition);
    row.composition = composition;
  }
  if (priority !== undefined) {
    checkNumber("priority", priority);
    row.priority = details.priority = priority;
  }
  if (lane !== undefined || engines !== undefined) row.route = routeOf(lane, engines);
  if (locality !== undefined) row.locality = storedName("locality", locality);
  if (unique !== undefined || coalesce !== undefined) encodeOnce(row, details, options);
  if (key !== undefined || path !== undefined) Object.assign(row, resourcesOf(key, path));
  if (after !== undefined) encodeAfter(row, after);
  if (uses !== undefined) encodeUses(row, details, uses);
  encodeTime(row, options);
  if (options.reschedule !== undefined) encodeReschedule(row, options);
  if (options.waitTimeout !== undefined) encodeWaitTimeout(row, details, options.waitTimeout);
  encodeEnding(row, details, options);
  if (origin.keep !== undefined) row.usualKeep = origin.keep;
  if (coalesce !== undefined && CHANGING.some((option) => Reflect.get(options, option) !== undefined))
    row.changes = true;
  if (origin.parent !== undefined) adopt(row, details, origin.parent, after);
  if (origin.interceptor !== undefined) details.carried = origin.interceptor.carry(name as string);
  if (Object.values(details).some((value) => value !== undefined)) row.details = JSON.stringify(details);

  const value = row.unique ?? row.coalesce;
  return {
    name: name as string,
    payload: row.payload,
    json: JSON.stringify(row),
    checked:
      (row.owns ??
        value ??
        row.delay ??
        row.runAt ??
        row.waitTimeout ??
        row.after ??
        row.uses ??
        row.under) !== undefined,
    numbered: row.composition !== undefined,
    once: value === undefined ? undefined : `${row.name}\n${value}`,
  };
}

/** Checks every job of an `addMany`. An error says which one it is about. */
export function encodeJobs(jobs: readonly NewJob[], origin: Origin): EncodedJob[] {
  const { batchJobs, batchLength } = POSTGRES_LIMITS;
  if (!Array.isArray(jobs)) throw invalid("jobs", "an array", jobs);
  if (jobs.length > batchJobs) throw invalid("jobs", `an array of at most ${batchJobs}`, jobs, "object");
  const rows: EncodedJob[] = [];
  let length = 0;
  for (const job of jobs) {
    try {
      checkOptions("a job", job, NEW_JOB);
      const row = encodeJob(job.name, job.payload, job, origin);
      length += row.json.length;
      rows.push(row);
    } catch (error) {
      if (error instanceof Error) error.message = `jobs[${rows.length}]: ${error.message}`;
      throw error;
    }
    if (length > batchLength) {
      throw new RangeError(
        `jobs must come to at most ${batchLength} characters; the first ${rows.length} are more`,
      );
    }
  }
  return rows;
}

function encodeEnding(row: Row, details: Details, options: JobOptions): void {
  const { retry, timeout, holdOnFailure, maxCrashes, onFailure, keep } = options;
  if (retry !== undefined) {
    details.retry = retryPolicy(retry);
    if (details.retry.when !== undefined)
      throw new TypeError("retry.when cannot be stored with a job; give it to work() instead");
  }
  if (timeout !== undefined) details.timeout = timeLimit("timeout", timeout) ?? null;
  if (holdOnFailure !== undefined) {
    checkBoolean("holdOnFailure", holdOnFailure);
    row.hold = holdOnFailure;
  }
  if (maxCrashes !== undefined) {
    checkInteger("maxCrashes", maxCrashes, 1);
    row.crashes = Math.min(maxCrashes, MAX_INTEGER);
  }
  if (onFailure !== undefined) row.onFailure = storedName("onFailure", onFailure);
  if (keep !== undefined) {
    checkSpan("keep", keep);
    row.keep = keep;
  }
}

/**
 * Makes a job the child of `parent`. Two parents that each held a key while their children waited for the other's
 * would wait for ever, so no job under a key or a path may name one. The database knows which limits count as keys.
 */
function adopt(row: Row, details: Details, parent: Parent, after: JobOptions["after"]): void {
  row.parent = parent.id;
  row.composition = parent.composition;
  row.priority = details.priority ??= parent.details?.priority;
  if (parent.limits.length > 0) {
    details.underLimits = parent.limits;
    row.under = nameArray(parent.limits);
  }
  if (after?.includes(parent.id))
    throw new DispatchError("ERR_DEADLOCK", `a job that job ${parent.id} calls may not come after it`);
  details.under = parent.underKeys ? "keys" : undefined;
  if (details.under !== undefined && row.owns !== undefined) {
    const message = `a job that job ${parent.id} calls may not name a key or path: it runs under those of its callers`;
    throw new DispatchError("ERR_DEADLOCK", message);
  }
}

/** Sorted, so that jobs for the same engines share a route however they list them. */
function routeOf(lane: unknown = "io", engines: unknown): string {
  checkLane(lane);
  if (engines === undefined) return JSON.stringify([lane]);
  checkEngines(engines);
  const names = [...new Set(engines)].map((engine) => storedName("each of engines", engine)).sort();
  const { enginesBytes } = POSTGRES_LIMITS;
  if (Buffer.byteLength(JSON.stringify(names)) > enginesBytes) {
    throw invalid("engines", `at most ${enginesBytes} bytes in all`, engines, "object");
  }
  return JSON.stringify([lane, ...names]);
}
