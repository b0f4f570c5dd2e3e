import { type Lease, leaseSet } from "./lease.js";
import type { ReportFields } from "./protocol.js";

/** What one request tells the database about a worker's leases. */
export interface Report {
  /** Each has its outcome. */
  readonly ended: readonly Lease[];
  readonly progressed: readonly Lease[];
  readonly renewing: readonly Lease[];
  readonly abandoned: readonly Lease[];
  readonly checking: readonly Lease[];
}

/** O(leases). */
export function fieldsOf({ ended, progressed, renewing, abandoned, checking }: Report): ReportFields {
  const fields: ReportFields = {};
  const succeeded: Lease[] = [];
  const failed: Lease[] = [];
  const returned: Lease[] = [];
  const limited: Lease[] = [];
  const results: Record<number, string> = {};
  const errors: Record<number, string> = {};
  const delays: Record<number, number> = {};
  for (const lease of ended) {
    const { outcome, row } = lease;
    if (row.keyed || row.limitKeys) fields.lock = true;
    if (row.limitKeys) limited.push(lease);
    if (outcome?.kind === "succeeded") {
      succeeded.push(lease);
      if (outcome.result !== undefined) results[row.id] = outcome.result;
    } else if (outcome?.kind === "failed") {
      failed.push(lease);
      errors[row.id] = outcome.error;
      if (outcome.delay !== undefined) delays[row.id] = outcome.delay;
    } else {
      returned.push(lease);
    }
  }
  if (ended.length > 0) fields.outcomes = ended.length;
  if (succeeded.length > 0) fields.succeeded = { ...leaseSet(succeeded), results };
  if (failed.length > 0) fields.failed = { ...leaseSet(failed), errors, delays };
  if (returned.length > 0) fields.returned = leaseSet(returned);
  if (limited.length > 0) fields.limited = leaseSet(limited);
  if (progressed.length > 0) {
    const values = Object.fromEntries(progressed.map(({ row, progress = "null" }) => [row.id, progress]));
    fields.progress = { ...leaseSet(progressed), values };
  }
  if (renewing.length > 0) fields.renew = leaseSet(renewing);
  if (abandoned.length > 0) fields.abandon = leaseSet(abandoned);
  if (checking.length > 0) fields.check = leaseSet(checking);
  return fields;
}
