import { setTimeout as sleep } from "node:timers/promises";
import { DispatchError } from "@dispatchq/core";
import type { Queryable } from "../database/database.js";
import { databaseFailure } from "../database/failure.js";
import { readCall } from "../jobs/call-options.js";
import { encodeJob, type Parent } from "../jobs/encode.js";
import type { StepHost } from "../steps/host.js";
import type { Answers, EndedWrite, Writes } from "../steps/protocol.js";
import { CutShort, commitStep } from "../steps/transaction.js";
import type { CallOptions, Job } from "../types.js";
import { type Lease, SUSPENDED } from "./lease.js";
import type { Ledger } from "./ledger.js";
import { isClosure } from "./outcome.js";
import type { Workplace } from "./workplace.js";

/** Before a job whose transaction lost its connection is handed back, in ms. A commit that was on its way has landed by then. */
const CUT_SHORT_PAUSE = 250;

/** What it needs of the run, and of the slot that the run has. */
export interface SteppingRun {
  readonly plainCalls: number;
  readonly isStopping: boolean;
  lend(lease: Lease, call: Promise<unknown>): Promise<unknown>;
  asParent(lease: Lease): Parent;
  end(): void;
}

/** Connects the steps of one run to its worker. */
export class Stepping implements StepHost {
  private readonly run: SteppingRun;
  private readonly lease: Lease;
  private readonly ledger: Ledger;
  private readonly place: Workplace;

  constructor(run: SteppingRun, lease: Lease, ledger: Ledger, place: Workplace) {
    this.run = run;
    this.lease = lease;
    this.ledger = ledger;
    this.place = place;
  }

  get signal(): AbortSignal {
    return this.lease.signal;
  }

  get plainCalls(): number {
    return this.run.plainCalls;
  }

  get isInTransaction(): boolean {
    return this.place.store.database.hasCaller;
  }

  write<Kind extends keyof Writes>(kind: Kind, write: Writes[Kind]): Promise<Answers[Kind]> {
    return this.ledger.journal.write(this.lease, kind, write);
  }

  async commit(
    body: (client: Queryable) => unknown,
    recordOf: (result: unknown) => EndedWrite,
  ): Promise<void> {
    const { row, claim } = this.lease;
    await commitStep(this.place.store, { job: row.id, claim: claim.id }, body, recordOf);
    this.place.notices.nudge();
  }

  /** The job gives up its own limits when it is suspended, so only those of its plain callers stand in its child's way. */
  encodeCall(name: string, payload: unknown, options: CallOptions): Promise<string> {
    const { store, tracing, validators } = this.place;
    const parent = { ...this.run.asParent(this.lease), limits: this.lease.row.details?.underLimits ?? [] };
    const origin = {
      interceptor: tracing.interceptor,
      keep: store.keeping.keep,
      awaited: true,
      parent,
    } as const;
    const row = encodeJob(name, payload, readCall(options, parent).job, origin);
    return validators.guard([row], async () => row.json);
  }

  lend(call: Promise<unknown>): Promise<unknown> {
    this.run.lend(this.lease, call).catch(() => {});
    return call;
  }

  trace(step: string, body: () => unknown): unknown {
    const { interceptor } = this.place.tracing;
    return interceptor?.step ? interceptor.step(this.lease.job as Job, step, async () => body()) : body();
  }

  async cutsShort(thrown: unknown): Promise<boolean> {
    if (thrown instanceof CutShort) {
      // A queue that closes hangs up on the transactions of the runs that it has given up.
      if (!thrown.wasRefused && !isClosure(thrown.cause) && this.lease.outcome === undefined)
        this.place.report(databaseFailure("commit a step", thrown.cause));
      await sleep(CUT_SHORT_PAUSE);
    } else if (!this.run.isStopping || !isClosure(thrown)) {
      return false;
    }
    const message = `a step of job ${this.lease.row.id} was cut short; it will run again`;
    this.ledger.interrupt(this.lease, new DispatchError("ERR_LEASE_LOST", message, { cause: thrown }));
    return true;
  }

  advanced(): void {
    this.lease.row.failures = 0;
  }

  suspend(label: string): void {
    const reason = new DispatchError(
      "ERR_SUSPENDED",
      `job ${this.lease.row.id} waits in ${label}, and will run again from the top`,
    );
    this.lease.interrupt(SUSPENDED, reason);
    this.run.end();
  }

  wakeEarly(linger: number): void {
    this.ledger.journal.wakeEarly(this.lease.row.id, Math.ceil(linger));
  }
}
