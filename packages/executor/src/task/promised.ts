import type { Submitted, TaskContext, TaskFunction } from "../api/tasks.js";
import { Deferred, ignore, type PromiseClass } from "./deferred.js";
import type { CheckedOptions } from "./options.js";
import { Task } from "./task.js";

/** Resolving with an object whose `then` throws rejects at once, so no queued task has to keep a `reject` alive. */
class Rejection {
  private readonly error: unknown;

  constructor(error: unknown) {
    this.error = error;
  }

  // biome-ignore lint/suspicious/noThenProperty: the promise is meant to read it
  get then(): never {
    throw this.error;
  }
}

/** A task from `run`: its outcome settles a promise. */
export class RunTask<Result> extends Task {
  readonly promise: Promise<Result>;
  private fn: TaskFunction<unknown>;
  private resolve!: (result: never) => void;

  constructor(fn: TaskFunction<Result>, options: CheckedOptions, Kind: PromiseClass) {
    super(options);
    this.fn = fn;
    this.promise = new Kind<Result>((resolve) => {
      this.resolve = resolve;
    });
  }

  get via(): Task["via"] {
    return "run";
  }

  get receipt(): Promise<unknown> {
    return this.promise;
  }

  call(context: TaskContext): unknown {
    const { fn } = this;
    return fn(context);
  }

  fulfil(result: unknown): void {
    // A start listener may abort a task whose function has yet to be called.
    if (this.stage !== "running") this.fn = ignore;
    this.resolve(result as never);
  }

  fail(error: unknown): void {
    this.fulfil(new Rejection(error));
  }
}

/** A task from `submit`: a second promise says when it has room. */
export class SubmitTask<Result> extends RunTask<Result> {
  readonly admission: Deferred<Submitted<Result>>;
  private isAdmitted = false;

  constructor(fn: TaskFunction<Result>, options: CheckedOptions, Kind: PromiseClass) {
    super(fn, options, Kind);
    this.admission = new Deferred(Kind);
  }

  override get via(): Task["via"] {
    return "submit";
  }

  override get receipt(): Promise<unknown> {
    return this.isAdmitted || this.attempt !== undefined ? this.promise : this.admission.promise;
  }

  override admit(): void {
    this.isAdmitted = true;
    this.admission.resolve({ result: this.promise });
  }

  override fail(error: unknown): void {
    if (this.attempt !== undefined) this.admit();
    if (this.isAdmitted) super.fail(error);
    else this.admission.reject(error);
  }
}
