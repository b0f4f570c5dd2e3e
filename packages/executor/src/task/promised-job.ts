import type { Submitted, TaskContext, TaskFunction } from "../api/tasks.js";
import { Deferred, ignore } from "../deferred.js";
import { AsyncContext } from "../host.js";
import type { Job } from "./job.js";

/**
 * A job from `run`: its outcome settles a promise.
 *
 * A deep queue costs what the garbage collector spends on its bytes, so this is all that a plain task keeps
 * while it is queued, and it is its own context.
 */
export class PromisedJob<Result> extends AsyncContext implements Job {
  readonly id: number;
  readonly composition: number;
  readonly promise: Promise<Result>;
  private fn: TaskFunction<unknown>;
  private resolve!: (result: Result) => void;
  private reject!: (error: unknown) => void;

  constructor(id: number, composition: number, fn: TaskFunction<Result>) {
    super("dispatchq");
    this.id = id;
    this.composition = composition;
    this.fn = fn;
    this.promise = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
  }

  get context(): AsyncContext {
    return this;
  }

  get via(): Job["via"] {
    return "run";
  }

  call(context: TaskContext): unknown {
    const { fn } = this;
    return fn(context);
  }

  admitted(): void {}

  fulfil(result: unknown): void {
    this.resolve(result as Result);
  }

  fail(error: unknown): void {
    this.reject(error);
  }

  markHandled(): void {
    this.promise.catch(ignore);
  }

  discard(): void {
    this.fn = ignore;
  }
}

/** A job from `submit`: a second promise says when it has room. */
export class SubmittedJob<Result> extends PromisedJob<Result> {
  readonly admission = new Deferred<Submitted<Result>>();
  private hasRoom = false;

  override get via(): Job["via"] {
    return "submit";
  }

  override admitted(): void {
    this.hasRoom = true;
    this.admission.resolve({ result: this.promise });
  }

  override fail(error: unknown): void {
    if (this.hasRoom) super.fail(error);
    else this.admission.reject(error);
  }

  override markHandled(): void {
    if (this.hasRoom) super.markHandled();
    else this.admission.promise.catch(ignore);
  }
}
