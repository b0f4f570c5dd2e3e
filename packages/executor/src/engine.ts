import { type BackendFactory, checkFunction, type Lane, Numbering } from "@dispatchq/core";
import { Dispatcher } from "@dispatchq/dispatcher";
import type { Inputs, MapFunction, MapOptions, Submitted, TaskFunction, TaskOptions } from "./api/tasks.js";
import type { Composition } from "./composition.js";
import type { PromiseClass } from "./deferred.js";
import { type Entry, LaneScheduler } from "./lane/lane-scheduler.js";
import { TimeSlice } from "./lane/time-slice.js";
import { Lifecycle } from "./lifecycle.js";
import { Mapping } from "./map/mapping.js";
import { Monitor } from "./monitor.js";
import { limitsOf, type Settings } from "./settings.js";
import { accept } from "./task/admission.js";
import { Keys } from "./task/keys.js";
import { OwnedPromise } from "./task/owned-promise.js";
import { KeyedJob, PromisedJob, SubmittedJob } from "./task/promised-job.js";
import type { Scope } from "./task/scope.js";
import { extrasOf, Task } from "./task/task.js";
import { termsOf } from "./task/terms.js";

function promiseFor(scope: Scope | undefined): PromiseClass {
  return scope === undefined ? Promise : OwnedPromise;
}

/** What the two lanes share, and the one way in for work from an executor, a composition or a parent. */
export class Engine {
  readonly monitor = new Monitor();
  readonly lifecycle = new Lifecycle(this.monitor);
  readonly keys = new Keys();
  readonly slice = new TimeSlice(() => this.fill());
  /** Those whose body has not ended. */
  readonly compositions = new Set<Composition>();
  readonly io: LaneScheduler;
  readonly compute: LaneScheduler;
  paused = false;
  lastId = 0;
  /** How many task functions are on the stack. */
  depth = 0;
  private readonly numbering = new Numbering();

  constructor(settings: Settings, backend: BackendFactory | undefined) {
    const dispatcher = new Dispatcher<Entry>({ backend });
    const schedulerOf = (lane: Lane): LaneScheduler =>
      new LaneScheduler(
        lane,
        this,
        { dispatcher, query: { lane }, isChosen: backend !== undefined },
        limitsOf(settings, lane),
      );
    this.io = schedulerOf("io");
    this.compute = schedulerOf("compute");
  }

  run<Result>(fn: TaskFunction<Result>, options: TaskOptions | undefined, scope?: Scope): Promise<Result> {
    checkFunction("task", fn);
    const terms = termsOf(options, scope !== undefined);
    const composition = this.numberOf(scope?.composition ?? options?.composition);
    const lane = this.laneOf(options?.lane);
    if (scope !== undefined || !terms.isBare || !lane.parking.isOpen) {
      const extras = extrasOf(terms, scope);
      const job = new PromisedJob(++this.lastId, composition, fn, promiseFor(scope));
      accept(new Task(job, lane, extras, "new"));
      return job.promise;
    }
    if (terms.claim === undefined) {
      const job = new PromisedJob(++this.lastId, composition, fn);
      lane.parking.park(job);
      return job.promise;
    }
    const job = new KeyedJob(++this.lastId, composition, fn, lane, terms.claim);
    lane.parking.parkKeyed(job);
    return job.promise;
  }

  submit<Result>(
    fn: TaskFunction<Result>,
    options: TaskOptions | undefined,
    scope?: Scope,
  ): Promise<Submitted<Result>> {
    checkFunction("task", fn);
    const extras = extrasOf(termsOf(options, scope !== undefined), scope);
    const composition = this.numberOf(scope?.composition ?? options?.composition);
    const job = new SubmittedJob(++this.lastId, composition, fn, promiseFor(scope));
    accept(new Task(job, this.laneOf(options?.lane), extras, "new"));
    return job.admission.promise;
  }

  map<Input, Result>(
    inputs: Inputs<Input>,
    fn: MapFunction<Input, Result>,
    options: MapOptions<Input> | undefined,
    scope?: Scope,
  ): AsyncIterableIterator<Result> {
    return new Mapping(this, inputs, fn, options, scope);
  }

  laneOf(lane: Lane | undefined): LaneScheduler {
    return lane === "compute" ? this.compute : this.io;
  }

  /** The number that was given, or else one more than the highest so far. */
  numberOf(given: number | undefined): number {
    return given === undefined ? this.numbering.next() : this.numbering.use(given);
  }

  /** Starts what a change of circumstances has let through. From inside a task, that waits a microtask. */
  fill(): void {
    for (const lane of [this.io, this.compute]) {
      if (this.depth === 0) lane.fill();
      else lane.wake();
    }
  }

  /** Every task that is not done, in submission order. */
  tasks(): Task[] {
    this.io.parking.unparkAll();
    this.compute.parking.unparkAll();
    return [...this.io.roster.toArray(), ...this.compute.roster.toArray()].sort((a, b) => a.id - b.id);
  }
}
