import { checkDuration, checkOptions, DispatchError } from "@dispatchq/core";
import { Exchanger, type Workplace } from "./exchanger.js";
import type { WorkSettings } from "./options.js";

export interface StopOptions {
  /**
   * How long to wait for running jobs, in ms. Then their signals abort with `ERR_CLOSED`, and they run again
   * once their leases have expired. Default: as long as they take.
   */
  timeout?: number;
}

export function checkStopOptions(options: StopOptions): void {
  checkOptions("options", options, ["timeout"]);
  if (options.timeout !== undefined) checkDuration("timeout", options.timeout);
}

/** Claims and runs jobs until it is stopped, through any outage of the database. `PostgresQueue.work` makes one. */
export class Worker {
  private readonly exchanger: Exchanger;
  private readonly onStopped: () => void;
  private stopped: Promise<void> | undefined;

  constructor(id: string, settings: WorkSettings, place: Workplace, onStopped: () => void) {
    this.exchanger = new Exchanger(id, settings, place);
    this.onStopped = onStopped;
  }

  /**
   * Hands back the prefetched jobs, waits for the running ones and records them. If the database cannot be
   * reached, it tries for as long as their leases last.
   */
  async stop(options: StopOptions = {}): Promise<void> {
    checkStopOptions(options);
    const { timeout } = options;
    const timer = timeout === undefined ? undefined : setTimeout(() => this.abandon(timeout), timeout);
    this.stopped ??= this.exchanger.drain().then(this.onStopped);
    await this.stopped;
    clearTimeout(timer);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }

  private abandon(timeout: number): void {
    this.exchanger.abandon(new DispatchError("ERR_CLOSED", `the worker stopped after waiting ${timeout} ms`));
  }
}
