import {
  checkDuration,
  checkFunction,
  checkInteger,
  checkLane,
  checkLimit,
  checkOptions,
  describe,
  type Lane,
} from "@dispatchq/core";
import { storedName } from "../jobs/names.js";
import type { Job } from "../types.js";

export interface WorkOptions {
  /** How many jobs run at once. Default 24. */
  concurrency?: number;
  /** How long a claim stands without being renewed, and so how soon a dead worker's jobs run again, in ms. Default 30,000. */
  lease?: number;
  /** Default: both lanes. */
  lane?: Lane;
  /** Take only jobs that list this engine, or none. Default: take every job. */
  engine?: string;
  /** Take jobs with this `locality` first. */
  prefer?: string;
  /** How many preferred jobs may go first in a row before the oldest job has its turn. Default 1,000. */
  maxSkips?: number;
  /** The most jobs to claim ahead of free slots, while jobs are quick. Default 128. */
  prefetch?: number;
}

export type Handler = (payload: unknown, job: Job) => unknown;

/** `engine` and `prefer` are in their stored form. */
export type WorkSettings = Readonly<
  WorkOptions & Required<Omit<WorkOptions, "lane" | "engine" | "prefer">>
> & {
  readonly handlers: ReadonlyMap<string, Handler>;
};

const KNOWN = ["concurrency", "lease", "lane", "engine", "prefer", "maxSkips", "prefetch"];
const MIN_LEASE = 100;

export function workSettings(handlers: object, options: WorkOptions): WorkSettings {
  checkOptions("options", options, KNOWN);
  const { concurrency = 24, lease = 30_000, maxSkips = 1000, prefetch = 128, lane, engine, prefer } = options;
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
    engine: engine === undefined ? undefined : storedName("engine", engine),
    prefer: prefer === undefined ? undefined : storedName("prefer", prefer),
  };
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
