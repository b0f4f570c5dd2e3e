import { AsyncResource } from "node:async_hooks";
import { Alarm } from "../alarm.js";
import type { Stoppage } from "../database/notices.js";
import type { Store } from "../database/store.js";
import type { Parent } from "../jobs/encode.js";
import type { StepHost } from "../steps/host.js";
import type { JobInterceptor } from "../types.js";
import { intoBatches } from "./batches.js";
import { Concurrency } from "./concurrency.js";
import type { Lease } from "./lease.js";
import type { Ledger } from "./ledger.js";
import { Loans } from "./loans.js";
import type { WorkSettings } from "./options.js";
import { Pace } from "./pace.js";
import type { Demand, Receipt } from "./protocol.js";
import { Run, type RunHost } from "./run.js";
import { type SelfCallHost, SelfCalls } from "./self-calls.js";
import { Stepping } from "./stepping.js";
import { asSuspect, type SuspectHost } from "./suspect-run.js";
import { isSuspect, suspects } from "./suspects.js";
import { hasTime } from "./time-slice.js";
import type { Workplace } from "./workplace.js";

/** How long a prefetched job may wait for a slot before it is handed back, in ms. */
export const BUFFER_TIME = 200;
/** Bounds one claim, whatever the concurrency. */
const MAX_CLAIM = 1000;

/** Runs a worker's claimed jobs in order, as many at once as it has slots. */
export class Slots implements RunHost, SuspectHost, SelfCallHost {
  readonly settings: WorkSettings;
  readonly concurrency: Concurrency;
  readonly pace: Pace;
  readonly selfCalls: SelfCalls;
  /** The async context in which the worker was started. */
  private readonly home = new AsyncResource("dispatchq.worker");
  /** Unless it is working, it starts only what a handler needs. A closing queue's calls are among that. */
  private mode: "working" | "stopping" | { readonly calls: () => number[] } = "working";
  private readonly place: Workplace;
  private readonly ledger: Ledger;
  private readonly onRoom: () => void;
  private readonly loans = new Loans();
  /** The runs that have a slot, their own or a borrowed one. */
  private readonly running = new Set<Run>();
  /** Claimed, and waiting for a slot, in order. */
  private readonly buffer: Run[] = [];
  /** Those with a borrowed slot that have not started yet. */
  private readonly borrowers: Run[] = [];
  /** Suspects that wait for their turn. One slot is kept for them all. */
  private readonly suspected = new Set<Run>();
  private readonly alarm = new Alarm(() => this.returnStale());

  /** `onRoom` is called when there may be room for more jobs for a reason that the ledger does not know. */
  constructor(settings: WorkSettings, place: Workplace, ledger: Ledger, onRoom: () => void) {
    this.settings = settings;
    this.place = place;
    this.ledger = ledger;
    this.onRoom = onRoom;
    this.concurrency = new Concurrency(settings.concurrency);
    this.selfCalls = new SelfCalls(this);
    const batched = [...settings.handlers]
      .filter(([, { batch }]) => batch !== undefined)
      .map(([name]) => name);
    this.pace = new Pace(settings.prefetch, batched);
  }

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  get isStopping(): boolean {
    return this.mode !== "working";
  }

  get usualKeep(): number | undefined {
    return this.place.store.keeping.keep;
  }

  get interceptor(): JobInterceptor | undefined {
    return this.place.tracing.interceptor;
  }

  private get free(): number {
    return this.concurrency.value - this.running.size + this.loans.size - Math.min(this.suspected.size, 1);
  }

  /** What to claim now. */
  demand(): Demand {
    const free = this.free - this.buffer.length;
    const needs = this.loans.offers();
    if (typeof this.mode === "object" && free > 0) needs.push(...this.mode.calls().slice(-MAX_CLAIM));
    const demand: Demand = { slots: 0, wanted: 0, needs: needs.length > 0 ? `{${needs.join()}}` : undefined };
    if (this.selfCalls.isStuck) demand.stuck = true;
    if (this.mode !== "working") return demand;
    const { count, names } = this.pace.allowance(this.concurrency.value);
    const bounded = (jobs: number): number => Math.max(0, Math.min(jobs, MAX_CLAIM));
    return { ...demand, slots: bounded(free), wanted: bounded(free + count), quick: names };
  }

  /** The jobs start at the next `fill`. `stoppages` are those that were heard of while the claim was out. */
  accept(leases: readonly Lease[], receipt: Receipt, stoppages: readonly Stoppage[]): void {
    const now = performance.now();
    for (const batch of intoBatches(leases, this.settings.handlers, receipt)) {
      const [lease] = batch;
      const run = new Run(batch, this, now);
      if (lease.row.hasSteps) lease.steps = receipt.remembered?.[lease.row.id];
      const lacksSteps = lease.row.hasSteps && lease.steps === undefined;
      if (
        lacksSteps ||
        batch.some(({ row }) => row.cancelling) ||
        stoppages.some((stoppage) => isStopped(run, stoppage))
      ) {
        run.end();
        continue;
      }
      const needer = receipt.loans?.[lease.row.id];
      const borrows = needer !== undefined && this.loans.lend(needer, run);
      if (borrows) this.running.add(run);
      if (!borrows && (this.mode === "stopping" || (this.mode !== "working" && needer === undefined)))
        run.end();
      else if (isSuspect(lease.row)) this.suspect(run);
      else (borrows ? this.borrowers : this.buffer).push(run);
    }
    if (this.buffer.length > Math.max(this.free, 0)) this.alarm.setWithin(BUFFER_TIME);
  }

  /** Hands back what has not started. With `calls`, it goes on to run what the jobs with those ids need. */
  stop(calls?: () => number[]): void {
    this.mode = calls === undefined || this.mode === "stopping" ? "stopping" : { calls };
    this.returnWaiting();
  }

  /** Hands back the runs that have not started: all, or those that a stoppage is about. O(runs). */
  returnWaiting(stoppage?: Stoppage): void {
    const goes = (run: Run): boolean => stoppage === undefined || isStopped(run, stoppage);
    const going = [...this.buffer, ...this.borrowers, ...this.suspected].filter(goes);
    for (const runs of [this.buffer, this.borrowers])
      runs.splice(0, Infinity, ...runs.filter((run) => !goes(run)));
    for (const run of going) this.suspected.delete(run);
    for (const run of going) run.end();
    if (this.buffer.length === 0) this.alarm.clear();
  }

  /** Resolves when the handlers that run now have ended. */
  whenEnded(): Promise<unknown> {
    return Promise.all([...this.running].map((run) => run.whenEnded()));
  }

  readonly fill = (): void => {
    while (this.borrowers.length > 0 || (this.buffer.length > 0 && this.free > 0)) {
      const now = performance.now();
      // A handler may block the process, so none starts while a renewal is waiting to get through.
      if (this.ledger.isRenewalDue(now) || !suspects.allowOthers(this.fill) || !hasTime(now, this.fill))
        return;
      const run = this.borrowers.shift() ?? (this.buffer.shift() as Run);
      this.running.add(run);
      this.start(run, now);
    }
  };

  ended(run: Run): void {
    const [{ row, job, startedAt, endedAt }] = run.leases;
    if (job !== undefined) {
      this.pace.record(row.name, endedAt - startedAt);
      this.concurrency.ran(run);
    }
    this.ledger.end(run.leases);
    if (!this.running.delete(run)) return;
    this.selfCalls.release(run, Infinity);
    if (this.loans.end(run)) this.onRoom();
    this.fill();
  }

  call(name: string, payload: unknown, options: object, parent: Parent): Promise<unknown> {
    return this.place.call(name, payload, options, parent);
  }

  lend(run: Run, lease: Lease, call: Promise<unknown>): Promise<unknown> {
    return run.isRunning ? this.loans.during(run, lease.row.id, call) : call;
  }

  stepHost(run: Run, lease: Lease): StepHost {
    return new Stepping(run, lease, this.ledger, this.place);
  }

  /** A wait of any run may be over. */
  readonly checkWaits = (): void => {
    for (const { steps } of this.running) steps?.check();
  };

  progressed(lease: Lease): void {
    this.ledger.progress.add(lease);
  }

  serves(store: Store, name: string): boolean {
    return store === this.place.store && this.settings.handlers.has(name);
  }

  stuckChanged(error: Error | undefined): void {
    this.ledger.renewNow();
    if (error !== undefined) this.place.report(error);
  }

  hasSlotFor(run: Run): boolean {
    if (this.suspected.has(run) && (this.running.has(run) || this.free >= 0)) return true;
    this.suspected.delete(run);
    run.end();
    return false;
  }

  async startAfter(run: Run, permitted: Promise<boolean>): Promise<void> {
    this.suspected.delete(run);
    this.running.add(run);
    if (await permitted) this.start(run, performance.now());
    else run.end();
  }

  /** Each handler gets a fresh copy of the worker's async context, so that none sees what another has entered. */
  private start(run: Run, now: number): void {
    const context = this.home.runInAsyncScope(() => new AsyncResource("dispatchq.job"));
    context.runInAsyncScope(() => this.selfCalls.within(run, () => void run.start(now)));
    run.leases[0].blocked = performance.now() - now;
  }

  private suspect(run: Run): void {
    this.suspected.add(run);
    suspects.add(asSuspect(run, this.settings.lease, this, this.place));
    // It fills no slot while it waits.
    this.onRoom();
  }

  /** Those that have a free slot, and wait only for the event loop, stay. */
  private returnStale(): void {
    const free = Math.max(this.free, 0);
    if (this.buffer.length === 0) return;
    const left = (this.buffer[free]?.since ?? performance.now()) + BUFFER_TIME - performance.now();
    if (left > 0) {
      this.alarm.setWithin(left);
    } else {
      this.pace.reset();
      for (const run of this.buffer.splice(free)) run.end();
    }
  }
}

function isStopped({ leases }: Run, { name, limit, ids }: Stoppage): boolean {
  if (ids !== undefined) return ids.length === 0 || leases.some(({ row }) => ids.includes(row.id));
  return leases.some(({ row }) => row.name === name || row.details?.uses?.some((use) => use.limit === limit));
}
