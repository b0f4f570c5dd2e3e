import { setTimeout as sleep } from "node:timers/promises";
import { DispatchError, unwatchAbort, watchAbort } from "@dispatchq/core";
import { Alarm } from "../alarm.js";
import type { Notices } from "../database/notices.js";
import type { Store } from "../database/store.js";
import type { JobError } from "../types.js";
import { revivedError } from "./errors.js";
import { fromJson } from "./json.js";

/** What `sql/functions/manage/outcomes.sql` returns for one job. */
type Outcome = { id: number } & (
  | { state: "succeeded"; result: string | null }
  /** `failed` is the id of the job that did: this one, or one that it comes after. */
  | { state: "failed"; failed: number; error: JobError }
  | { state: "discarded"; error: JobError | null }
  | { state: "removed" }
);

interface Caller {
  /** Unknown until the add is answered. */
  id?: number;
  unheard?: boolean;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** A reply may hold a result of the largest size for each id. */
const IDS_PER_FETCH = 200;
/** With this many callers waiting, results come thick and fast, and a few ms between fetches saves most of them. */
const CROWD = 16;
const CROWD_PAUSE = 4;
/** A flood of failures is worth one question about all the callers in so many ms. */
const FAILURE_PAUSE = 200;

/** The callers of one queue object that wait for results. However many they are, one query is out at a time. */
export class Calls {
  private readonly store: Store;
  private readonly notices: Notices;
  private readonly report: (error: Error) => void;
  private readonly callers = new Set<Caller>();
  /** Calls with one `unique` or `coalesce` value wait for one job. */
  private readonly byId = new Map<number, Set<Caller>>();
  /** The ids to ask about next. */
  private readonly due = new Set<number>();
  /** A job can end before its add is answered. Its id is then at most this. */
  private highestEnded = 0;
  private fetching: Promise<void> | undefined;
  private readonly alarm = new Alarm(() => this.poll());
  private misses = 0;

  constructor(store: Store, notices: Notices, report: (error: Error) => void) {
    this.store = store;
    this.notices = notices;
    this.report = report;
    notices.on("ended", (id) => this.ended(id));
    notices.on("failed", ({ id }) => {
      this.ended(id);
      // It may be what another job comes after.
      if (this.byId.size > 0) this.alarm.setWithin(FAILURE_PAUSE);
    });
    notices.on("gap", () => {
      // Any job may have ended unheard, even one whose add is still out.
      for (const caller of this.callers) caller.unheard = true;
      this.misses = 0;
      void this.poll();
    });
    notices.on("nudge", () => this.pollSoon());
  }

  /** The jobs that callers wait for. O(callers). */
  readonly ids = (): number[] => [...this.byId.keys()];

  /** The result of the job that is being added. Any of the signals ends the wait. An `old` job may have ended long ago. */
  wait(
    added: Promise<number>,
    signals: readonly AbortSignal[],
    timeout: number | undefined,
    old: boolean,
  ): Promise<unknown> {
    this.notices.start();
    return new Promise((resolve, reject) => {
      const leave = (settle: (value: unknown) => void) => (value: unknown) => {
        clearTimeout(timer);
        for (const signal of signals) unwatchAbort(signal, caller.reject);
        this.forget(caller);
        settle(value);
      };
      const caller: Caller = { unheard: old, resolve: leave(resolve), reject: leave(reject) };
      const timer = timeout === undefined ? undefined : setTimeout(timeOut, timeout, caller, timeout);
      for (const signal of signals) watchAbort(signal, caller.reject);
      this.callers.add(caller);
      added.then((id) => this.enrol(caller, id), caller.reject);
    });
  }

  /** Settles the callers whose jobs have ended, and rejects the rest. Their jobs stay queued. */
  async close(): Promise<void> {
    await this.poll();
    for (const { id, reject } of this.callers) {
      reject(new DispatchError("ERR_CLOSED", `the queue was closed before job ${id} ended`));
    }
  }

  private enrol(caller: Caller, id: number): void {
    if (!this.callers.has(caller)) return;
    caller.id = id;
    this.byId.set(id, (this.byId.get(id) ?? new Set<Caller>()).add(caller));
    if (id <= this.highestEnded || caller.unheard) this.ask(id);
    this.pollSoon();
  }

  private forget(caller: Caller): void {
    this.callers.delete(caller);
    const others = this.byId.get(caller.id ?? 0);
    if (others?.delete(caller) && others.size === 0) this.byId.delete(caller.id ?? 0);
    if (this.byId.size === 0) this.alarm.clear();
  }

  private ended(id: number): void {
    this.highestEnded = Math.max(this.highestEnded, id);
    if (this.byId.has(id)) this.ask(id);
  }

  private ask(id: number): void {
    this.due.add(id);
    this.fetching ??= this.fetch();
  }

  private pollSoon(): void {
    this.misses = 0;
    if (this.byId.size > 0) this.alarm.setWithin(this.notices.pollDelay(0));
  }

  private async poll(): Promise<void> {
    for (const id of this.byId.keys()) this.due.add(id);
    this.misses++;
    this.fetching ??= this.fetch();
    await this.fetching;
    if (this.byId.size > 0) this.alarm.setWithin(this.notices.pollDelay(this.misses));
  }

  private async fetch(): Promise<void> {
    // The notices of one commit arrive together, and are worth one query.
    await undefined;
    while (this.due.size > 0) {
      const ids: number[] = [];
      for (const id of this.due) {
        this.due.delete(id);
        if (ids.push(id) === IDS_PER_FETCH) break;
      }
      try {
        const outcomes = await this.store.run<Outcome[]>("outcomes", { ids: `{${ids.join()}}` });
        for (const outcome of outcomes) this.settle(outcome);
      } catch (error) {
        // The next poll asks about every caller.
        this.due.clear();
        if ((error as DispatchError).code !== "ERR_SCHEMA") this.report(error as Error);
        else for (const { reject } of this.callers) reject(error);
      }
      if (this.byId.size >= CROWD && this.due.size < CROWD) await sleep(CROWD_PAUSE);
    }
    this.fetching = undefined;
  }

  private settle(outcome: Outcome): void {
    this.misses = 0;
    for (const caller of this.byId.get(outcome.id) ?? []) {
      if (outcome.state === "succeeded") caller.resolve(fromJson(outcome.result));
      else caller.reject(errorFor(outcome));
    }
  }
}

function timeOut({ id, reject }: Caller, timeout: number): void {
  const job = id === undefined ? "the job" : `job ${id}`;
  reject(new DispatchError("ERR_TIMEOUT", `${job} did not end within ${timeout} ms; it may still run`));
}

function errorFor(outcome: Exclude<Outcome, { state: "succeeded" }>): DispatchError {
  const { id } = outcome;
  if (outcome.state === "removed")
    return new DispatchError("ERR_LATE", `the outcome of job ${id} is no longer kept`);
  if (outcome.error === null) return new DispatchError("ERR_CLEARED", `job ${id} was cancelled or discarded`);
  const cause = revivedError(outcome.error);
  const failed = outcome.state === "failed" ? outcome.failed : id;
  const job = failed === id ? `job ${id}` : `job ${id} comes after job ${failed}, which`;
  return new DispatchError("ERR_JOB_FAILED", `${job} failed: ${cause.message}`, { cause });
}
