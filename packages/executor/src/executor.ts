/// <reference lib="esnext.disposable" preserve="true" />
import { checkLimit, checkOptions, type Listener, timeLimit } from "@dispatchq/core";
import type { ExecutorOptions, ExecutorSettings } from "./api/limits.js";
import type { ExecutorEvents, ExecutorStats, TaskSummary } from "./api/monitoring.js";
import type {
  ComposeOptions,
  ComposeRequest,
  Inputs,
  MapFunction,
  MapOptions,
  Submitted,
  TaskFunction,
  TaskOptions,
} from "./api/tasks.js";
import { compose } from "./composition.js";
import { Engine } from "./engine.js";
import { inspect } from "./inspect.js";
import { amend, limitsOf, NO_SETTINGS, SETTING_NAMES, type Settings } from "./settings.js";
import { clear, close } from "./shutdown.js";

/**
 * Runs functions under concurrency, queue and rate limits, the oldest composition first.
 *
 * A task that finds a free slot starts within the call that submits it, in O(1). Any other costs one push and
 * one take on the backend. A bad argument throws at once, and every promise that is returned settles.
 */
export class Executor {
  readonly #engine: Engine;
  #settings: Settings;

  constructor(options: ExecutorOptions = {}) {
    checkOptions("Executor options", options, [...SETTING_NAMES, "backend"]);
    this.#settings = amend(NO_SETTINGS, options);
    this.#engine = new Engine(this.#settings, options.backend);
  }

  get paused(): boolean {
    return this.#engine.paused;
  }

  /** Whether `close` has been called. */
  get closed(): boolean {
    return this.#engine.lifecycle.closed;
  }

  /**
   * Runs a task and resolves with its result.
   *
   * Under `overflow: "wait"` this never pushes back: past `queueLimit` the task is queued all the same.
   * Use `submit` or `map` to slow a producer down. From inside a task, use `task.run`, which cannot deadlock.
   */
  run<Result>(fn: TaskFunction<Result>, options?: TaskOptions): Promise<Result> {
    return this.#engine.run(fn, options);
  }

  /** As `run`, but resolves once the task has room, with the promise of its result. Tasks get room in the lane's order. */
  submit<Result>(fn: TaskFunction<Result>, options?: TaskOptions): Promise<Submitted<Result>> {
    return this.#engine.submit(fn, options);
  }

  /**
   * Runs a task for each input, and yields the results in input order.
   *
   * Nothing is read before the first result is asked for, and then at most `concurrency + queueLimit` inputs
   * ahead, so memory does not grow with the input. A failure is thrown in its turn. That, or leaving the loop,
   * aborts the remaining tasks and closes the inputs.
   */
  map<Input, Result>(
    inputs: Inputs<Input>,
    fn: MapFunction<Input, Result>,
    options?: MapOptions<Input>,
  ): AsyncIterableIterator<Result> {
    return this.#engine.map(inputs, fn, options);
  }

  /** Runs a body whose tasks share one composition. The body holds no slot. If it fails, its tasks are aborted. */
  compose<Result>(
    body: (request: ComposeRequest) => Result | PromiseLike<Result>,
    options?: ComposeOptions,
  ): Promise<Result> {
    return compose(this.#engine, body, options);
  }

  /** Starts no more tasks until `resume`. Running tasks go on. A closed executor cannot be paused. */
  pause(): void {
    this.#engine.paused = !this.closed;
  }

  resume(): void {
    this.#engine.paused = false;
    this.#engine.fill();
  }

  /** Resolves when no task or `compose` body is unfinished, and no `map` that has begun has inputs left. */
  idle(): Promise<void> {
    return this.#engine.lifecycle.idle();
  }

  /** Rejects every task that is waiting to start, or to be retried, with `ERR_CLEARED`. Returns how many. O(n). */
  clear(): number {
    return clear(this.#engine);
  }

  /**
   * Resumes, refuses new work with `ERR_CLOSED`, and resolves once the accepted work has finished, which includes
   * open compositions and children. After `timeout` ms it signals and rejects what is left, and resolves.
   */
  close(options: { timeout?: number } = {}): Promise<void> {
    checkOptions("close options", options, ["timeout"]);
    return close(this.#engine, timeLimit("timeout", options.timeout));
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
    this.#settings = amend(this.#settings, changes);
    const engine = this.#engine;
    for (const lane of [engine.io, engine.compute]) lane.configure(limitsOf(this.#settings, lane.name));
    engine.fill();
  }

  /** O(1). */
  stats(): ExecutorStats {
    return { io: this.#engine.io.stats(), compute: this.#engine.compute.stats() };
  }

  /**
   * Lists the unfinished tasks in submission order. Each `waitsFor` names the earliest `limit` tasks that it
   * conflicts with: 100 by default, because n tasks on one key would make n²/2 names. O(n × limit).
   */
  inspect(options: { limit?: number } = {}): TaskSummary[] {
    checkOptions("inspect options", options, ["limit"]);
    const { limit = 100 } = options;
    checkLimit("limit", limit, 0);
    return inspect(this.#engine, limit);
  }

  /** Listeners are called synchronously. An error from one is uncaught, and harms no task. */
  on<Name extends keyof ExecutorEvents>(name: Name, listener: Listener<ExecutorEvents[Name]>): this {
    this.#engine.monitor.on(name, listener);
    return this;
  }

  off<Name extends keyof ExecutorEvents>(name: Name, listener: Listener<ExecutorEvents[Name]>): this {
    this.#engine.monitor.off(name, listener);
    return this;
  }
}
