import { type BackendFactory, checkFunction } from "@dispatchq/core";
import type {
  Inputs,
  MapFunction,
  MapOptions,
  MapResults,
  Submitted,
  TaskFunction,
  TaskOptions,
} from "./api/tasks.js";
import { Mapping } from "./map/mapping.js";
import { Activity } from "./scheduler/activity.js";
import { Admission } from "./scheduler/admission.js";
import { Monitor } from "./scheduler/monitor.js";
import { Outcomes } from "./scheduler/outcomes.js";
import { Runner } from "./scheduler/runner.js";
import { Scheduler } from "./scheduler/scheduler.js";
import type { Services } from "./scheduler/services.js";
import type { Settings } from "./scheduler/settings.js";
import type { Host, Owner } from "./task/context.js";
import { readOptions } from "./task/options.js";
import { OwnedPromise } from "./task/owned-promise.js";
import { RunTask, SubmitTask } from "./task/promised.js";
import type { Attempt } from "./task/task.js";

/** Joins an executor's parts, and takes in work from the executor itself, from a request or from a parent. */
export class Intake implements Host, Services {
  readonly host: Host = this;
  readonly monitor = new Monitor();
  readonly activity = new Activity(() => this.monitor.idle());
  readonly scheduler: Scheduler;
  readonly outcomes: Outcomes;
  readonly admission: Admission;
  private readonly runner: Runner;

  constructor(settings: Settings, backend: BackendFactory) {
    const { monitor, activity } = this;
    this.scheduler = new Scheduler(settings, backend, (attempt) => this.runner.run(attempt));
    this.outcomes = new Outcomes(this.scheduler, monitor, activity);
    this.admission = new Admission(this.scheduler, this.outcomes, monitor, activity, this);
    this.runner = new Runner(this.scheduler, this.outcomes, monitor, activity, this);
  }

  run<Result>(fn: TaskFunction<Result>, options: TaskOptions | undefined, owner?: Owner): Promise<Result> {
    checkFunction("task", fn);
    const task = new RunTask(fn, readOptions(options, owner !== undefined), owner ? OwnedPromise : Promise);
    this.admission.accept(task, owner, options?.composition);
    return task.promise;
  }

  submit<Result>(
    fn: TaskFunction<Result>,
    options: TaskOptions | undefined,
    owner?: Owner,
  ): Promise<Submitted<Result>> {
    checkFunction("task", fn);
    const task = new SubmitTask(
      fn,
      readOptions(options, owner !== undefined),
      owner ? OwnedPromise : Promise,
    );
    this.admission.accept(task, owner, options?.composition);
    return task.admission.promise;
  }

  map<Input, Result>(
    inputs: Inputs<Input>,
    fn: MapFunction<Input, Result>,
    options: MapOptions<Input> | undefined,
    owner?: Owner,
  ): MapResults<Result> {
    return new Mapping(this, inputs, fn, options, owner);
  }

  setTimeout(attempt: Attempt, timeout: number): void {
    this.runner.setTimeout(attempt, timeout);
  }
}
