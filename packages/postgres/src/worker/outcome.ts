import { DispatchError, invalid, type RetryPolicy, retryDelay, retryPolicy } from "@dispatchq/core";
import { storedError } from "../jobs/errors.js";
import { toJson } from "../jobs/json.js";
import type { Outcome } from "./lease.js";
import type { ClaimedRow } from "./protocol.js";

const NO_RESULT: Outcome = { kind: "succeeded", result: undefined };

export function success(row: ClaimedRow, result: unknown): Outcome {
  if (!row.awaited) return NO_RESULT;
  try {
    return { kind: "succeeded", result: toJson("result", result) };
  } catch (error) {
    // A result that cannot be stored is not worth doing the work again for.
    return failed(error, undefined);
  }
}

/** The job's own policy replaces the worker's, but for `when`. */
export function failure(
  { details, failures = 0 }: ClaimedRow,
  thrown: unknown,
  workers: RetryPolicy,
): Outcome {
  try {
    const policy = details?.retry ? { ...retryPolicy(details.retry), when: workers.when } : workers;
    return failed(thrown, retryDelay(policy, thrown, failures + 1));
  } catch (error) {
    return failed(error, undefined);
  }
}

/** Nobody can tell which jobs of the batch were done, so none is tried again. */
export function wrongResults(results: unknown, jobs: number): Outcome {
  return failed(
    invalid("what a batch handler returns", `nothing, or an array of ${jobs}`, results),
    undefined,
  );
}

/** Whether a handler failed only because its queue is closing. */
export function isClosure(thrown: unknown): boolean {
  return thrown instanceof DispatchError && thrown.code === "ERR_CLOSED";
}

function failed(thrown: unknown, delay: number | undefined): Outcome {
  return { kind: "failed", thrown, error: JSON.stringify(storedError(thrown)), delay };
}
