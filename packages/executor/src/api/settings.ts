import type { AutoConcurrency, BackendFactory, NamedLimit, Rate, RetryOptions } from "@dispatchq/core";
import type { Order } from "@dispatchq/dispatcher";

/** `ceil(coresFactor × cores) + additional` slots. */
export interface CoresFormula {
  coresFactor: number;
  /** Default 0. */
  additional?: number | undefined;
}

/**
 * What happens when a task finds the queue full.
 *
 * - `wait` drops nothing: `submit` and `map` wait for room, and `run` queues the task all the same.
 * - `shed-oldest` rejects the longest-waiting task of the lowest priority with `ERR_SHED`.
 * - `reject` refuses the new task with `ERR_QUEUE_FULL`.
 */
export type Overflow = "wait" | "shed-oldest" | "reject";

export interface LaneOptions {
  /**
   * How many tasks run at once. Default `{ coresFactor: 1.25, additional: 2 }`. May be `Infinity`.
   * `"auto"` rises while tasks wait and do not slow down, and falls when they do.
   */
  concurrency?: number | CoresFormula | "auto" | AutoConcurrency | undefined;
  /** How many tasks may be queued. Default 20 × concurrency. May be 0 or `Infinity`. */
  queueLimit?: number | undefined;
  /** Default `"wait"`. */
  overflow?: Overflow | undefined;
  /** Default none. `null` exempts a lane from a rate that is set for both. */
  rate?: Rate | null | undefined;
  /** Default `"oldest-first"`. */
  order?: Order | undefined;
  /** The `timeout` of the tasks that give none. Default none. */
  timeout?: number | undefined;
  /** The `waitTimeout` of `run`, but not of children, tasks with a key or path, or a request's later steps. Default none. */
  waitTimeout?: number | undefined;
  /** The `retry` of the tasks that give none. Default none. */
  retry?: RetryOptions | undefined;
}

/** Settings at the top apply to each lane separately; `io` and `compute` override them. */
export interface ExecutorSettings<Limit extends string = string> extends LaneOptions {
  io?: LaneOptions | undefined;
  compute?: LaneOptions | undefined;
  /** The limits that tasks can name in `uses`. They span both lanes. `undefined` or `null` removes one. */
  limits?: { readonly [Name in Limit]: NamedLimit | null | undefined } | undefined;
}

export interface ExecutorOptions<Limit extends string = string> extends ExecutorSettings<Limit> {
  /** The structure that holds queued tasks. Default `twoLevel`. */
  backend?: BackendFactory | undefined;
}
