import { DispatchError, type Emitter } from "@dispatchq/core";
import { Alarm } from "../alarm.js";
import type { QueueEvents } from "../types.js";
import { type Lease, leaseSet, type Outcome } from "./lease.js";
import type { ExchangeReply, ExchangeRequest } from "./protocol.js";

/** What one exchange tells the database about a worker's leases. */
export interface Report {
  readonly fields: Pick<ExchangeRequest, "succeeded" | "failed" | "keyed" | "renew" | "unstarted">;
  readonly ended: readonly [Lease, Outcome][];
  readonly renewing: readonly Lease[];
  readonly unstarted: readonly Lease[];
}

/** Bounds the results and errors in one report, in characters. */
const REPORT_LENGTH = 16 * 1024 * 1024;

/**
 * Every lease that a worker has, and what it still has to tell the database about each. An entry stays until a
 * reply confirms it or its lease runs out, so a failed exchange loses nothing: the next one repeats it.
 */
export class Ledger {
  private readonly duration: number;
  private readonly events: Emitter<QueueEvents>;
  private readonly onChange: () => void;
  /** Prefetched or running. */
  private readonly held = new Set<Lease>();
  private readonly ended = new Map<Lease, Outcome>();
  private readonly unstarted = new Set<Lease>();
  private renewalDue = false;
  private readonly alarm = new Alarm(() => this.review());

  /** `onChange` is called when there is something new to report. */
  constructor(duration: number, events: Emitter<QueueEvents>, onChange: () => void) {
    this.duration = duration;
    this.events = events;
    this.onChange = onChange;
  }

  get isEmpty(): boolean {
    return this.held.size === 0 && !this.hasNews;
  }

  get hasNews(): boolean {
    return this.ended.size > 0 || this.unstarted.size > 0 || (this.renewalDue && this.held.size > 0);
  }

  hold(leases: readonly Lease[]): void {
    for (const lease of leases) this.held.add(lease);
    if (leases.length > 0) this.alarm.setWithin(this.untilReview(leases[0], performance.now()));
  }

  end(lease: Lease, outcome: Outcome): void {
    this.held.delete(lease);
    this.ended.set(lease, outcome);
    this.onChange();
  }

  handBack(lease: Lease): void {
    if (this.held.delete(lease)) this.unstarted.add(lease);
    this.onChange();
  }

  /** Lets every held lease run out. */
  abandon(reason: Error): void {
    for (const lease of this.held) this.lose(lease, reason);
    this.onChange();
  }

  close(): void {
    this.alarm.clear();
  }

  /** O(leases). */
  report(): Report {
    const fields: Report["fields"] = {};
    const ended = this.reportOutcomes(fields);
    const renewing = this.renewalDue ? [...this.held] : [];
    const unstarted = [...this.unstarted];
    if (renewing.length > 0) fields.renew = leaseSet(renewing);
    if (unstarted.length > 0) fields.unstarted = leaseSet(unstarted);
    return { fields, ended, renewing, unstarted };
  }

  /** The database answered a report that was sent at `sentAt`. */
  confirm({ ended, renewing, unstarted }: Report, reply: ExchangeReply, sentAt: number): void {
    for (const lease of unstarted) this.unstarted.delete(lease);

    if (renewing.length > 0) this.renewalDue = false;
    const renewed = new Set(reply.renewed);
    for (const lease of renewing) {
      if (renewed.has(lease.row.token)) lease.deadline = sentAt + this.duration;
      else if (this.held.has(lease)) this.lose(lease);
    }

    const refused = new Set(reply.refused);
    for (const [lease, outcome] of ended) {
      const { job } = lease;
      this.ended.delete(lease);
      if (refused.has(job.token)) this.lose(lease);
      else if (outcome.ok) this.events.emit("complete", { job });
      else if (outcome.delay !== undefined) {
        this.events.emit("retry", { job, error: outcome.thrown, delay: outcome.delay });
      }
    }
  }

  /** The database did not answer. What it would refuse by `now` is not worth repeating. */
  dropExpired(now: number): void {
    for (const lease of [...this.ended.keys(), ...this.unstarted]) {
      if (lease.deadline <= now) this.lose(lease);
    }
  }

  private reportOutcomes(fields: Report["fields"]): [Lease, Outcome][] {
    const ended: [Lease, Outcome][] = [];
    const succeeded: Lease[] = [];
    const failed: Lease[] = [];
    const results: Record<number, string> = {};
    const errors: Record<number, string> = {};
    const delays: Record<number, number> = {};
    let length = 0;
    for (const entry of this.ended) {
      const [lease, outcome] = entry;
      const { id, keyed } = lease.row;
      ended.push(entry);
      if (keyed) fields.keyed = true;
      if (outcome.ok) {
        succeeded.push(lease);
        if (outcome.result !== undefined) results[id] = outcome.result;
        length += outcome.result?.length ?? 0;
      } else {
        failed.push(lease);
        errors[id] = outcome.error;
        if (outcome.delay !== undefined) delays[id] = outcome.delay;
        length += outcome.error.length;
      }
      if (length > REPORT_LENGTH) break;
    }
    if (succeeded.length > 0) fields.succeeded = { ...leaseSet(succeeded), results };
    if (failed.length > 0) fields.failed = { ...leaseSet(failed), errors, delays };
    return ended;
  }

  /** Asks for renewal once a third of any lease has passed, and gives up the leases that have run out. */
  private review(): void {
    const now = performance.now();
    let next = Infinity;
    for (const lease of this.held) {
      if (lease.deadline <= now) {
        this.lose(lease);
        continue;
      }
      if (lease.deadline - now <= (this.duration * 2) / 3) this.renewalDue = true;
      next = Math.min(next, this.untilReview(lease, now));
    }
    this.alarm.setWithin(next);
    this.onChange();
  }

  private untilReview(lease: Lease, now: number): number {
    return Math.min(lease.deadline - now, this.duration / 6);
  }

  private lose(lease: Lease, reason?: Error): void {
    this.held.delete(lease);
    this.ended.delete(lease);
    this.unstarted.delete(lease);
    lease.lost = true;
    if (!lease.started) return;
    const { job } = lease;
    lease.abort(
      reason ?? new DispatchError("ERR_LEASE_LOST", `the lease on job ${job.id} ran out; it will run again`),
    );
    this.events.emit("lost", { job });
  }
}
