/// <reference lib="esnext.disposable" preserve="true" />
import {
  checkBackendFactory,
  checkDuration,
  checkFunction,
  checkLimit,
  checkNumber,
  checkOptions,
  closeTimeout,
  closeWithin,
  DispatchError,
  invalid,
  type Listener,
  type NamedLimit,
  readLimitKey,
  readUses,
  type Uses,
} from "@dispatchq/core";
import { twoLevel } from "@dispatchq/two-level";
import type { ExecutorEvents, ExecutorStats, TaskInterceptor, TaskSummary } from "./api/monitoring.js";
import type { ExecutorOptions, ExecutorSettings } from "./api/settings.js";
import type {
  AcquireOptions,
  ComposeOptions,
  ComposeRequest,
  Inputs,
  MapFunction,
  MapOptions,
  MapResults,
  Permit,
  Submitted,
  TaskContext,
  TaskFunction,
  TaskOptions,
  WrapOptions,
} from "./api/tasks.js";
import { type ComposedRequest, compose } from "./compose.js";
import { COMPUTE_SETTINGS, type ComputeSettings } from "./compute-settings.js";
import { Intake } from "./intake.js";
import { inspect } from "./scheduler/inspect.js";
import { Roster } from "./scheduler/roster.js";
import {
  amend,
  defaultConcurrency,
  NO_SETTINGS,
  SETTING_NAMES,
  type Settings,
} from "./scheduler/settings.js";
import { currentContext } from "./task/current.js";
import { isWaiting, type Task } from "./task/task.js";

let usualConcurrency: number | undefined;

/**
 * Runs functions under limits: the highest priority first, then the oldest composition, then the earliest task.
 *
 * A task that finds a free slot starts within the call that submits it, in O(1). Any other costs one push and
 * one take on the backend. A bad argument throws at once, and every promise that is returned settles.
 *
 * `Limit` is the names of the limits that the constructor is given. To add others later, use `new Executor<string>`.
 */
export class Executor<Limit extends string = string> {
  readonly #intake: Intake;
  readonly #requests = new Roster<ComposedRequest>();
  #settings: Settings;

  constructor(options: ExecutorOptions<Limit> = {}) {
    checkOptions("Executor options", options, [...SETTING_NAMES, "backend"]);
    const { backend = twoLevel } = options;
    checkBackendFactory(backend);
    this.#settings = amend(NO_SETTINGS, options);
    this.#intake = new Intake(this.#settings, backend);
    const { limits } = this.#intake.scheduler.waiting;
    for (const change of limits.read(options.limits)) limits.change(change);
  }

  /** @internal */
  get [COMPUTE_SETTINGS](): ComputeSettings {
    const { concurrency, given, order, rate, timeout, retry } = this.#intake.scheduler.compute.settings;
    usualConcurrency ??= defaultConcurrency();
    const own = this.#settings.compute.concurrency;
    const most = typeof given.concurrency === "object" ? given.concurrency.max : concurrency;
    const threads = typeof own === "number" ? own : Math.min(most, usualConcurrency);
    return { threads, order, rate, timeout, retry };
  }

  get paused(): boolean {
    return this.#intake.scheduler.isPaused;
  }

  /** Whether `close` has been called. */
  get closed(): boolean {
    return this.#intake.activity.isClosed;
  }

  /**
   * The running task that the calling code belongs to, or else its request. It knows the tasks that start after the
   * first call of `wrap` or `compose`. In browsers it is `undefined`.
   */
  get current(): TaskContext<Limit> | ComposeRequest<Limit> | undefined {
    return currentContext(this.#intake);
  }

  /**
   * Runs a task and resolves with its result.
   *
   * Under `overflow: "wait"` this never pushes back: past `queueLimit` the task is queued all the same.
   * Use `submit` or `map` to slow a producer down. From inside a task, use `task.run` or `wrap`, which cannot deadlock.
   */
  run<Result>(fn: TaskFunction<Result, Limit>, options?: TaskOptions<Limit>): Promise<Result> {
    return this.#intake.run(fn, options);
  }

  /** As `run`, but resolves once the task has room, with the promise of its result. Tasks get room in the lane's order. */
  submit<Result>(fn: TaskFunction<Result, Limit>, options?: TaskOptions<Limit>): Promise<Submitted<Result>> {
    return this.#intake.submit(fn, options);
  }

  /**
   * Runs a task for each input, and yields the results in input order, or as they finish with `ordered: false`.
   *
   * Nothing is read before the first result is asked for, and then at most `concurrency + queueLimit` inputs
   * ahead, so memory does not grow with the input. A failure is thrown in its turn. That, or leaving the loop,
   * aborts the remaining tasks and closes the inputs.
   */
  map<Input, Result>(
    inputs: Inputs<Input>,
    fn: MapFunction<Input, Result, Limit>,
    options?: MapOptions<Input, Limit>,
  ): MapResults<Result> {
    return this.#intake.map(inputs, fn, options);
  }

  /**
   * Runs a body as one request, whose tasks share its age and priority. Any call that its code makes on this executor
   * joins it. The body holds no slot. If it fails, the tasks of `request.run` are aborted.
   */
  compose<Result>(
    body: (request: ComposeRequest<Limit>) => Result | PromiseLike<Result>,
    options?: ComposeOptions,
  ): Promise<Result> {
    return compose(this.#intake, this.#requests, body, options) as Promise<Result>;
  }

  /**
   * Makes each call of a function a task, for code that is called from anywhere. The task belongs to {@link current},
   * if there is one: it never waits for a slot that its caller holds, and is cancelled with its caller.
   */
  wrap<This, Args extends unknown[], Result>(
    fn: (this: This, ...args: Args) => Result | PromiseLike<Result>,
    options: WrapOptions<NoInfer<Args>, Limit> = {},
  ): (this: This, ...args: Args) => Promise<Result> {
    return this.#intake.wrap(fn, options);
  }

  /**
   * Resolves with a permit once it has its `uses`, keys and paths, for a stream or other work that outlives a call.
   * It waits in line like a task, but needs no slot, and the lanes' settings do not apply to it.
   */
  acquire(options: AcquireOptions<Limit> = {}): Promise<Permit<Limit>> {
    return this.#intake.acquire(options);
  }

  /**
   * Gives a task a new priority, by the promise that `run`, `acquire` or a wrapped function returned. It keeps its age.
   * Returns whether it was still waiting, for a start or a retry. O(log n), amortised.
   */
  setPriority(promise: Promise<unknown>, priority: number): boolean {
    if (typeof promise?.then !== "function") throw invalid("promise", "the promise of a task", promise);
    checkNumber("priority", priority);
    const task = this.#intake.taskOf(promise);
    if (task === undefined || !isWaiting(task.stage)) return false;
    this.#intake.scheduler.setPriority(task, priority);
    return true;
  }

  /** Starts no more tasks until `resume`. Running tasks go on. A closed executor cannot be paused. */
  pause(): void {
    this.#intake.scheduler.isPaused = !this.closed;
  }

  resume(): void {
    this.#intake.scheduler.isPaused = false;
    this.#intake.scheduler.fill();
  }

  /**
   * Resolves when no task or `compose` body is unfinished, and no `map` that has begun has inputs left.
   * Code that awaits a task and then submits another leaves no such moment.
   */
  idle(): Promise<void> {
    return this.#intake.activity.idle();
  }

  /**
   * Rejects every task that is waiting to start, or to be retried, with `ERR_CLEARED`. Returns how many. O(n).
   * With `uses`, it rejects only those that use every key that is named there.
   */
  clear(options: { uses?: Uses<Limit> } = {}): number {
    const matches = this.#filterOf(options);
    const { scheduler, outcomes } = this.#intake;
    const error = new DispatchError("ERR_CLEARED", "the task was cleared from the queue");
    let cleared = 0;
    for (const task of scheduler.tasks.toArray()) {
      if (!isWaiting(task.stage) || !matches(task)) continue;
      outcomes.drop(task, "cancelled", error);
      cleared++;
    }
    return cleared;
  }

  /**
   * Resumes, refuses new work with `ERR_CLOSED`, and resolves once the accepted work has finished, which includes
   * open compositions and children. After `timeout` ms it signals and rejects what is left, and resolves.
   */
  close(options: { timeout?: number | undefined } = {}): Promise<void> {
    const timeout = closeTimeout(options);
    const { activity } = this.#intake;
    activity.isClosed = true;
    this.resume();
    activity.checkIdle();
    return closeWithin(activity.idle(), timeout, (ms) => this.#abandon(ms));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /**
   * Changes the settings that are named, and keeps the others; `undefined` restores a default.
   * A lower limit stops no running task and drops no queued one. O(1), or O(n log n) for a new `order`.
   */
  configure(changes: ExecutorSettings): void {
    checkOptions("configure options", changes, SETTING_NAMES);
    const { scheduler, admission } = this.#intake;
    const { limits } = scheduler.waiting;
    const limitChanges = "limits" in changes ? limits.read(changes.limits) : [];
    this.#settings = amend(this.#settings, changes);
    scheduler.configure(this.#settings);
    if (limitChanges.map((change) => limits.change(change)).includes(true)) admission.recheckChildren();
    scheduler.fill();
  }

  /**
   * Replaces a named limit, and leaves its keys' own settings alone. With a `key`, the fields that it is given stand in
   * for the limit's on that key, in O(1). `null` removes either. Waiting tasks follow the change.
   */
  setLimit(
    name: Limit | (string & {}),
    settings: NamedLimit | null,
    options: { key?: string | number } = {},
  ): void {
    const { scheduler, admission } = this.#intake;
    if (scheduler.waiting.limits.set(name, settings, options)) admission.recheckChildren();
  }

  /**
   * Starts nothing on one key of a named limit for the next `ms`, as after an HTTP 429. `null` ends such a back-off.
   * `undefined` is no key.
   */
  backOff(limit: Limit, key: string | number | undefined, ms: number | null): void {
    const named = this.#intake.scheduler.waiting.limits.named(limit);
    if (ms !== null) checkDuration("ms", ms);
    named.bucketOf(readLimitKey(limit, key)).backOff(ms);
  }

  /** O(1) for each lane and each named limit. */
  stats(): ExecutorStats {
    const { io, compute, waiting } = this.#intake.scheduler;
    const lanes = { io: io.stats, compute: compute.stats };
    const limits = waiting.limits.stats;
    return limits === undefined ? lanes : { ...lanes, limits };
  }

  /**
   * Lists the unfinished tasks in submission order. Each `waitsFor` names the earliest `limit` tasks that it
   * conflicts with: 100 by default, because n tasks on one key would make n²/2 names. O(n × limit) at most.
   */
  inspect(options: { limit?: number | undefined } = {}): TaskSummary[] {
    checkOptions("inspect options", options, ["limit"]);
    const { limit = 100 } = options;
    checkLimit("limit", limit, 0);
    return inspect(this.#intake.scheduler, limit);
  }

  /** Listeners are called synchronously. An error from one is uncaught, and harms no task. */
  on<Name extends keyof ExecutorEvents>(name: Name, listener: Listener<ExecutorEvents[Name]>): this {
    this.#intake.monitor.on(name, listener);
    return this;
  }

  off<Name extends keyof ExecutorEvents>(name: Name, listener: Listener<ExecutorEvents[Name]>): this {
    this.#intake.monitor.off(name, listener);
    return this;
  }

  /** Runs each attempt inside an interceptor, until the function that this returns is called. One at a time. */
  intercept(interceptor: TaskInterceptor): () => void {
    checkFunction("interceptor", interceptor);
    return this.#intake.monitor.slot.fill(interceptor);
  }

  #filterOf(options: { uses?: Uses }): (task: Task) => boolean {
    checkOptions("clear options", options, ["uses"]);
    if (!("uses" in options)) return () => true;
    const wanted = readUses(options.uses as Uses);
    // A key that is missing by mistake must not clear more than was meant.
    if (wanted.length === 0 || wanted.length < Object.keys(options.uses as Uses).length)
      throw new TypeError("uses must give a key for each limit that it names, and name at least one");
    for (const { limit } of wanted) this.#intake.scheduler.waiting.limits.named(limit);
    return ({ terms }) =>
      wanted.every(({ limit, key }) => terms.uses?.some((use) => use.limit === limit && use.key === key));
  }

  #abandon(timeout: number): void {
    const { scheduler, outcomes, activity } = this.#intake;
    const errorFor = (label: string): DispatchError =>
      new DispatchError(
        "ERR_CLOSED",
        `${label} had not finished ${timeout} ms after the executor was closed`,
      );
    const tasks = scheduler.tasks.toArray();
    // An abort listener may open another.
    while (!this.#requests.isEmpty)
      for (const request of this.#requests.toArray()) request.abort(errorFor("the composition"));
    for (const task of tasks)
      if (task.stage !== "done") outcomes.drop(task, "cancelled", errorFor(task.label));
    activity.abandon();
  }
}
