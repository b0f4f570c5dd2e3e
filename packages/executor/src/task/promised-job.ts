import type { Place } from "@dispatchq/ordering";
import type { Submitted, TaskContext, TaskFunction } from "../api/tasks.js";
import { Deferred, ignore } from "../deferred.js";
import { AsyncContext } from "../host.js";
import type { LaneScheduler } from "../lane/lane-scheduler.js";
import type { Job } from "./job.js";
import type { Task } from "./task.js";

/** A job from `run`: its outcome settles a promise. It is its own context, which saves an object for each task. */
export class PromisedJob<Result> extends AsyncContext implements Job {
  readonly id: number;
  readonly composition: number;
  readonly promise: Promise<Result>;
  private fn: TaskFunction<unknown>;
  private resolve!: (result: never) => void;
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
    this.resolve(result as never);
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

/** A parked job with keys or paths. It stands in the conflict table itself, as it has no task yet. */
export class KeyedJob<Result> extends PromisedJob<Result> {
  readonly lane: LaneScheduler;
  place: Place | undefined = undefined;
  /** Set only if it got its task while it was still blocked. */
  task: Task | undefined = undefined;

  constructor(id: number, composition: number, fn: TaskFunction<Result>, lane: LaneScheduler) {
    super(id, composition, fn);
    this.lane = lane;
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
