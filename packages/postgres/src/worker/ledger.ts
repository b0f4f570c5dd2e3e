import { DispatchError } from "@dispatchq/core";
import { Alarm } from "../alarm.js";
import { Journal, REPORT_LENGTH } from "./journal.js";
import { type Lease, RETURNED } from "./lease.js";
import { Progress } from "./progress.js";
import type { Acknowledgement, Identity } from "./protocol.js";
import type { Report } from "./report.js";
import { Stall } from "./stall.js";
import type { Workplace } from "./workplace.js";

/**
 * Every lease that a worker has, and what it still has to tell the database about each. Every report is either
 * confirmed or restored, so a failed exchange loses nothing: the next one repeats it.
 */
export class Ledger {
  readonly progress: Progress;
  readonly journal: Journal;
  private readonly lease: number;
  private readonly term: number;
  private readonly place: Workplace;
  private readonly onChange: () => void;
  /** Waiting or running. They are renewed together, so the first was granted longest ago. */
  private readonly held = new Set<Lease>();
  private ended: Lease[] = [];
  private readonly abandoned: Lease[] = [];
  /** The latest, until it is known to have cost a lease. Then it is to be reported. */
  private stall: Stall | undefined;
  private costly: Stall | undefined;
  /** No renewal is due before this. */
  private renewAt = Infinity;
  private reviewAt = Infinity;
  private renewing = false;
  private readonly alarm = new Alarm(() => this.review());

  /** `onChange` is called when there is something new to report. */
  constructor({ lease, term }: Identity, place: Workplace, onChange: () => void) {
    this.lease = lease;
    this.term = term;
    this.place = place;
    this.onChange = onChange;
    this.progress = new Progress(onChange);
    this.journal = new Journal(onChange);
  }

  /** A report that is out does not count. */
  get isEmpty(): boolean {
    return this.held.size === 0 && !this.hasNews;
  }

  get hasNews(): boolean {
    const waiting = this.ended.length + this.abandoned.length + (this.costly ? 1 : 0);
    if (waiting > 0 || this.renewing || !this.journal.isEmpty) return true;
    return this.progress.isDue || this.isRenewalDue(performance.now());
  }

  /** Whether a third of some lease has passed. O(1). */
  isRenewalDue(now: number): boolean {
    if (now < this.renewAt) return false;
    const [oldest] = this.held;
    this.renewAt = oldest === undefined ? Infinity : oldest.claim.grantedAt + this.lease / 3;
    return now >= this.renewAt;
  }

  hold(leases: readonly Lease[]): void {
    for (const lease of leases) this.held.add(lease);
    this.renewAt = Math.min(this.renewAt, leases[0].claim.grantedAt + this.lease / 3);
    if (this.reviewAt === Infinity) this.reviewIn(this.lease / 6);
  }

  /** Renews every lease ahead of its time, for what a renewal also records. */
  renewNow(): void {
    this.renewing = true;
    this.onChange();
  }

  /** Their handler has ended, or will not start. */
  end(leases: readonly Lease[]): void {
    for (const lease of leases) {
      lease.outcome ??= RETURNED;
      this.held.delete(lease);
      this.ended.push(lease);
    }
    this.onChange();
  }

  /** Tells a handler to stop, and that its job will run again. */
  interrupt(lease: Lease, reason: Error): void {
    const { job } = lease;
    if (lease.interrupt(RETURNED, reason) && job !== undefined) this.place.events.emit("lost", { job });
  }

  interruptAll(reason: Error): void {
    for (const lease of this.held) this.interrupt(lease, reason);
  }

  /** Lets every held lease run out, with no blame on its job. */
  abandon(): void {
    this.abandoned.push(...this.held);
    this.held.clear();
    this.onChange();
  }

  close(): void {
    this.alarm.clear();
    this.progress.close();
  }

  /** Takes out the news. `check` asks which jobs were cancelled. O(leases). */
  report(check: boolean): Report {
    const { costly: stall, renewing } = this;
    this.costly = undefined;
    this.renewing = false;
    if (this.hasStalled(performance.now())) this.review();
    let length = 0;
    const excess = this.ended.findIndex(({ outcome }) => {
      const full = length > REPORT_LENGTH;
      if (outcome?.kind === "succeeded") length += outcome.result?.length ?? 0;
      if (outcome?.kind === "failed") length += outcome.error.length;
      return full;
    });
    const ended = this.ended.splice(0, excess < 0 ? Infinity : excess);
    return {
      ended,
      progressed: this.progress.take(ended),
      renewing: renewing || this.isRenewalDue(performance.now()) ? [...this.held] : [],
      abandoned: this.abandoned.splice(0),
      checking: check ? [...this.held].filter(({ job }) => job !== undefined) : [],
      stall,
      ...this.journal.take(),
    };
  }

  /** The database answered a report that was sent at `sentAt`. */
  confirm({ ended, renewing, checking, entries }: Report, answer: Acknowledgement, sentAt: number): void {
    const renewed = new Set(answer.renewed);
    for (const lease of renewing) {
      if (renewed.has(lease.claim.id)) lease.claim.grantedAt = sentAt;
      else if (this.held.has(lease)) this.lose(lease);
    }

    const cancelled = new Set(answer.cancelled);
    for (const lease of checking) if (cancelled.has(lease.row.id)) cancel(lease);
    if (answer.steps !== undefined) {
      for (const lease of this.journal.confirm(entries, answer.steps)) {
        if (answer.steps.leased.includes(lease.row.id)) cancel(lease);
        else this.lose(lease);
      }
    }

    const [refused, dropped] = [new Set(answer.refused), new Set(answer.dropped)];
    for (const lease of ended) {
      const { job, outcome } = lease;
      if (job === undefined || outcome === RETURNED || dropped.has(job.token)) continue;
      if (refused.has(job.token)) {
        this.blameStall(lease);
        this.place.events.emit("lost", { job });
      } else if (outcome?.kind === "succeeded") {
        this.place.events.emit("complete", { job });
      } else if (outcome?.kind === "failed" && outcome.delay !== undefined) {
        this.place.events.emit("retry", { job, error: outcome.thrown, delay: outcome.delay });
      }
    }
  }

  /** The database did not answer a report. What it says of leases granted before `since` is given up. */
  restore(report: Report, since: number): void {
    const { ended, abandoned, progressed } = report;
    this.journal.restore(report, this.held.size > 0);
    // A claim that is still being renewed would keep a forgotten job for as long as its others run.
    const renewed = new Set(Array.from(this.held, ({ claim }) => claim));
    const stands = ({ claim }: Lease): boolean =>
      claim.grantedAt > since || (since < Infinity && renewed.has(claim));
    for (const lease of progressed.filter(stands)) this.progress.add(lease);
    this.ended = ended.filter(stands).concat(this.ended);
    this.abandoned.push(...abandoned.filter(stands));
    for (const { job, outcome } of ended.filter((lease) => !stands(lease))) {
      if (job !== undefined && outcome !== RETURNED) this.place.events.emit("lost", { job });
    }
  }

  /** Asks for renewal when it is due, and gives up the leases that have run out. */
  private review(): void {
    const now = performance.now();
    let next = this.lease / 6;
    // If the process stood still, no renewal has had its chance, and the database may yet grant one.
    const stalled = this.hasStalled(now);
    if (stalled) this.stall = new Stall(now - this.reviewAt + next, [...this.held, ...this.ended]);
    for (const lease of stalled ? [] : this.held) {
      const left = lease.claim.grantedAt + this.term - now;
      if (left <= 0) this.lose(lease);
      else next = Math.min(next, left);
    }
    if (this.held.size > 0) this.reviewIn(next);
    else this.reviewAt = Infinity;
    this.onChange();
  }

  private hasStalled(now: number): boolean {
    return now - this.reviewAt > this.lease / 6;
  }

  /** If a lease that was lost lay in a stall, the user is told why, and the database that it was no crash. */
  private blameStall(lost: Lease): void {
    const { stall } = this;
    if (!stall?.leases.has(lost) || stall.ms < this.lease / 2) return;
    this.stall = undefined;
    this.costly = stall;
    if (stall.running.length > 0) this.place.report(stall.toError(this.lease));
  }

  private reviewIn(ms: number): void {
    this.alarm.clear();
    this.reviewAt = performance.now() + ms;
    this.alarm.setWithin(ms);
  }

  private lose(lease: Lease): void {
    this.held.delete(lease);
    this.blameStall(lease);
    const message = `the lease on job ${lease.row.id} ran out; it will run again`;
    this.interrupt(lease, new DispatchError("ERR_LEASE_LOST", message));
  }
}

function cancel(lease: Lease): void {
  lease.cancelled = true;
  lease.interrupt(RETURNED, new DispatchError("ERR_CLEARED", `job ${lease.row.id} was cancelled`));
}
