import { type BackendFactory, builtin, checkFunction, checkOptions } from "@dispatchq/core";
import type {
  AcquireOptions,
  Inputs,
  MapFunction,
  MapOptions,
  MapResults,
  Permit,
  Submitted,
  TaskFunction,
  TaskOptions,
  WrapOptions,
} from "./api/tasks.js";
import { Mapping } from "./map/mapping.js";
import { Plan } from "./map/plan.js";
import { Activity } from "./scheduler/activity.js";
import { Admission } from "./scheduler/admission.js";
import type { Lane } from "./scheduler/lane.js";
import { startLending } from "./scheduler/lending.js";
import { Monitor } from "./scheduler/monitor.js";
import { Outcomes } from "./scheduler/outcomes.js";
import { Runner } from "./scheduler/runner.js";
import { Scheduler } from "./scheduler/scheduler.js";
import type { Services } from "./scheduler/services.js";
import type { Settings } from "./scheduler/settings.js";
import type { Host, Owner } from "./task/context.js";
import { currentOwner, trackCurrent } from "./task/current.js";
import { type CheckedOptions, readOptions } from "./task/options.js";
import { OwnedPromise } from "./task/owned-promise.js";
import { PermitTask, readAcquireOptions } from "./task/permit.js";
import { RunTask, SubmitTask } from "./task/promised.js";
import type { Attempt, Lender, Task } from "./task/task.js";
import { Template } from "./task/template.js";

/** Joins an executor's parts, and takes in work from the executor itself, from a request or from a parent. */
export class Intake implements Host, Services {
  readonly host: Host = this;
  readonly monitor = new Monitor();
  readonly activity = new Activity(() => this.monitor.idle());
  readonly scheduler: Scheduler;
  readonly outcomes: Outcomes;
  readonly admission: Admission;
  tracksCurrent = false;
  private readonly runner: Runner;
  private readonly byPromise = new WeakMap<object, Task>();
  private hasWarned = false;

  constructor(settings: Settings, backend: BackendFactory) {
    const { monitor, activity } = this;
    this.scheduler = new Scheduler(settings, backend, (attempt) => this.runner.run(attempt));
    this.outcomes = new Outcomes(this.scheduler, monitor, activity);
    this.admission = new Admission(this.scheduler, this.outcomes, monitor, activity, this);
    this.runner = new Runner(this.scheduler, this.outcomes, monitor, activity, this);
  }

  run<Result>(fn: TaskFunction<Result>, options: TaskOptions | undefined, owner?: Owner): Promise<Result> {
    checkFunction("task", fn);
    return this.runChecked(fn, readOptions(options, owner !== undefined), owner);
  }

  submit<Result>(
    fn: TaskFunction<Result>,
    options: TaskOptions | undefined,
    owner?: Owner,
  ): Promise<Submitted<Result>> {
    checkFunction("task", fn);
    const checked = readOptions(options, owner !== undefined);
    const task = new SubmitTask(fn, checked, owner ? OwnedPromise : Promise);
    this.admission.accept(task, checked, owner);
    return task.admission.promise;
  }

  map<Input, Result>(
    inputs: Inputs<Input>,
    fn: MapFunction<Input, Result>,
    options: MapOptions<Input> | undefined,
    owner?: Owner,
  ): MapResults<Result> {
    checkFunction("fn", fn);
    const plan = new Plan(options, owner !== undefined);
    const { lane, uses = [] } = plan.template.shared.terms;
    this.scheduler.waiting.limits.checkUses(uses);
    this.warnOfFewerSlots(this.scheduler[lane], plan.concurrency);
    return new Mapping(this, inputs, fn, plan, owner);
  }

  wrap<This, Args extends unknown[], Result>(
    fn: (this: This, ...args: Args) => Result | PromiseLike<Result>,
    options: WrapOptions<Args>,
  ): (this: This, ...args: Args) => Promise<Result> {
    checkFunction("fn", fn);
    checkOptions("wrap options", options);
    const template = new Template<Args>(options, true);
    this.scheduler.waiting.limits.checkUses(template.shared.terms.uses ?? []);
    trackCurrent(this);
    const run = (self: This, args: Args): Promise<Result> =>
      this.runChecked(() => fn.apply(self, args), template.optionsFor(...args), currentOwner(this));
    return function wrapped(this: This, ...args: Args): Promise<Result> {
      return run(this, args);
    };
  }

  acquire(options: AcquireOptions): Promise<Permit> {
    const checked = readAcquireOptions(options);
    const task = new PermitTask(checked);
    this.admission.accept(task, checked, undefined);
    return task.granted.promise;
  }

  /** Tasks are indexed only once somebody asks, so that `run` pays nothing for it. O(1), amortised. */
  taskOf(promise: Promise<unknown>): Task | undefined {
    for (const task of this.scheduler.tasks.unread()) {
      if (task instanceof RunTask) this.byPromise.set(task.promise, task);
      else if (task instanceof PermitTask) this.byPromise.set(task.granted.promise, task);
    }
    return this.byPromise.get(promise);
  }

  setTimeout(attempt: Attempt, timeout: number): void {
    this.runner.setTimeout(attempt, timeout);
  }

  lenderOf(attempt: Attempt): Lender {
    return startLending(attempt, this.scheduler.laneOf(attempt.task).slots);
  }

  private runChecked<Result>(
    fn: TaskFunction<Result>,
    options: CheckedOptions,
    owner?: Owner,
  ): Promise<Result> {
    const task = new RunTask(fn, options, owner ? OwnedPromise : Promise);
    this.admission.accept(task, options, owner);
    return task.promise;
  }

  /** A map's `concurrency` is only a cap. Someone who has set nothing else is likely to expect that many at once. */
  private warnOfFewerSlots({ name, settings }: Lane, wanted: number): void {
    if (
      this.hasWarned ||
      settings.given.concurrency !== undefined ||
      wanted <= settings.concurrency ||
      wanted === Infinity
    )
      return;
    this.hasWarned = true;
    builtin("node:process")?.emitWarning(
      `A map has concurrency: ${wanted}, but the ${name} lane runs ${settings.concurrency} tasks at once by default. ` +
        `To run more, use new Executor({ ${name}: { concurrency: ${wanted} } }).`,
      { code: "DISPATCHQ_CONCURRENCY" },
    );
  }
}
