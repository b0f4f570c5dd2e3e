import {
  checkBoolean,
  checkComposition,
  checkEngines,
  checkInteger,
  checkLane,
  checkOptions,
  DispatchError,
  invalid,
  type RetryOptions,
  retryPolicy,
  timeLimit,
} from "@dispatchq/core";
import type { OrderingOptions } from "@dispatchq/ordering";
import { POSTGRES_LIMITS } from "../limits.js";
import type { JobOptions, NewJob } from "../types.js";
import { toJson } from "./json.js";
import { storedName } from "./names.js";
import { type Resources, resourcesOf } from "./resources.js";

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
];
const NEW_JOB = ["name", "payload", ...JOB_OPTIONS];
const MAX_INTEGER = 2 ** 31 - 1;

/** The column `details`: the options that SQL never reads. */
export interface Details extends OrderingOptions {
  /** What it leaves out has its default. */
  retry?: RetryOptions;
  /** `null` is no limit, whatever the worker's. */
  timeout?: number | null;
  /** A job above this one, by `job.call`, holds keys or paths. */
  under?: "keys";
}

/** The running job whose handler makes a call. */
export interface Parent {
  readonly id: number;
  readonly composition: number;
  readonly keyed?: true;
  readonly details?: Details;
  readonly signal: AbortSignal;
}

/** One element of the batch in `sql/operations/add.sql`, which knows the default of whatever is left out. */
interface Row extends Resources {
  name: string;
  payload: string | undefined;
  composition?: number;
  route?: string;
  locality?: string;
  details?: string;
  awaited?: true;
  hold?: boolean;
  crashes?: number;
  parent?: number;
}

/** Checks a job and turns it into a row for `Store.add`. O(its size). */
export function encodeJob(
  name: unknown,
  payload: unknown,
  options: JobOptions,
  call?: { parent?: Parent },
): string {
  const { composition, key, path, lane, engines, locality, retry, holdOnFailure, maxCrashes, timeout } =
    options;
  const row: Row = { name: storedName("name", name), payload: toJson("payload", payload) };
  if (call !== undefined) row.awaited = true;
  if (composition !== undefined) {
    checkComposition(composition);
    row.composition = composition;
  }
  if (lane !== undefined || engines !== undefined) row.route = routeOf(lane, engines);
  if (locality !== undefined) row.locality = storedName("locality", locality);
  if (key !== undefined || path !== undefined) Object.assign(row, resourcesOf(key, path));
  const details: Details = { key, path };
  if (retry !== undefined) details.retry = retryPolicy(retry);
  if (timeout !== undefined) details.timeout = timeLimit("timeout", timeout) ?? null;
  if (call?.parent !== undefined) adopt(row, details, call.parent);
  if (Object.values(details).some((value) => value !== undefined)) row.details = JSON.stringify(details);
  if (holdOnFailure !== undefined) {
    checkBoolean("holdOnFailure", holdOnFailure);
    row.hold = holdOnFailure;
  }
  if (maxCrashes !== undefined) {
    checkInteger("maxCrashes", maxCrashes, 1);
    row.crashes = Math.min(maxCrashes, MAX_INTEGER);
  }
  return JSON.stringify(row);
}

/** Checks every job of an `addMany`. An error says which one it is about. */
export function encodeJobs(jobs: readonly NewJob[]): string[] {
  const { batchJobs, batchLength } = POSTGRES_LIMITS;
  if (!Array.isArray(jobs)) throw invalid("jobs", "an array", jobs);
  if (jobs.length > batchJobs) throw invalid("jobs", `an array of at most ${batchJobs}`, jobs, "object");
  const rows: string[] = [];
  let length = 0;
  for (const job of jobs) {
    try {
      checkOptions("a job", job, NEW_JOB);
      const row = encodeJob(job.name, job.payload, job);
      length += row.length;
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

/**
 * Makes a job the child of `parent`. Two parents that each held a key while their children waited for the other's
 * would wait for ever, so no job under a key or a path may name one.
 */
function adopt(row: Row, details: Details, parent: Parent): void {
  row.parent = parent.id;
  row.composition = parent.composition;
  details.under = parent.keyed ? "keys" : parent.details?.under;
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
