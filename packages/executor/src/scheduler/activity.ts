import { Deferred } from "../task/deferred.js";
import { afterMicrotasks, soon } from "../task/timing.js";

/** Knows whether an executor has work left, and whether it takes more. */
export class Activity {
  /** Whether new work is refused. */
  isClosed = false;
  /** The open requests for which a task has started. */
  startedRequests = 0;
  /** Whether `close` ran out of time. Functions may still be running, but nothing waits for them. */
  private isAbandoned = false;
  /** Tasks that are not done, and open requests. */
  private unfinished = 0;
  /** Maps that may have more inputs. Those inputs are not accepted work, so `close` does not wait for them. */
  private openMaps = 0;
  private wasBusy = false;
  private whenIdle: Deferred<void> | undefined = undefined;
  private readonly onIdle: () => void;

  constructor(onIdle: () => void) {
    this.onIdle = onIdle;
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
    if (this.isClosed) this.release();
    else if (this.whenIdle !== undefined) soon(this.confirmIdleLater);
    this.onIdle();
  }

  idle(): Promise<void> {
    if (!this.isBusy || this.isAbandoned) return Promise.resolve();
    this.whenIdle ??= new Deferred();
    return this.whenIdle.promise;
  }

  /** From now on `idle` waits for nothing. */
  abandon(): void {
    this.isAbandoned = true;
    this.release();
  }

  private get isBusy(): boolean {
    return this.unfinished > 0 || (this.openMaps > 0 && !this.isClosed);
  }

  private readonly confirmIdleLater = (): void => afterMicrotasks(this.confirmIdle);

  /** By now, whoever awaited the last task has had the chance to submit another. */
  private readonly confirmIdle = (): void => {
    if (!this.isBusy) this.release();
  };

  private release(): void {
    this.whenIdle?.resolve();
    this.whenIdle = undefined;
  }
}
