import type { Submitted, TaskContext, TaskFunction } from "../api/tasks.js";
import { Deferred, ignore } from "../deferred.js";
import type { LaneScheduler } from "../lane/lane-scheduler.js";
import { type Extras, Task } from "./task.js";

/** A task from `run`: its outcome settles a promise. */
export class PromisedTask<Result> extends Task {
  private fn: TaskFunction<unknown>;
  private resolvePromise!: (result: Result) => void;
  private rejectPromise!: (error: unknown) => void;
  readonly promise: Promise<Result>;

  constructor(
    lane: LaneScheduler,
    composition: number,
    extras: Extras | undefined,
    fn: TaskFunction<Result>,
  ) {
    super(lane, composition, extras);
    this.fn = fn;
    this.promise = new Promise((resolve, reject) => {
      this.resolvePromise = resolve;
      this.rejectPromise = reject;
    });
  }

  call(context: TaskContext): unknown {
    const { fn } = this;
    return fn(context);
  }

  fulfil(result: unknown): void {
    this.resolvePromise(result as Result);
  }

  reject(error: unknown): void {
    this.rejectPromise(error);
  }

  markHandled(): void {
    this.promise.catch(ignore);
  }

  discard(): void {
    this.fn = ignore;
  }
}

/** A task from `submit`: a second promise says when it has room. */
export class SubmittedTask<Result> extends PromisedTask<Result> {
  private hasRoom = false;
  readonly admission = new Deferred<Submitted<Result>>();

  /** What overflow spares must still not grow without bound, so it waits under every policy. */
  override get waitsForRoom(): boolean {
    return this.lane.limits.overflow === "wait" || this.spared;
  }

  override admitted(): void {
    this.hasRoom = true;
    this.admission.resolve({ result: this.promise });
  }

  override reject(error: unknown): void {
    if (this.hasRoom) super.reject(error);
    else this.admission.reject(error);
  }

  override markHandled(): void {
    if (this.hasRoom) super.markHandled();
    else this.admission.promise.catch(ignore);
  }
}
