import { type Lease, leaseSet, type Outcome } from "./lease.js";
import type { ExchangeRequest } from "./protocol.js";

/** A lease whose job has run. */
export interface Ending {
  readonly lease: Lease;
  readonly outcome: Outcome;
}

/** What one request tells the database about a worker's leases. */
export interface Report {
  readonly ended: readonly Ending[];
  readonly renewing: readonly Lease[];
  readonly unstarted: readonly Lease[];
}

type Fields = Pick<ExchangeRequest, "succeeded" | "failed" | "keyed" | "renew" | "unstarted">;

/** O(leases). */
export function fieldsOf({ ended, renewing, unstarted }: Report): Fields {
  const fields: Fields = {};
  const succeeded: Lease[] = [];
  const failed: Lease[] = [];
  const results: Record<number, string> = {};
  const errors: Record<number, string> = {};
  const delays: Record<number, number> = {};
  for (const { lease, outcome } of ended) {
    const { id, keyed } = lease.row;
    if (keyed) fields.keyed = true;
    if (outcome.ok) {
      succeeded.push(lease);
      if (outcome.result !== undefined) results[id] = outcome.result;
    } else {
      failed.push(lease);
      errors[id] = outcome.error;
      if (outcome.delay !== undefined) delays[id] = outcome.delay;
    }
  }
  if (succeeded.length > 0) fields.succeeded = { ...leaseSet(succeeded), results };
  if (failed.length > 0) fields.failed = { ...leaseSet(failed), errors, delays };
  if (renewing.length > 0) fields.renew = leaseSet(renewing);
  if (unstarted.length > 0) fields.unstarted = leaseSet(unstarted);
  return fields;
}
