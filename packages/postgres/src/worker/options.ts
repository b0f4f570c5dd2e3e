import {
  type AutoConcurrency,
  type Bounds,
  checkChoice,
  checkDuration,
  checkFunction,
  checkInteger,
  checkLane,
  checkLimit,
  checkNumber,
  checkOptions,
  describe,
  invalid,
  type Lane,
  type RetryOptions,
  type RetryPolicy,
  readBounds,
  retryPolicy,
  timeLimit,
} from "@dispatchq/core";
import { escaped, nameArray, storedName } from "../jobs/names.js";
import { Validators } from "../jobs/validators.js";
import { POSTGRES_LIMITS } from "../limits.js";
import { type Handler, validated } from "./handler.js";

const ORDERS = ["oldest-first", "fair"] as const;

export interface WorkOptions {
  /** How many jobs run at once. `"auto"` rises while jobs wait and do not slow down, and falls when they do. Default 24. */
  concurrency?: number | "auto" | AutoConcurrency | undefined;
  /** How long a claim stands without being renewed, and so how soon a dead worker's jobs run again, in ms. Default 30,000. */
  lease?: number | undefined;
  /** Default: both lanes. */
  lane?: Lane | undefined;
  /** Also take the jobs that list this engine, or one of these. Default: take only jobs that list none. */
  engine?: string | readonly string[] | undefined;
  /** Take jobs with this `locality` first. */
  prefer?: string | undefined;
  /** How many preferred jobs may go first in a row before the oldest job has its turn. Default 1,000. */
  maxSkips?: number | undefined;
  /** The most jobs to claim ahead of free slots, while jobs are quick. Default 2,000, or 0 if `order` is `"fair"`. */
  prefetch?: number | undefined;
  /** The `timeout` of jobs that have none, in ms. Default: no limit. */
  timeout?: number | undefined;
  /** The `retry` of jobs that have none. Its `when` is asked about every job. Default: one attempt. */
  retry?: Partial<RetryOptions> | undefined;
  /** Within a priority, `"fair"` takes turns between compositions. Default `"oldest-first"`. */
  order?: (typeof ORDERS)[number] | undefined;
}

export interface WorkSettings {
  readonly concurrency: number | Bounds;
  readonly lease: number;
  readonly maxSkips: number;
  readonly prefetch: number;
  readonly order: (typeof ORDERS)[number];
  readonly handlers: ReadonlyMap<string, Handler>;
  readonly lane: Lane | undefined;
  /** An array literal of names in their stored form. */
  readonly engines: string;
  /** In its stored form. */
  readonly prefer: string | undefined;
  readonly timeout: number | undefined;
  readonly retry: RetryPolicy;
}

const KNOWN = [
  "concurrency",
  "lease",
  "lane",
  "engine",
  "prefer",
  "maxSkips",
  "prefetch",
  "timeout",
  "retry",
  "order",
];
const MIN_LEASE = 100;

export function workSettings(
  handlers: object,
  options: WorkOptions,
  validators = new Validators({}),
): WorkSettings {
  checkOptions("options", options, KNOWN);
  const {
    concurrency = 24,
    lease = 30_000,
    maxSkips = 1000,
    order = "oldest-first",
    // What a worker has prefetched goes ahead of a composition that has just arrived.
    prefetch = order === "fair" ? 0 : 2000,
    retry = {},
    lane,
    engine,
    prefer,
  } = options;
  checkDuration("lease", lease, MIN_LEASE);
  checkLimit("maxSkips", maxSkips, 0);
  checkInteger("prefetch", prefetch, 0);
  checkChoice("order", order, ORDERS);
  checkOptions("retry", retry);
  if (lane !== undefined) checkLane(lane);
  return {
    handlers: byName(handlers, validators),
    concurrency: concurrencyOf(concurrency),
    lease,
    maxSkips,
    prefetch,
    order,
    retry: retryPolicy({ ...retry, attempts: retry.attempts ?? 1 }),
    lane,
    engines: enginesOf(engine),
    prefer: prefer === undefined ? undefined : storedName("prefer", prefer),
    timeout: timeLimit("timeout", options.timeout),
  };
}

function concurrencyOf(given: NonNullable<WorkOptions["concurrency"]>): number | Bounds {
  if (typeof given !== "number") return readBounds("concurrency", given);
  checkInteger("concurrency", given, 1);
  return given;
}

function enginesOf(engine: WorkOptions["engine"] = []): string {
  const engines = [engine].flat();
  for (const each of engines) storedName("engine", each);
  return nameArray(engines);
}

function byName(handlers: object, validators: Validators): Map<string, Handler> {
  checkOptions("handlers", handlers);
  const found = new Map<string, Handler>();
  for (const [name, handler] of Object.entries(handlers)) {
    storedName("a handler's name", name);
    found.set(name, validated(name, readHandler(`handler ${describe(name)}`, handler, handlers), validators));
  }
  if (found.size === 0) throw new TypeError("handlers must have at least one function as an own property");
  return found;
}

function readHandler(label: string, handler: Handler | Handler["handle"], owner: object): Handler {
  if (typeof handler === "function") return { handle: handler.bind(owner) };
  if (typeof handler !== "object" || handler === null)
    throw invalid(label, "a function, or { batch, handle }", handler);
  checkOptions(label, handler, ["batch", "handle"]);
  const { batch, handle } = handler;
  checkInteger(`the batch of ${label}`, batch, 1);
  checkNumber(`the batch of ${label}`, batch, 1, POSTGRES_LIMITS.handlerBatch);
  checkFunction(`the handle of ${label}`, handle);
  return { batch, handle: handle.bind(handler) };
}

/** The sizes of the handlers that take batches, by stored name, if there are any. */
export function batchSizes({ handlers }: WorkSettings): Record<string, number> | undefined {
  const sizes = [...handlers].flatMap(([name, { batch }]) =>
    batch === undefined ? [] : [[escaped(name), batch]],
  );
  return sizes.length === 0 ? undefined : Object.fromEntries(sizes);
}
