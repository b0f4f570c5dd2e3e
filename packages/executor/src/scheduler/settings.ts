import {
  type AutoConcurrency,
  type Bounds,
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
  readBounds,
  readRate,
  retryPolicy,
  timeLimit,
} from "@dispatchq/core";
import { checkOrder, type Order } from "@dispatchq/dispatcher";
import type { CoresFormula, ExecutorSettings, LaneOptions, Overflow } from "../api/settings.js";

/** One lane's settings, with every default filled in. */
export interface LaneSettings {
  readonly concurrency: number;
  /** Its concurrency and `queueLimit` as the user has set them. */
  readonly given: Pick<Given, "concurrency" | "queueLimit">;
  readonly queueLimit: number;
  readonly overflow: Overflow;
  readonly rate: Rate | null;
  readonly order: Order;
  readonly timeout: number;
  readonly waitTimeout: number;
  readonly retry: RetryPolicy | undefined;
}

type Given = Partial<Omit<LaneSettings, "concurrency" | "given">> & {
  readonly concurrency?: number | Bounds;
};

/** What the user has set, checked and copied. Defaults stay unfilled, so `queueLimit` follows `concurrency`. */
export type Settings = Readonly<Record<"both" | Lane, Given>>;

export const NO_SETTINGS: Settings = { both: {}, io: {}, compute: {} };

const LANE_OPTIONS = [
  "concurrency",
  "queueLimit",
  "overflow",
  "rate",
  "order",
  "timeout",
  "waitTimeout",
  "retry",
] as const;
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

/** With bounds, the concurrency is their least until {@link withConcurrency} changes it. */
export function settingsOf(settings: Settings, lane: Lane): LaneSettings {
  const { both, [lane]: own } = settings;
  const given = {
    concurrency: own.concurrency ?? both.concurrency,
    queueLimit: own.queueLimit ?? both.queueLimit,
  };
  const slots = typeof given.concurrency === "object" ? given.concurrency.min : given.concurrency;
  return {
    given,
    ...sized(given, slots ?? defaultConcurrency()),
    overflow: own.overflow ?? both.overflow ?? "wait",
    rate: own.rate === undefined ? (both.rate ?? null) : own.rate,
    order: own.order ?? both.order ?? "oldest-first",
    timeout: own.timeout ?? both.timeout ?? Infinity,
    waitTimeout: own.waitTimeout ?? both.waitTimeout ?? Infinity,
    retry: own.retry ?? both.retry,
  };
}

export function withConcurrency(settings: LaneSettings, concurrency: number): LaneSettings {
  return { ...settings, ...sized(settings.given, concurrency) };
}

function sized({ queueLimit }: Given, concurrency: number): Pick<LaneSettings, "concurrency" | "queueLimit"> {
  return { concurrency, queueLimit: queueLimit ?? DEFAULT_QUEUED_PER_SLOT * concurrency };
}

/** For the lane of `acquire`, which only has an order. */
export function unlimited(order: Order): LaneSettings {
  return settingsOf({ ...NO_SETTINGS, io: { concurrency: Infinity, order } }, "io");
}

function read(prefix: string, options: LaneOptions): Given {
  const { concurrency, queueLimit, overflow, rate, order, timeout, waitTimeout, retry } = options;
  if (queueLimit !== undefined) checkLimit(`${prefix}queueLimit`, queueLimit, 0);
  if (overflow !== undefined) checkChoice(`${prefix}overflow`, overflow, ["wait", "shed-oldest", "reject"]);
  if (order !== undefined) checkOrder(order);
  timeLimit(`${prefix}timeout`, timeout);
  timeLimit(`${prefix}waitTimeout`, waitTimeout);
  const values: Given = {
    concurrency: concurrency === undefined ? undefined : readConcurrency(`${prefix}concurrency`, concurrency),
    queueLimit,
    overflow,
    rate: rate === undefined || rate === null ? rate : readRate(`${prefix}rate`, rate),
    order,
    timeout,
    waitTimeout,
    retry: retry === undefined ? undefined : retryPolicy(retry),
  };
  return Object.fromEntries(Object.entries(values).filter(([name]) => name in options));
}

function readConcurrency(name: string, given: NonNullable<LaneOptions["concurrency"]>): number | Bounds {
  const isAuto =
    typeof given === "string" ||
    (typeof given === "object" && given !== null && ("min" in given || "max" in given));
  return isAuto
    ? readBounds(name, given as "auto" | AutoConcurrency)
    : slotsOf(name, given as number | CoresFormula);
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
