import { closeTimeout, closeWithin, DispatchError } from "@dispatchq/core";
import { within } from "../within.js";
import { Exchanger } from "./exchanger.js";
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
  private draining: Promise<void> | undefined;

  constructor(id: string, settings: WorkSettings, place: Workplace, onStopped: () => void) {
    this.id = id;
    this.settings = settings;
    this.place = place;
    this.exchanger = new Exchanger(id, settings, place);
    this.listen("on");
    this.finished = new Promise<void>((resolve) => {
      this.finish = resolve;
    }).then(() => {
      this.exchanger.close();
      this.listen("off");
      onStopped();
    });
  }

  get isIdle(): boolean {
    return this.exchanger.slots.isIdle;
  }

  async stop(options: StopOptions = {}): Promise<void> {
    const timeout = closeTimeout(options);
    this.drain();
    await closeWithin(this.finished, timeout, (waited) => void this.abandon(waited));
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
    this.drain();
    ledger.interruptAll(new DispatchError("ERR_CLOSED", `the worker stopped after waiting ${waited} ms`));
    await within(GRACE, slots.whenEnded());
    ledger.abandon();
    await within(GRACE, this.finished);
    this.finish();
  }

  private drain(): void {
    this.exchanger.slots.stop();
    this.draining ??= this.exchanger.drained().then(this.finish);
  }

  private listen(method: "on" | "off"): void {
    const { notices } = this.place;
    notices[method]("ready", this.onReady);
    notices[method]("check", this.onCheck);
    notices[method]("stopped", this.exchanger.heed);
    notices[method]("chores", this.onChores);
    notices[method]("gap", this.onGap);
    notices[method]("nudge", this.exchanger.look);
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
