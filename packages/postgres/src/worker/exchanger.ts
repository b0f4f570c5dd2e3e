import type { Emitter } from "@dispatchq/core";
import { Alarm } from "../alarm.js";
import type { Notices } from "../database/notices.js";
import type { Store } from "../database/store.js";
import type { Upkeep } from "../database/upkeep.js";
import { decodeJob } from "../jobs/decode.js";
import { nameArray } from "../jobs/names.js";
import type { FailedJob, QueueEvents } from "../types.js";
import { Lease } from "./lease.js";
import { Ledger } from "./ledger.js";
import type { Handler, WorkSettings } from "./options.js";
import type { ExchangeReply, ExchangeRequest, Receipt } from "./protocol.js";
import { fieldsOf, type Report } from "./report.js";
import { Slots } from "./slots.js";

/** What a worker uses of its queue. */
export interface Workplace {
  readonly store: Store;
  readonly notices: Notices;
  readonly upkeep: Upkeep;
  readonly events: Emitter<QueueEvents>;
  readonly retention: number;
  report(error: Error): void;
}

/** A request is given a third of the lease, to leave time for another, but at least this many ms. */
const MIN_TIMEOUT = 5000;
/** A claim of this many jobs means that more are likely to follow at once. */
const STREAM = 32;
/** While they do, plain successes are recorded on the side in batches of this many, or at once if they free keys. */
const SIDE_BATCH = 300;
/** Past this many, the claims wait for the records. */
const MAX_UNRECORDED = 1000;
/** Long enough for another worker's claim to commit. */
const CONTENTION_PAUSE = 5;
const FIRST_RETRY = 25;
const LAST_RETRY = 2000;

/**
 * A worker's side of `sql/operations/exchange.sql`. One exchange is out at a time, and whatever happens meanwhile
 * goes into the next: batches grow with the load, and nothing waits for a batch to fill.
 */
export class Exchanger {
  private readonly ledger: Ledger;
  private readonly slots: Slots;
  private readonly id: string;
  private readonly settings: WorkSettings;
  private readonly place: Workplace;
  private readonly names: string;
  private readonly timeout: number;
  private round = 0;
  private answered = 0;
  /** Claims in a row that were made for locality. */
  private skips = 0;
  /** Exchanges in a row that claimed nothing. */
  private misses = 0;
  /** There may be jobs to claim, if there is room. */
  private curious = true;
  private sweepDue = true;
  /** The last exchange left new jobs that are not in line yet. */
  private admitting = false;
  /** An exchange is scheduled or out, or a failed one is being waited out. */
  private busy = false;
  /** The last claim was large. */
  private streaming = false;
  /** Plain successes are being recorded on the side. */
  private recording = false;
  private abandoned = false;
  private onDrained: (() => void) | undefined;
  private readonly alarm = new Alarm(() => {
    this.sweepDue = true;
    this.wake();
  });

  constructor(id: string, settings: WorkSettings, place: Workplace) {
    this.id = id;
    this.settings = settings;
    this.place = place;
    this.names = nameArray(settings.handlers.keys());
    this.timeout = Math.max(settings.lease / 3, MIN_TIMEOUT);
    this.ledger = new Ledger(settings.lease, place.events, () => this.wake());
    this.slots = new Slots(settings, place.store, this.ledger, this.look);
    place.notices.on("ready", this.onReady);
    place.notices.on("gap", this.look);
    place.notices.on("nudge", this.look);
    this.wake();
  }

  /** Claims nothing more, and resolves once every lease is accounted for. */
  async drain(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.onDrained = resolve;
      this.slots.stop();
      this.wake();
    });
    // No exchange follows.
    this.busy = true;
    this.place.notices.off("ready", this.onReady);
    this.place.notices.off("gap", this.look);
    this.place.notices.off("nudge", this.look);
    this.alarm.clear();
    this.ledger.close();
    this.slots.close();
  }

  /** Ends a drain without waiting for the jobs that still run. */
  abandon(reason: Error): void {
    this.abandoned = true;
    this.ledger.abandon(reason);
  }

  private readonly onReady = (name: string): void => {
    if (this.settings.handlers.has(name)) this.look();
  };

  private readonly look = (): void => {
    this.curious = true;
    this.misses = 0;
    this.wake();
  };

  /** Waits a turn of the event loop, so that jobs that end together are reported together. */
  private wake(): void {
    if (this.busy) return;
    this.busy = true;
    setImmediate(() => this.step());
  }

  private async step(): Promise<void> {
    const demand = this.slots.demand();
    const hasErrand = this.sweepDue || this.admitting || (this.curious && demand.wanted > 0);
    if (!this.ledger.hasNews && (this.onDrained !== undefined || !hasErrand)) {
      this.busy = false;
      if (this.ledger.isEmpty && (this.slots.isIdle || this.abandoned)) this.onDrained?.();
      return;
    }
    const pause = await this.exchange(demand);
    if (pause === 0) setImmediate(() => this.step());
    else setTimeout(() => this.step(), pause);
  }

  /** Returns how long to leave the database alone. */
  private async exchange(demand: ReturnType<Slots["demand"]>): Promise<number> {
    const { lease, lane, engine, prefer, maxSkips } = this.settings;
    const plain = this.ledger.plainSuccesses;
    const onTheSide = this.streaming && demand.wanted >= STREAM && plain < MAX_UNRECORDED;
    const report = this.ledger.report(!onTheSide);
    const request: ExchangeRequest = {
      worker: this.id,
      round: ++this.round,
      answered: this.answered < this.round - 1 ? this.answered : undefined,
      lease,
      retention: this.place.retention,
      sweep: this.sweepDue || undefined,
      names: this.names,
      lane,
      engine,
      prefer,
      favours: Math.min(demand.wanted, maxSkips - this.skips),
      ...demand,
      ...fieldsOf(report),
    };
    this.sweepDue = false;
    if (demand.wanted > 0) this.curious = false;

    const sentAt = performance.now();
    let reply: ExchangeReply;
    try {
      const replied = this.place.store.run<ExchangeReply>("exchange", request, this.timeout);
      if (onTheSide && !this.recording && (plain >= SIDE_BATCH || this.ledger.plainHoldsKeys))
        void this.recordPlain();
      reply = await replied;
    } catch (error) {
      this.sweepDue = true;
      this.unanswered(report, error);
      const longest = Math.min(FIRST_RETRY * 2 ** (this.round - this.answered), LAST_RETRY, lease / 6);
      return longest * (0.5 + Math.random() / 2);
    }
    this.answered = request.round;
    this.settle(report, reply[2], sentAt);
    this.take(reply, demand.wanted, sentAt + lease);
    return 0;
  }

  /** There are jobs to claim without these successes, so a second connection can record them meanwhile. */
  private async recordPlain(): Promise<void> {
    const { store, retention } = this.place;
    const report = this.ledger.reportPlain();
    const fields = fieldsOf(report);
    this.recording = true;
    await store.run<number[] | null>("succeed", { ...fields, retention }, this.timeout).then(
      (refused) => this.ledger.confirm(report, { refused }, Number.NaN),
      (error) => this.unanswered(report, error),
    );
    this.recording = false;
    if (fields.keyed) this.look();
    else this.wake();
  }

  private unanswered(report: Report, error: unknown): void {
    this.streaming = false;
    this.ledger.restore(report, this.abandoned ? Infinity : performance.now());
    this.place.report(error as Error);
  }

  private settle(report: Report, reply: Receipt, sentAt: number): void {
    const { events, notices } = this.place;
    this.ledger.confirm(report, reply, sentAt);
    for (const row of reply.failed ?? []) events.emit("failed", decodeJob(row) as FailedJob);
    if (report.ended.length > 0 || reply.failed !== null) notices.nudge();

    this.admitting = reply.unfinished;
    this.alarm.setWithin(notices.pollDelay(this.misses++));
    if (reply.contended) this.alarm.setWithin(CONTENTION_PAUSE);
    if (reply.dueIn !== null) this.alarm.setWithin(reply.dueIn);
    for (const { outcome } of report.ended) {
      if (!outcome.ok && outcome.delay !== undefined) this.alarm.setWithin(outcome.delay);
    }
  }

  private take([nearby, oldest]: ExchangeReply, wanted: number, deadline: number): void {
    const rows = nearby.concat(oldest);
    this.streaming = rows.length >= STREAM;
    if (rows.length === 0) return;
    this.misses = 0;
    // A claim that got all it asked for may have left more behind.
    this.curious ||= rows.length === wanted;
    this.skips = oldest.length === 0 ? this.skips + rows.length : 0;
    const leases = rows.map(
      (row) => new Lease(row, this.settings.handlers.get(row.name) as Handler, deadline),
    );
    for (const { token } of rows) this.place.upkeep.claimed(token);
    this.ledger.hold(leases);
    this.slots.accept(leases);
  }
}
