import { DispatchError, type Emitter } from "@dispatchq/core";
import { Alarm } from "../alarm.js";
import type { QueueEvents } from "../types.js";
import type { Lease, Outcome } from "./lease.js";
import type { Receipt } from "./protocol.js";
import type { Ending, Report } from "./report.js";

/** Bounds the results and errors in one report, in characters. */
const REPORT_LENGTH = 16 * 1024 * 1024;

/**
 * Every lease that a worker has, and what it still has to tell the database about each. Every report is either
 * confirmed or restored, so a failed exchange loses nothing: the next one repeats it.
 */
export class Ledger {
  private readonly duration: number;
  private readonly events: Emitter<QueueEvents>;
  private readonly onChange: () => void;
  /** Prefetched or running. */
  private readonly held = new Set<Lease>();
  private readonly ended: Ending[] = [];
  /** Successes that no caller waits for. */
  private readonly plain: Ending[] = [];
  private readonly unstarted: Lease[] = [];
  private reportsOut = 0;
  private renewalDue = false;
  private readonly alarm = new Alarm(() => this.review());

  /** `onChange` is called when there is something new to report. */
  constructor(duration: number, events: Emitter<QueueEvents>, onChange: () => void) {
    this.duration = duration;
    this.events = events;
    this.onChange = onChange;
  }

  get isEmpty(): boolean {
    return this.held.size === 0 && this.reportsOut === 0 && !this.hasNews;
  }

  get hasNews(): boolean {
    return (
      this.ended.length + this.plain.length + this.unstarted.length > 0 ||
      (this.renewalDue && this.held.size > 0)
    );
  }

  get plainSuccesses(): number {
    return this.plain.length;
  }

  /** Whether another job may be waiting for one of the plain successes. O(plain successes). */
  get plainHoldsKeys(): boolean {
    return this.plain.some(({ lease }) => lease.row.keyed);
  }

  hold(leases: readonly Lease[]): void {
    for (const lease of leases) this.held.add(lease);
    if (leases.length > 0) this.alarm.setWithin(this.untilReview(leases[0], performance.now()));
  }

  end(lease: Lease, outcome: Outcome): void {
    this.held.delete(lease);
    (outcome.ok && !lease.row.awaited ? this.plain : this.ended).push({ lease, outcome });
    this.onChange();
  }

  handBack(lease: Lease): void {
    if (this.held.delete(lease)) this.unstarted.push(lease);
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

  /** Takes out the news, with or without the plain successes. O(leases). */
  report(withPlain: boolean): Report {
    let length = 0;
    const excess = this.ended.findIndex(({ outcome }) => {
      const full = length > REPORT_LENGTH;
      length += (outcome.ok ? outcome.result : outcome.error)?.length ?? 0;
      return full;
    });
    const ended = this.ended.splice(0, excess < 0 ? Infinity : excess);
    const renewing = this.renewalDue ? [...this.held] : [];
    this.renewalDue = false;
    this.reportsOut++;
    return {
      ended: withPlain ? ended.concat(this.plain.splice(0)) : ended,
      renewing,
      unstarted: this.unstarted.splice(0),
    };
  }

  /** Takes out only the plain successes. */
  reportPlain(): Report {
    this.reportsOut++;
    return { ended: this.plain.splice(0), renewing: [], unstarted: [] };
  }

  /** The database answered a report that was sent at `sentAt`. */
  confirm({ ended, renewing }: Report, receipt: Partial<Receipt>, sentAt: number): void {
    this.reportsOut--;
    const renewed = new Set(receipt.renewed);
    for (const lease of renewing) {
      if (renewed.has(lease.row.token)) lease.deadline = sentAt + this.duration;
      else if (this.held.has(lease)) this.lose(lease);
    }

    const refused = new Set(receipt.refused);
    for (const { lease, outcome } of ended) {
      const { job } = lease;
      if (refused.has(job.token)) this.lose(lease);
      else if (outcome.ok) this.events.emit("complete", { job });
      else if (outcome.delay !== undefined)
        this.events.emit("retry", { job, error: outcome.thrown, delay: outcome.delay });
    }
  }

  /** The database did not answer a report. What it would refuse by `now` is not worth repeating. */
  restore({ ended, renewing, unstarted }: Report, now: number): void {
    this.reportsOut--;
    this.renewalDue ||= renewing.length > 0;
    for (const ending of ended) {
      if (ending.lease.deadline > now) this.ended.push(ending);
      else this.lose(ending.lease);
    }
    for (const lease of unstarted) if (lease.deadline > now) this.unstarted.push(lease);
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
    lease.lost = true;
    if (!lease.started) return;
    const { job } = lease;
    lease.abort(
      reason ?? new DispatchError("ERR_LEASE_LOST", `the lease on job ${job.id} ran out; it will run again`),
    );
    this.events.emit("lost", { job });
  }
}
