import { AsyncContext, callListener } from "@dispatchq/core";
import { HeldFailure, type OwnedPromise } from "./owned-promise.js";

type AbortCallback = (reason: unknown) => void;

/** What a scope needs of its tasks: somewhere to note their position, so that removing one is O(1). */
interface Member {
  readonly origin: { owner: unknown; index: number } | undefined;
}

/** Those who want to hear of a scope's abort. Most scopes have none. */
class Audience {
  /** That of the first to ask, who is the scope's own function. Whoever aborts it has a context of their own. */
  readonly context = new AsyncContext("dispatchq");
  controller: AbortController | undefined = undefined;
  readonly callbacks = new Set<AbortCallback>();
}

function reportAll(failures: Set<HeldFailure>): void {
  for (const failure of failures) failure.report();
}

/** The owner of tasks that are aborted together: a request, or one attempt at a parent. Every step is O(1). */
export class Scope<Task extends Member> {
  /** Whether its function has yet to end. */
  isRunning = true;
  isAborted = false;
  reason: unknown = undefined;
  /** The tasks that are not done, in no order. */
  tasks: Task[] | undefined = undefined;
  /** The failures that its function has not awaited yet. */
  private failures: Set<HeldFailure> | undefined = undefined;
  private audience: Audience | undefined = undefined;

  get hasTasks(): boolean {
    return this.tasks !== undefined && this.tasks.length > 0;
  }

  get signal(): AbortSignal {
    this.audience ??= new Audience();
    if (this.audience.controller === undefined) {
      this.audience.controller = new AbortController();
      if (this.isAborted) this.audience.controller.abort(this.reason);
    }
    return this.audience.controller.signal;
  }

  add(task: Task): void {
    const origin = task.origin as NonNullable<Member["origin"]>;
    this.tasks ??= [];
    origin.owner = this;
    origin.index = this.tasks.push(task) - 1;
  }

  remove(index: number): void {
    const tasks = this.tasks as Task[];
    const last = tasks.pop() as Task;
    if (index === tasks.length) return;
    tasks[index] = last;
    (last.origin as NonNullable<Member["origin"]>).index = index;
  }

  /** Applies an abort that came while it was not listening to its signal. Call it before adding a task. */
  catchUp(): void {}

  /** Gives its function until its end to await a task that has failed. */
  holdFailure(promise: OwnedPromise<unknown>, error: unknown): void {
    if (promise.isObserved || !this.isRunning) return;
    this.failures ??= new Set();
    new HeldFailure(promise, error, this.failures);
  }

  /** Its function has succeeded, so the failures that it ignored are unhandled. */
  reportFailures(): void {
    if (this.failures !== undefined) reportAll(this.failures);
    this.failures = undefined;
  }

  watch(callback: AbortCallback): void {
    this.audience ??= new Audience();
    this.audience.callbacks.add(callback);
  }

  unwatch(callback: AbortCallback): void {
    this.audience?.callbacks.delete(callback);
  }

  /** From now on it refuses tasks. Runs none of the user's code: {@link announceAbort} does. */
  markAborted(reason: unknown): void {
    this.isAborted = true;
    this.reason = reason;
    for (const failure of this.failures ?? []) failure.forget();
    this.failures = undefined;
  }

  announceAbort(): void {
    const audience = this.audience;
    audience?.context.runInAsyncScope(() => {
      audience.controller?.abort(this.reason);
      for (const callback of audience.callbacks) callListener(callback, this.reason);
      audience.callbacks.clear();
    }, undefined);
  }
}
