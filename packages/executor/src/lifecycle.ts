import { Deferred } from "./deferred.js";
import { soon } from "./host.js";
import type { Monitor } from "./monitor.js";

/** Knows whether an executor has work left, and whether it takes more. */
export class Lifecycle {
  /** Whether new work is refused. */
  closed = false;
  /** Whether `close` ran out of time. Functions may still be running, but nothing waits for them. */
  terminated = false;
  /** Tasks that are not done, and `compose` bodies that have not ended. */
  private unfinished = 0;
  /** Maps that may have more inputs. Those inputs are not accepted work, so `close` does not wait for them. */
  private openMaps = 0;
  private wasBusy = false;
  private whenIdle: Deferred<void> | undefined = undefined;
  private readonly monitor: Monitor;

  constructor(monitor: Monitor) {
    this.monitor = monitor;
  }

  begin(): void {
    this.unfinished++;
    this.wasBusy = true;
  }

  /** Follow it with {@link checkIdle}, once the rest of the bookkeeping is done. */
  end(): void {
    this.unfinished--;
  }

  beginMap(): void {
    this.openMaps++;
    this.wasBusy = true;
  }

  /** Runs no listener within the call. */
  endMap(): void {
    this.openMaps--;
    soon(() => this.checkIdle());
  }

  checkIdle(): void {
    if (this.isBusy || !this.wasBusy) return;
    this.wasBusy = false;
    this.release();
    this.monitor.idle();
  }

  idle(): Promise<void> {
    if (!this.isBusy || this.terminated) return Promise.resolve();
    this.whenIdle ??= new Deferred();
    return this.whenIdle.promise;
  }

  /** Resolves what `idle` has returned. */
  release(): void {
    this.whenIdle?.resolve();
    this.whenIdle = undefined;
  }

  private get isBusy(): boolean {
    return this.unfinished > 0 || (this.openMaps > 0 && !this.closed);
  }
}
