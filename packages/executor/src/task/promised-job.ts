import { AsyncContext } from "@dispatchq/core";
import type { Claim, Place } from "@dispatchq/ordering";
import type { Submitted, TaskContext, TaskFunction } from "../api/tasks.js";
import { Deferred, ignore, type PromiseClass } from "../deferred.js";
import type { LaneScheduler } from "../lane/lane-scheduler.js";
import type { Job } from "./job.js";
import type { Task } from "./task.js";

/** A job from `run`: its outcome settles a promise. */
export class PromisedJob<Result> extends AsyncContext implements Job {
  readonly id: number;
  readonly composition: number;
  readonly promise: Promise<Result>;
  private fn: TaskFunction<unknown>;
  private resolve!: (result: never) => void;

  constructor(id: number, composition: number, fn: TaskFunction<Result>, Kind: PromiseClass = Promise) {
    super("dispatchq");
    this.id = id;
    this.composition = composition;
    this.fn = fn;
    this.promise = new Kind<Result>((resolve) => {
      this.resolve = resolve;
    });
  }

  get via(): Job["via"] {
    return "run";
  }

  get receipt(): Promise<unknown> {
    return this.promise;
  }

  call(context: TaskContext): unknown {
    const { fn } = this;
    return fn(context);
  }

  admitted(): void {}

  fulfil(result: unknown): void {
    this.resolve(result as never);
  }

  /** Resolving with an object whose `then` throws rejects at once, so no queued job has to keep a `reject` alive. */
  fail(error: unknown): void {
    this.fulfil({
      // biome-ignore lint/suspicious/noThenProperty: the promise is meant to read it
      get then(): never {
        throw error;
      },
    });
  }

  discard(): void {
    this.fn = ignore;
  }
}

/** A parked job with keys or paths. It stands in the conflict table itself, as it has no task yet. */
export class KeyedJob<Result> extends PromisedJob<Result> {
  readonly lane: LaneScheduler;
  readonly claim: Claim;
  place: Place | undefined = undefined;
  /** It stays in the ready queue until it is found to be blocked, and goes back when it is freed. */
  isInLine = true;
  /** Set only if it got its task while it was still blocked. */
  task: Task | undefined = undefined;

  constructor(id: number, composition: number, fn: TaskFunction<Result>, lane: LaneScheduler, claim: Claim) {
    super(id, composition, fn);
    this.lane = lane;
    this.claim = claim;
  }
}

/** A job from `submit`: a second promise says when it has room. */
export class SubmittedJob<Result> extends PromisedJob<Result> {
  readonly admission: Deferred<Submitted<Result>>;
  private hasRoom = false;

  constructor(id: number, composition: number, fn: TaskFunction<Result>, Kind: PromiseClass) {
    super(id, composition, fn, Kind);
    this.admission = new Deferred(Kind);
  }

  override get receipt(): Promise<unknown> {
    return this.hasRoom ? this.promise : this.admission.promise;
  }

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
}
