import { type Page, requestOf } from "./journal.js";
import { claimsOf, idsOf, type Lease, leaseSet, needsLock } from "./lease.js";
import type { ReportFields } from "./protocol.js";
import type { Stall } from "./stall.js";

/** What one request tells the database about a worker's leases. */
export interface Report extends Page {
  /** Each has its outcome. */
  readonly ended: readonly Lease[];
  readonly progressed: readonly Lease[];
  readonly renewing: readonly Lease[];
  readonly abandoned: readonly Lease[];
  readonly checking: readonly Lease[];
  /** One that has cost leases. */
  readonly stall: Stall | undefined;
}

export const NO_NEWS: Report = {
  ended: [],
  progressed: [],
  renewing: [],
  abandoned: [],
  checking: [],
  stall: undefined,
  entries: [],
  premature: [],
};

/** O(leases). */
export function fieldsOf(report: Report): ReportFields {
  const { ended, progressed, renewing, abandoned, checking, stall, entries, premature } = report;
  const fields: ReportFields = {};
  const succeeded: Lease[] = [];
  const failed: Lease[] = [];
  const returned: Lease[] = [];
  const suspended: Lease[] = [];
  const forget: { job: number; name: string }[] = [];
  const results: Record<number, string> = {};
  const errors: Record<number, string> = {};
  const delays: Record<number, number> = {};
  for (const lease of ended) {
    const { outcome, row } = lease;
    if (needsLock(lease)) fields.lock = true;
    if (outcome?.kind === "succeeded") {
      succeeded.push(lease);
      if (outcome.result !== undefined) results[row.id] = outcome.result;
    } else if (outcome?.kind === "failed") {
      failed.push(lease);
      errors[row.id] = outcome.error;
      if (outcome.delay !== undefined) delays[row.id] = outcome.delay;
      for (const name of outcome.forget ?? []) forget.push({ job: row.id, name });
    } else {
      (outcome?.kind === "suspended" ? suspended : returned).push(lease);
    }
  }
  if (succeeded.length + failed.length > 0) fields.outcomes = succeeded.length + failed.length;
  if (succeeded.length > 0) {
    const isKept = succeeded.some((lease) => lease.isKept);
    fields.succeeded = { ...leaseSet(succeeded, isKept), results };
  }
  if (failed.length > 0)
    fields.failed = {
      ...leaseSet(failed, true),
      errors,
      delays,
      forget: forget.length > 0 ? forget : undefined,
    };
  if (suspended.length > 0) fields.suspended = leaseSet(suspended);
  if (premature.length > 0) fields.premature = Object.fromEntries(premature);
  if (entries.length > 0)
    fields.steps = { ...leaseSet([...new Set(entries.map(({ lease }) => lease))]), ...requestOf(entries) };
  if (fields.premature ?? fields.steps?.waits ?? fields.steps?.looks) fields.lock = true;
  if (returned.length > 0) {
    const started = returned.filter(
      ({ job, row }) => job !== undefined && row.details?.waitTimeout !== undefined,
    );
    fields.returned = { ...leaseSet(returned), started: started.length > 0 ? idsOf(started) : undefined };
  }
  if (progressed.length > 0) {
    const values = Object.fromEntries(progressed.map(({ row, progress = "null" }) => [row.id, progress]));
    fields.progress = { ...leaseSet(progressed), values };
  }
  if (renewing.length > 0) fields.renew = claimsOf(renewing);
  if (abandoned.length > 0) fields.abandon = claimsOf(abandoned);
  if (checking.length > 0) fields.check = idsOf(checking);
  if (stall !== undefined) {
    fields.stalled = { ms: stall.ms, ids: idsOf([...stall.leases]), running: idsOf(stall.running) };
    fields.lock = true;
  }
  return fields;
}
