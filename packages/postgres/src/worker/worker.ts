import { closeTimeout, closeWithin, DispatchError } from "@dispatchq/core";
import { within } from "../within.js";
import { Exchanger } from "./exchanger.js";
import { Heartbeat } from "./heartbeat.js";
import type { WorkSettings } from "./options.js";
import type { Workplace } from "./workplace.js";

export interface StopOptions {
  /**
   * How long to wait for running jobs, in ms. Then their signals abort with `ERR_CLOSED`. Those that end within half
   * a second are handed back at once, and the rest when their leases expire. Default: as long as they take.
   */
  timeout?: number | undefined;
}

/** Claims and runs jobs until it is stopped, through any outage of the database. `PostgresQueue.work` makes one. */
export interface Worker extends AsyncDisposable {
  /**
   * Hands back the prefetched jobs, waits for the running ones and records them. If the database cannot be
   * reached, it tries for as long as their leases last.
   */
  stop(options?: StopOptions): Promise<void>;
  /**
   * Runs every job that it can start, with overdue ticks and what those jobs add, and then stops. It waits for no delay,
   * back-off or rate. At the `timeout` it stops as `stop` does at its own. Resolves with whether it found nothing left.
   */
  drain(options?: StopOptions): Promise<boolean>;
}

/** After the timeout, how many ms the handlers get to end, and then the database to hear of it. */
const GRACE = 500;

/** A worker's life: from its start, through the notices that concern it, to its stop. */
export class RunningWorker implements Worker {
  private readonly id: string;
  private readonly settings: WorkSettings;
  private readonly place: Workplace;
  private readonly exchanger: Exchanger;
  private finish = (): void => {};
  private readonly finished: Promise<void>;
  private stopping: Promise<void> | undefined;
  private draining: Promise<boolean> | undefined;

  constructor(id: string, settings: WorkSettings, place: Workplace, onStopped: () => void) {
    this.id = id;
    this.settings = settings;
    this.place = place;
    this.exchanger = new Exchanger(id, settings, place);
    const heartbeat = new Heartbeat(
      place.store,
      this.exchanger.identity,
      () => this.exchanger.slots.concurrency.value,
    );
    this.listen("on");
    this.finished = new Promise<void>((resolve) => {
      this.finish = resolve;
    }).then(async () => {
      this.exchanger.close();
      this.listen("off");
      await within(GRACE, heartbeat.stop());
      onStopped();
    });
  }

  get isIdle(): boolean {
    return this.exchanger.slots.isIdle;
  }

  async stop(options: StopOptions = {}): Promise<void> {
    const timeout = closeTimeout(options);
    this.beginToStop();
    await closeWithin(this.finished, timeout, (waited) => void this.abandon(waited));
  }

  async drain(options: StopOptions = {}): Promise<boolean> {
    const timeout = closeTimeout(options);
    if (this.stopping !== undefined)
      throw new DispatchError(
        "ERR_CLOSED",
        "this worker has stopped, and so can drain nothing; start another with work()",
      );
    this.draining ??= this.place.ticker
      .catchUp()
      .then(() => this.exchanger.nothingDue())
      .then(() => true);
    const drained = Promise.race([this.draining, this.finished.then(() => false)]);
    await closeWithin(
      drained.then(() => this.stop()),
      timeout,
      (waited) => void this.abandon(waited),
    );
    return drained;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }

  /** From now on it starts only what these calls need. Resolves when the handlers that run now have ended. */
  serveOnly(calls: () => number[]): Promise<unknown> {
    this.exchanger.slots.stop(calls);
    return this.whenEnded();
  }

  /** Resolves when the handlers that run now have ended, or the worker has stopped without them. */
  whenEnded(): Promise<unknown> {
    return Promise.race([this.exchanger.slots.whenEnded(), this.finished]);
  }

  look(): void {
    this.exchanger.look();
  }

  /** Tells the handlers to stop, and stops in a moment whether or not they do. */
  async abandon(waited: number): Promise<void> {
    const { ledger, slots } = this.exchanger;
    this.beginToStop();
    ledger.interruptAll(new DispatchError("ERR_CLOSED", `the worker stopped after waiting ${waited} ms`));
    await within(GRACE, slots.whenEnded());
    ledger.abandon();
    await within(GRACE, this.finished);
    this.finish();
  }

  private beginToStop(): void {
    this.exchanger.slots.stop();
    this.stopping ??= this.exchanger.settled().then(this.finish);
  }

  private listen(method: "on" | "off"): void {
    const { notices } = this.place;
    notices[method]("ready", this.onReady);
    notices[method]("check", this.onCheck);
    notices[method]("stopped", this.exchanger.heed);
    notices[method]("chores", this.onChores);
    notices[method]("gap", this.onGap);
    notices[method]("nudge", this.exchanger.look);
    for (const notice of ["steps", "gap", "nudge"] as const)
      notices[method](notice, this.exchanger.slots.checkWaits);
  }

  private readonly onReady = (name: string): void => {
    if (this.settings.handlers.has(name)) this.exchanger.look();
  };

  /** What has not started goes back, and the database drops from that whatever may not run. */
  private readonly onCheck = (worker: string): void => {
    if (worker !== this.id) return;
    this.exchanger.slots.returnWaiting();
    this.exchanger.wake("check");
  };

  private readonly onChores = (): void => this.exchanger.wake("chores");

  private readonly onGap = (): void => {
    this.exchanger.look();
    this.exchanger.wake("check");
  };
}
