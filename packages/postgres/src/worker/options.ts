import {
  checkDuration,
  checkFunction,
  checkInteger,
  checkLane,
  checkLimit,
  checkOptions,
  describe,
  type Lane,
  timeLimit,
} from "@dispatchq/core";
import { nameArray, storedName } from "../jobs/names.js";
import type { Job } from "../types.js";

export interface WorkOptions {
  /** How many jobs run at once. Default 24. */
  concurrency?: number;
  /** How long a claim stands without being renewed, and so how soon a dead worker's jobs run again, in ms. Default 30,000. */
  lease?: number;
  /** Default: both lanes. */
  lane?: Lane;
  /** Also take the jobs that list this engine, or one of these. Default: take only jobs that list none. */
  engine?: string | readonly string[];
  /** Take jobs with this `locality` first. */
  prefer?: string;
  /** How many preferred jobs may go first in a row before the oldest job has its turn. Default 1,000. */
  maxSkips?: number;
  /** The most jobs to claim ahead of free slots, while jobs are quick. Default 1,000. */
  prefetch?: number;
  /** The `timeout` of jobs that have none, in ms. Default: no limit. */
  timeout?: number;
}

export type Handler = (payload: unknown, job: Job) => unknown;

export interface WorkSettings
  extends Readonly<Required<Pick<WorkOptions, "concurrency" | "lease" | "maxSkips" | "prefetch">>> {
  readonly handlers: ReadonlyMap<string, Handler>;
  readonly lane: Lane | undefined;
  /** An array literal of names in their stored form. */
  readonly engines: string;
  /** In its stored form. */
  readonly prefer: string | undefined;
  readonly timeout: number | undefined;
}

const KNOWN = ["concurrency", "lease", "lane", "engine", "prefer", "maxSkips", "prefetch", "timeout"];
const MIN_LEASE = 100;

export function workSettings(handlers: object, options: WorkOptions): WorkSettings {
  checkOptions("options", options, KNOWN);
  const {
    concurrency = 24,
    lease = 30_000,
    maxSkips = 1000,
    prefetch = 1000,
    lane,
    engine,
    prefer,
  } = options;
  checkInteger("concurrency", concurrency, 1);
  checkDuration("lease", lease, MIN_LEASE);
  checkLimit("maxSkips", maxSkips, 0);
  checkInteger("prefetch", prefetch, 0);
  if (lane !== undefined) checkLane(lane);
  return {
    handlers: byName(handlers),
    concurrency,
    lease,
    maxSkips,
    prefetch,
    lane,
    engines: enginesOf(engine),
    prefer: prefer === undefined ? undefined : storedName("prefer", prefer),
    timeout: timeLimit("timeout", options.timeout),
  };
}

function enginesOf(engine: WorkOptions["engine"] = []): string {
  const engines = [engine].flat();
  for (const each of engines) storedName("engine", each);
  return nameArray(engines);
}

function byName(handlers: object): Map<string, Handler> {
  checkOptions("handlers", handlers);
  const found = new Map<string, Handler>();
  for (const [name, handler] of Object.entries(handlers)) {
    checkFunction(`handler ${describe(name)}`, handler);
    storedName("a handler's name", name);
    found.set(name, handler.bind(handlers));
  }
  if (found.size === 0) throw new TypeError("handlers must have at least one function as an own property");
  return found;
}
