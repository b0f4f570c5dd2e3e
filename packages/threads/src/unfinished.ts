import { closeWithin, DispatchError, describe, unwatchAbort, watchAbort } from "@dispatchq/core";

/** A task's place among the {@link Unfinished}. */
export interface Membership {
  /** Aborts with the task's own signal, or when the time to close has run out. */
  readonly signal: AbortSignal;
  /** To be called once, when the task has ended. */
  readonly leave: () => void;
}

const MAX_NAMED = 10;

/** Counts the tasks that one `Threads` has in an executor that others use too, so that it can close on its own. */
export class Unfinished {
  closed = false;
  private readonly deadline = new AbortController();
  /** How many have each name. */
  private readonly counts = new Map<string, number>();
  private readonly onEmpty: (() => void)[] = [];

  /** Aborts when the time to close has run out. */
  get signal(): AbortSignal {
    return this.deadline.signal;
  }

  enter(name: string, signal: AbortSignal | undefined): Membership {
    this.count(name, 1);
    if (signal === undefined) return { signal: this.deadline.signal, leave: () => this.count(name, -1) };

    // `AbortSignal.any` would leave a reference to every task on the two long-lived signals.
    const either = new AbortController();
    const abort = (reason: unknown): void => either.abort(reason);
    if (signal.aborted) abort(signal.reason);
    else watchAbort(signal, abort);
    watchAbort(this.deadline.signal, abort);
    const leave = (): void => {
      unwatchAbort(signal, abort);
      unwatchAbort(this.deadline.signal, abort);
      this.count(name, -1);
    };
    return { signal: either.signal, leave };
  }

  /** Resolves when no task is left, or when the timeout has aborted the rest. Says whether they all ended in time. */
  async close(timeout: number | undefined): Promise<boolean> {
    this.closed = true;
    if (this.counts.size > 0 && !this.deadline.signal.aborted) {
      await closeWithin(new Promise<void>((resolve) => this.onEmpty.push(resolve)), timeout, this.expire);
    }
    return !this.deadline.signal.aborted;
  }

  private readonly expire = (timeout: number): void => {
    const names = [...this.counts.keys()].slice(0, MAX_NAMED).map(describe).join(", ");
    const more = this.counts.size > MAX_NAMED ? " and others" : "";
    const message = `${names}${more} had not finished ${timeout} ms after the threads were closed`;
    this.deadline.abort(new DispatchError("ERR_CLOSED", message));
    this.release();
  };

  count(name: string, change: number): void {
    const count = (this.counts.get(name) ?? 0) + change;
    if (count > 0) this.counts.set(name, count);
    else if (this.counts.delete(name) && this.counts.size === 0) this.release();
  }

  private release(): void {
    for (const resolve of this.onEmpty.splice(0)) resolve();
  }
}

export function refusal(name: string): DispatchError {
  return new DispatchError("ERR_CLOSED", `${describe(name)} was refused: the threads are closed`);
}
