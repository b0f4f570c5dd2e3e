import type { Attempt } from "./attempt.js";
import type { Cap } from "./cap.js";
import { HeldFailure, type OwnedPromise } from "./owned-promise.js";
import type { Extras, Task } from "./task.js";

/** Tasks that are aborted together: those of a `compose`, or the children of one attempt. All is O(1). */
export abstract class Scope {
  readonly composition: number;
  readonly cap: Cap | undefined;
  /** The attempt whose children these are. */
  readonly parent: Attempt | undefined;
  /** The tasks that are not done, in no order. */
  readonly tasks: Task[] = [];
  /** Whether any work has been done for it, which overflow must not waste. */
  started: boolean;
  aborted = false;
  reason: unknown = undefined;
  /** Those that the owner has not awaited yet. */
  private failures: Set<HeldFailure> | undefined = undefined;
  private controller: AbortController | undefined = undefined;
  private callbacks: Set<(reason: unknown) => void> | undefined = undefined;

  constructor(composition: number, cap: Cap | undefined, parent: Attempt | undefined) {
    this.composition = composition;
    this.cap = cap;
    this.parent = parent;
    this.started = parent !== undefined;
  }

  get signal(): AbortSignal {
    if (this.controller === undefined) {
      this.controller = new AbortController();
      if (this.aborted) this.controller.abort(this.reason);
    }
    return this.controller.signal;
  }

  /** Whether a new task would be part of work that the executor has accepted, and must let finish. */
  abstract get isOpen(): boolean;

  /** Whether the body, or the parent's function, has yet to end. */
  protected abstract get isOwnerRunning(): boolean;

  /** Learns of an abort that it missed while it was not open. */
  catchUp(): void {}

  add(task: Task): void {
    (task.extras as Extras).indexInScope = this.tasks.push(task) - 1;
  }

  remove(task: Task): void {
    const { indexInScope } = task.extras as Extras;
    const last = this.tasks.pop() as Task;
    if (last === task) return;
    this.tasks[indexInScope] = last;
    (last.extras as Extras).indexInScope = indexInScope;
  }

  /** Gives the owner until its end to await a task that has failed. */
  holdFailure(promise: OwnedPromise<unknown>, error: unknown): void {
    if (promise.isObserved || !this.isOwnerRunning) return;
    this.failures ??= new Set();
    new HeldFailure(promise, error, this.failures);
  }

  /** The owner has succeeded, so the failures that it ignored are unhandled. */
  reportFailures(): void {
    if (this.failures === undefined) return;
    for (const failure of this.failures) failure.report();
    this.failures = undefined;
  }

  watch(callback: (reason: unknown) => void): void {
    this.callbacks ??= new Set();
    this.callbacks.add(callback);
  }

  unwatch(callback: (reason: unknown) => void): void {
    this.callbacks?.delete(callback);
  }

  /** From now on it refuses tasks. Runs none of the user's code: {@link announceAbort} does. */
  markAborted(reason: unknown): void {
    this.aborted = true;
    this.reason = reason;
    for (const failure of this.failures ?? []) failure.forget();
    this.failures = undefined;
  }

  announceAbort(): void {
    this.controller?.abort(this.reason);
    for (const callback of this.callbacks ?? []) {
      try {
        callback(this.reason);
      } catch (error) {
        // As with a signal's listener, the error is uncaught and the abort goes on.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
    this.callbacks = undefined;
  }
}
