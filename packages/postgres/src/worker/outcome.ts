import { DispatchError, invalid, type RetryPolicy, retryDelay, retryPolicy } from "@dispatchq/core";
import { storedError } from "../jobs/errors.js";
import { toJson } from "../jobs/json.js";
import type { Blame } from "../steps/rejections.js";
import type { Lease, Outcome } from "./lease.js";
import type { ClaimedRow } from "./protocol.js";

const NO_RESULT: Outcome = { kind: "succeeded", result: undefined };

export function success({ row, isKept }: Lease, result: unknown): Outcome {
  if (!row.awaited && !isKept) return NO_RESULT;
  try {
    return { kind: "succeeded", result: toJson("result", result) };
  } catch (error) {
    // A result that cannot be stored is not worth doing the work again for. If nobody waits for it, the job has done well.
    return row.awaited ? failed(error, undefined) : NO_RESULT;
  }
}

/** `sql/functions/time/time-out.sql` has the same error. */
export function waitedTooLong({ id, details }: ClaimedRow): Outcome {
  return failed(
    new DispatchError("ERR_TIMEOUT", `job ${id} did not start within ${details?.waitTimeout} ms`),
    undefined,
  );
}

/** The job's own policy replaces the worker's, but for `when`. */
export function failure(
  { details, failures = 0 }: ClaimedRow,
  thrown: unknown,
  workers: RetryPolicy,
  blame?: Blame,
): Outcome {
  const cause = blame === undefined ? thrown : blame.thrown;
  try {
    const policy = details?.retry ? { ...retryPolicy(details.retry), when: workers.when } : workers;
    return failed(cause, blame?.isFinal ? undefined : retryDelay(policy, cause, failures + 1), blame?.forget);
  } catch (error) {
    return failed(error, undefined, blame?.forget);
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

function failed(thrown: unknown, delay: number | undefined, forget?: string[]): Outcome {
  return { kind: "failed", thrown, error: JSON.stringify(storedError(thrown)), delay, forget };
}
