import {
  checkChoice,
  checkDuration,
  checkInteger,
  checkLimit,
  checkOptions,
  invalid,
  LANES,
  type Lane,
} from "@dispatchq/core";
import type { CoresFormula, ExecutorSettings, LaneOptions, Order, Overflow, Rate } from "./api/limits.js";
import { countCores } from "./host.js";

/** One lane's settings, with every default filled in. */
export interface Limits {
  readonly concurrency: number;
  readonly queueLimit: number;
  readonly overflow: Overflow;
  readonly rate: Rate | null;
  readonly order: Order;
}

/** What the user has set, checked and copied. Defaults stay unfilled, so `queueLimit` follows `concurrency`. */
export type Settings = Readonly<Record<"both" | Lane, Partial<Limits>>>;

export const NO_SETTINGS: Settings = { both: {}, io: {}, compute: {} };

const LANE_OPTIONS = ["concurrency", "queueLimit", "overflow", "rate", "order"] as const;
export const SETTING_NAMES: readonly string[] = [...LANE_OPTIONS, ...LANES];

const DEFAULT_CONCURRENCY: CoresFormula = { coresFactor: 1.25, additional: 2 };
const DEFAULT_QUEUED_PER_SLOT = 20;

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

export function limitsOf(settings: Settings, lane: Lane): Limits {
  const { both, [lane]: own } = settings;
  const concurrency = own.concurrency ?? both.concurrency ?? slotsOf("concurrency", DEFAULT_CONCURRENCY);
  return {
    concurrency,
    queueLimit: own.queueLimit ?? both.queueLimit ?? DEFAULT_QUEUED_PER_SLOT * concurrency,
    overflow: own.overflow ?? both.overflow ?? "wait",
    rate: own.rate === undefined ? (both.rate ?? null) : own.rate,
    order: own.order ?? both.order ?? "oldest-first",
  };
}

function read(prefix: string, options: LaneOptions): Partial<Limits> {
  const { concurrency, queueLimit, overflow, rate, order } = options;
  if (queueLimit !== undefined) checkLimit(`${prefix}queueLimit`, queueLimit, 0);
  if (overflow !== undefined) checkChoice(`${prefix}overflow`, overflow, ["wait", "shed-oldest", "reject"]);
  if (order !== undefined) checkChoice(`${prefix}order`, order, ["oldest-first", "fair", "fifo"]);
  const values: Partial<Limits> = {
    concurrency: concurrency === undefined ? undefined : slotsOf(`${prefix}concurrency`, concurrency),
    queueLimit,
    overflow,
    rate: rate === undefined || rate === null ? rate : rateOf(`${prefix}rate`, rate),
    order,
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
  if (!Number.isFinite(coresFactor) || coresFactor < 0) {
    throw invalid(`${name}.coresFactor`, "a finite number of at least 0", coresFactor, "number");
  }
  if (!Number.isSafeInteger(additional))
    throw invalid(`${name}.additional`, "an integer", additional, "number");
  if (coresFactor === 0) checkInteger(`${name}.additional`, additional, 1);
  // Rounding first keeps 1.1 × 50 at 55. "One less than the cores" must still work on a single core.
  return Math.max(1, Math.ceil(Number((coresFactor * countCores()).toPrecision(12))) + additional);
}

function rateOf(name: string, rate: Rate): Rate {
  checkOptions(name, rate, ["limit", "interval"]);
  const { limit, interval } = rate;
  checkInteger(`${name}.limit`, limit, 1);
  checkDuration(`${name}.interval`, interval, 1);
  return { limit, interval };
}
