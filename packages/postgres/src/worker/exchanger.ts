import { AsyncResource } from "node:async_hooks";
import { backoff, MAX_DELAY } from "@dispatchq/core";
import { Alarm } from "../alarm.js";
import { RECONNECTING } from "../database/failure.js";
import type { Stoppage } from "../database/notices.js";
import { decodeJob } from "../jobs/decode.js";
import { nameArray } from "../jobs/names.js";
import type { FailedJob } from "../types.js";
import { leasesOf } from "./lease.js";
import { Ledger } from "./ledger.js";
import { batchSizes, type WorkSettings } from "./options.js";
import { isClosure } from "./outcome.js";
import {
  type Demand,
  type ExchangeReply,
  type ExchangeRequest,
  type Identity,
  requestTimeout,
} from "./protocol.js";
import { Recorder } from "./recorder.js";
import { fieldsOf, type Report } from "./report.js";
import { Search } from "./search.js";
import { Slots } from "./slots.js";
import type { Workplace } from "./workplace.js";

/**
 * - `idle`: nothing to say or ask.
 * - `busy`: an exchange is scheduled or out, or a failed one is being waited out.
 * - `closed`: no exchange follows.
 */
type State = "idle" | "busy" | "closed";

/**
 * Why to start an exchange, besides having something to report.
 *
 * - `claim`: there may be jobs to claim, if there is room.
 * - `chores`: a delay or a lease may have ended, or a job that others come after.
 * - `check`: a running job may have been cancelled.
 */
type Errand = "claim" | "chores" | "check";

/** Long enough for another worker's transaction to commit. */
const CONTENTION_PAUSE = 5;
/** How long a worker that is told of room may take to come for it, in ms. */
const RESERVE = 1000;
/** A claim of so many jobs, with room for as many again, means a stream of quick ones. */
const STREAM = 200;

/**
 * A worker's side of `sql/functions/exchange.sql`. One exchange is out at a time, and whatever happens meanwhile
 * goes into the next: batches grow with the load, and nothing waits for a batch to fill.
 */
export class Exchanger {
  readonly ledger: Ledger;
  readonly slots: Slots;
  readonly identity: Identity;
  private readonly place: Workplace;
  private readonly search: Search;
  private readonly recorder = new Recorder(
    (report) => this.record(report),
    () => this.wake(this.onNothingDue && "claim"),
  );
  private readonly timeout: number;
  private state: State = "idle";
  private readonly errands = new Set<Errand>(["chores"]);
  private round = 0;
  private answered = 0;
  /** Exchanges in a row that claimed nothing. */
  private misses = 0;
  /** Heard of since the latest exchange left, which may not have seen them. */
  private stoppages: Stoppage[] = [];
  /** The last claim needed the lock, which is safe to wait for only at the start of an exchange. */
  private gated = false;
  private onSettled: (() => void) | undefined;
  private onNothingDue: (() => void) | undefined;
  private readonly alarm = new Alarm(() => this.wake("chores"));
  private readonly poller = new Alarm(() => {
    this.slots.checkWaits();
    this.wake("check");
  });

  constructor(id: string, settings: WorkSettings, place: Workplace) {
    const { lease, lane, engines } = settings;
    // An embedded database dies with its workers, and no renewal can pass one of their transactions.
    const term = place.store.database.tendsItself ? lease : MAX_DELAY;
    this.identity = {
      worker: id,
      lease,
      term,
      names: nameArray(settings.handlers.keys()),
      lane,
      engines,
      batches: batchSizes(settings),
    };
    this.place = place;
    this.timeout = requestTimeout(lease);
    this.search = new Search(settings);
    this.ledger = new Ledger(this.identity, place, () => this.wake());
    this.slots = new Slots(settings, place, this.ledger, this.look);
    this.wake();
  }

  /** Something changed that may have made jobs ready. */
  readonly look = (): void => {
    this.misses = 0;
    this.wake("claim");
  };

  /** Hands back the jobs that may not start after all. */
  readonly heed = (stoppage: Stoppage): void => {
    if (this.state === "busy") this.stoppages.push(stoppage);
    this.slots.returnWaiting(stoppage);
  };

  /** Waits a turn of the event loop, so that jobs that end together are reported together. */
  wake(errand?: Errand): void {
    if (errand !== undefined) this.errands.add(errand);
    if (this.state !== "idle") return;
    this.state = "busy";
    setImmediate(this.step);
  }

  /** Resolves once it has no job, and an exchange that has left since has found none. */
  nothingDue(): Promise<void> {
    return new Promise((resolve) => {
      this.onNothingDue = resolve;
      this.wake("chores");
    });
  }

  /** Resolves once every lease is accounted for. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.onSettled = resolve;
      this.wake();
    });
  }

  close(): void {
    this.state = "closed";
    this.alarm.clear();
    this.poller.clear();
    this.ledger.close();
    this.slots.selfCalls.close();
  }

  /** Bound, since a handler that ends wakes it, and listeners must not see that handler's async context. */
  private readonly step = AsyncResource.bind(async (): Promise<void> => {
    if (this.state === "closed") return;
    const demand = this.slots.demand();
    if (demand.wanted === 0 && demand.needs === undefined) this.errands.delete("claim");
    if (!this.ledger.hasNews && (this.errands.size === 0 || (this.onSettled && this.ledger.isEmpty))) {
      this.state = "idle";
      if (this.ledger.isEmpty && this.recorder.isIdle) this.onSettled?.();
      return;
    }
    await this.exchange(demand);
  });

  /** Ends by scheduling the next step. */
  private async exchange(demand: Demand): Promise<void> {
    const news = this.ledger.report(this.errands.has("check"));
    const recovering = this.answered < this.round;
    const report = demand.wanted > 0 && !recovering ? this.recorder.relieve(news) : news;
    const claiming = demand.wanted > 0 || demand.needs !== undefined;
    const onNothingDue = this.ledger.isEmpty && this.recorder.isIdle ? this.onNothingDue : undefined;
    const sentAt = performance.now();
    const request: ExchangeRequest = {
      ...this.identity,
      round: ++this.round,
      answered: recovering ? this.answered : undefined,
      lock: recovering || (this.gated && claiming) || undefined,
      reserve: RESERVE + this.place.notices.delay,
      waits: this.slots.interceptor && true,
      ...demand,
      ...this.search.fields(demand.wanted, sentAt),
      ...fieldsOf(report),
    };
    // If a chore is why the last exchange failed, it must not undo these outcomes again.
    if (recovering) request.chores = undefined;
    this.errands.clear();
    this.stoppages = [];

    let reply: ExchangeReply;
    try {
      reply = await this.place.store.run<ExchangeReply>("exchange", request, this.timeout);
    } catch (error) {
      this.restore(report, error as Error);
      if (this.state === "busy") setTimeout(this.step, this.pause());
      return;
    }
    this.answered = request.round;
    this.settle(report, reply, sentAt);
    if (this.state !== "busy") return;
    this.plan(request, report, reply);
    this.take(reply, sentAt);
    if (foundNothing(request, reply)) onNothingDue?.();
    if (reply[0].length < Math.max(request.wanted, STREAM) || this.slots.demand().wanted < STREAM) {
      this.slots.fill();
      setImmediate(this.step);
    } else {
      // The next claim leaves first, so that the database works while these jobs run.
      setImmediate(this.slots.fill);
      void this.step();
    }
  }

  /** An exchange that claims nothing and skips the chores. */
  private async record(report: Report): Promise<void> {
    const sentAt = performance.now();
    const request = { ...this.identity, wanted: 0, ...fieldsOf(report) };
    try {
      const reply = await this.place.store.run<ExchangeReply>("exchange", request, this.timeout);
      this.settle(report, reply, sentAt);
      if (reply[1].dueIn !== null) this.wake("chores");
    } catch (error) {
      this.restore(report, error as Error);
    }
  }

  private restore(report: Report, error: Error): void {
    this.ledger.restore(report, isClosure(error) ? Infinity : performance.now() - this.identity.lease);
    this.errands.add("check");
    this.place.report(error);
  }

  /** How long to leave the database alone after an exchange that it did not answer. */
  private pause(): number {
    const maxDelay = Math.min(RECONNECTING.maxDelay, this.identity.lease / 15);
    return backoff({ ...RECONNECTING, delay: 25, maxDelay }, this.round - this.answered);
  }

  private settle(report: Report, [, receipt, failed]: ExchangeReply, sentAt: number): void {
    const { events, notices } = this.place;
    this.ledger.confirm(report, receipt, sentAt);
    for (const row of failed) events.emit("failed", decodeJob(row) as FailedJob);
    if (report.ended.length > 0 || failed.length > 0) notices.nudge();
  }

  /** Decides when the next exchange is due. */
  private plan(request: ExchangeRequest, report: Report, [rows, receipt]: ExchangeReply): void {
    if (rows.length > 0) this.misses = 0;
    this.slots.pace.claimed(request, rows.length);
    this.slots.concurrency.claimed(request, rows.length);
    // A claim that got all it asked for may have left more behind.
    if (rows.length > 0 && (rows.length >= request.wanted || request.needs !== undefined))
      this.errands.add("claim");
    if (receipt.again) this.errands.add("claim");
    if (request.wanted > 0 || request.needs !== undefined) this.gated = receipt.gated === true;

    const untilFront = this.search.update(request, receipt, rows.length);
    // Chores that were skipped wait for the next look at the fronts.
    const untilChores = request.chores ? (receipt.dueIn ?? Infinity) : untilFront;
    if (untilChores <= 0) this.errands.add("chores");
    else if (untilChores < Infinity) this.alarm.setWithin(Math.min(untilChores, MAX_DELAY));
    this.poller.setWithin(this.place.notices.pollDelay(this.misses++));
    if (receipt.contended) this.alarm.setWithin(CONTENTION_PAUSE);
    for (const { outcome } of report.ended) {
      if (outcome?.kind === "failed" && outcome.delay !== undefined) this.alarm.setWithin(outcome.delay);
    }
  }

  private take([rows, receipt]: ExchangeReply, sentAt: number): void {
    const claim = { id: receipt.claim as number, size: rows.length, grantedAt: sentAt };
    const leases = leasesOf(rows, claim);
    for (const { token } of rows) this.place.upkeep.claimed(token);
    if (leases.length > 0) this.ledger.hold(leases);
    this.slots.accept(leases, receipt, this.stoppages);
  }
}

function foundNothing(
  { chores, wanted }: ExchangeRequest,
  [rows, { again, contended, dueIn }]: ExchangeReply,
): boolean {
  return (
    chores === true && wanted > 0 && rows.length === 0 && !again && !contended && (dueIn ?? Infinity) > 0
  );
}
