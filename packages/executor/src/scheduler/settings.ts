import {
  builtin,
  checkChoice,
  checkInteger,
  checkLimit,
  checkNumber,
  checkOptions,
  invalid,
  LANES,
  type Lane,
  type Rate,
  type RetryPolicy,
  readRate,
  retryPolicy,
  timeLimit,
} from "@dispatchq/core";
import { checkOrder, type Order } from "@dispatchq/dispatcher";
import type { CoresFormula, ExecutorSettings, LaneOptions, Overflow } from "../api/settings.js";

/** One lane's settings, with every default filled in. */
export interface LaneSettings {
  readonly concurrency: number;
  /** Whether the user has set it. */
  readonly hasConcurrency: boolean;
  readonly queueLimit: number;
  readonly overflow: Overflow;
  readonly rate: Rate | null;
  readonly order: Order;
  readonly timeout: number;
  readonly retry: RetryPolicy | undefined;
}

/** What the user has set, checked and copied. Defaults stay unfilled, so `queueLimit` follows `concurrency`. */
export type Settings = Readonly<Record<"both" | Lane, Partial<LaneSettings>>>;

export const NO_SETTINGS: Settings = { both: {}, io: {}, compute: {} };

const LANE_OPTIONS = ["concurrency", "queueLimit", "overflow", "rate", "order", "timeout", "retry"] as const;
export const SETTING_NAMES: readonly string[] = [...LANE_OPTIONS, ...LANES, "limits"];

const DEFAULT_QUEUED_PER_SLOT = 20;

export function defaultConcurrency(): number {
  return slotsOf("concurrency", { coresFactor: 1.25, additional: 2 });
}

/** Returns the settings with these changes. One that is given as `undefined` goes back to its default. */
export function amend(settings: Settings, changes: ExecutorSettings): Settings {
  const amended = { ...settings, both: { ...settings.both, ...read("", changes) } };
  for (const lane of LANES) {
    const options = changes[lane];
    if (options !== undefined) {
      checkOptions(lane, options, LANE_OPTIONS);
      amended[lane] = { ...settings[lane], ...read(`${lane}.`, options) };
    } else if (lane in changes) {
      amended[lane] = {};
    }
  }
  return amended;
}

export function settingsOf(settings: Settings, lane: Lane): LaneSettings {
  const { both, [lane]: own } = settings;
  const concurrency = own.concurrency ?? both.concurrency ?? defaultConcurrency();
  return {
    concurrency,
    hasConcurrency: (own.concurrency ?? both.concurrency) !== undefined,
    queueLimit: own.queueLimit ?? both.queueLimit ?? DEFAULT_QUEUED_PER_SLOT * concurrency,
    overflow: own.overflow ?? both.overflow ?? "wait",
    rate: own.rate === undefined ? (both.rate ?? null) : own.rate,
    order: own.order ?? both.order ?? "oldest-first",
    timeout: own.timeout ?? both.timeout ?? Infinity,
    retry: own.retry ?? both.retry,
  };
}

function read(prefix: string, options: LaneOptions): Partial<LaneSettings> {
  const { concurrency, queueLimit, overflow, rate, order, timeout, retry } = options;
  if (queueLimit !== undefined) checkLimit(`${prefix}queueLimit`, queueLimit, 0);
  if (overflow !== undefined) checkChoice(`${prefix}overflow`, overflow, ["wait", "shed-oldest", "reject"]);
  if (order !== undefined) checkOrder(order);
  timeLimit(`${prefix}timeout`, timeout);
  const values: Partial<LaneSettings> = {
    concurrency: concurrency === undefined ? undefined : slotsOf(`${prefix}concurrency`, concurrency),
    queueLimit,
    overflow,
    rate: rate === undefined || rate === null ? rate : readRate(`${prefix}rate`, rate),
    order,
    timeout,
    retry: retry === undefined ? undefined : retryPolicy(retry),
  };
  return Object.fromEntries(Object.entries(values).filter(([name]) => name in options));
}

function slotsOf(name: string, concurrency: number | CoresFormula): number {
  if (typeof concurrency !== "object" || concurrency === null) {
    checkLimit(name, concurrency, 1);
    return concurrency;
  }
  checkOptions(name, concurrency, ["coresFactor", "additional"]);
  const { coresFactor, additional = 0 } = concurrency;
  checkNumber(`${name}.coresFactor`, coresFactor, 0);
  if (!Number.isSafeInteger(additional))
    throw invalid(`${name}.additional`, "an integer", additional, "number");
  if (coresFactor === 0) checkInteger(`${name}.additional`, additional, 1);
  const cores = builtin("node:os")?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
  // Rounding first keeps 1.1 × 50 at 55. "One less than the cores" must still work on a single core.
  return Math.max(1, Math.ceil(Number((coresFactor * cores).toPrecision(12))) + additional);
}
