import type { BackendFactory } from "@dispatchq/core";

/** `ceil(coresFactor × cores) + additional` slots. */
export interface CoresFormula {
  coresFactor: number;
  /** Default 0. */
  additional?: number;
}

/** At most `limit` starts in any window of `interval` ms. A retry is a start. */
export interface Rate {
  limit: number;
  interval: number;
}

/**
 * What happens when a task finds the queue full.
 *
 * - `wait` drops nothing: `submit` and `map` wait for room, and `run` queues the task all the same.
 * - `shed-oldest` rejects the longest-waiting task with `ERR_SHED`.
 * - `reject` refuses the new task with `ERR_QUEUE_FULL`.
 */
export type Overflow = "wait" | "shed-oldest" | "reject";

/** `oldest-first` serves the oldest composition, `fair` takes turns between them, and `fifo` ignores them. */
export type Order = "oldest-first" | "fair" | "fifo";

export interface LaneOptions {
  /** How many tasks run at once. Default `{ coresFactor: 1.25, additional: 2 }`. May be `Infinity`. */
  concurrency?: number | CoresFormula;
  /** How many tasks may be queued. Default 20 × concurrency. May be 0 or `Infinity`. */
  queueLimit?: number;
  /** Default `"wait"`. */
  overflow?: Overflow;
  /** Default none. `null` exempts a lane from a rate that is set for both. */
  rate?: Rate | null;
  /** Default `"oldest-first"`. */
  order?: Order;
}

/** Settings at the top apply to each lane separately; `io` and `compute` override them. */
export interface ExecutorSettings extends LaneOptions {
  io?: LaneOptions;
  compute?: LaneOptions;
}

export interface ExecutorOptions extends ExecutorSettings {
  /** The structure that holds queued tasks. Default `twoLevel`. */
  backend?: BackendFactory;
}
