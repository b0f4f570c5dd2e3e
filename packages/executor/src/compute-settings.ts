import type { Rate, RetryPolicy } from "@dispatchq/core";
import type { Order } from "@dispatchq/dispatcher";

/** What `Threads` needs to know of an executor's compute lane. */
export interface ComputeSettings {
  /** Its slots, but no more than the default unless `compute` asked for them: a top-level `concurrency` is meant for IO. */
  readonly threads: number;
  readonly order: Order;
  readonly rate: Rate | null;
  /** The defaults for its tasks. No timeout is `Infinity`. */
  readonly timeout: number;
  readonly retry: RetryPolicy | undefined;
}

export const COMPUTE_SETTINGS: unique symbol = Symbol.for("dispatchq.computeSettings");

/** Follows `configure`. O(1). */
export function computeSettings(executor: { readonly [COMPUTE_SETTINGS]: ComputeSettings }): ComputeSettings {
  return executor[COMPUTE_SETTINGS];
}
