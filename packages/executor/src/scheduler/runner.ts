import { DispatchError, retryDelay } from "@dispatchq/core";
import { AttemptContext, type Host } from "../task/context.js";
import { enterTask, type Frame } from "../task/current.js";
import type { Attempt, Task } from "../task/task.js";
import type { Activity } from "./activity.js";
import type { Monitor } from "./monitor.js";
import type { Outcomes } from "./outcomes.js";
import type { Scheduler } from "./scheduler.js";

/** Runs attempts: calls the function in its submitter's context, times it, and decides whether to try again. */
export class Runner {
  readonly #scheduler: Scheduler;
  readonly #outcomes: Outcomes;
  readonly #monitor: Monitor;
  readonly #activity: Activity;
  readonly #host: Host;

  constructor(scheduler: Scheduler, outcomes: Outcomes, monitor: Monitor, activity: Activity, host: Host) {
    this.#scheduler = scheduler;
    this.#outcomes = outcomes;
    this.#monitor = monitor;
    this.#activity = activity;
    this.#host = host;
  }

  /** Whatever the function does, its end is seen no sooner than a microtask later. */
  run(attempt: Attempt): void {
    attempt.task.runInAsyncScope(this.#call, this, attempt);
  }

  /** Gives a running attempt `timeout` ms from now, in place of whatever its task's timer was set for. */
  setTimeout(attempt: Attempt, timeout: number): void {
    if (!attempt.isRunning || attempt.isAborted) return;
    attempt.timeout = timeout;
    this.#setTimer(attempt.task, timeout, () => {
      const message = `${attempt.task.label} ran for longer than its timeout of ${timeout} ms`;
      this.#fail(attempt, new DispatchError("ERR_TIMEOUT", message));
    });
  }

  #call(attempt: Attempt): void {
    const { task } = attempt;
    const context = new AttemptContext(attempt, this.#host);
    const frame = enterTask(this.#host, task.origin?.request, context);
    task.origin?.request?.markStarted();
    const timeout = task.options.timeout ?? this.#scheduler.laneOf(task).settings.timeout;
    if (timeout < Infinity || task.timer !== undefined) this.setTimeout(attempt, timeout);
    if (this.#monitor.isActive) this.#monitor.started(task);

    let result: Promise<unknown>;
    try {
      // A thenable does its work in `then`, so it is adopted here, in the task's context.
      result = Promise.resolve(task.call(context));
    } catch (error) {
      result = Promise.reject(error);
    }
    result.then(
      (value) => this.#end(attempt, frame, false, value),
      (error) => this.#end(attempt, frame, true, error),
    );
  }

  #end(attempt: Attempt, frame: Frame | undefined, threw: boolean, value: unknown): void {
    const { task } = attempt;
    attempt.isRunning = false;
    if (frame !== undefined) frame.task = undefined;
    this.#scheduler.release(task);

    if (attempt.isAborted) {
      // It timed out or was aborted, so what it returned or threw no longer counts.
      const overran = task.outcome !== undefined;
      this.#outcomes.afterFunction(task);
      if (overran && this.#monitor.isActive) this.#monitor.released(task);
    } else if (threw) {
      this.#fail(attempt, value);
    } else {
      attempt.reportFailures();
      this.#outcomes.settle(task, "completed", value);
    }
    this.#scheduler.refill(task);
    this.#activity.checkIdle();
  }

  /** The attempt threw or timed out. Its function may still be running, or may have returned before its children. */
  #fail(attempt: Attempt, error: unknown): void {
    const { task } = attempt;
    const policy = task.options.retry ?? this.#scheduler.laneOf(task).settings.retry;
    let reason = error;
    try {
      if (policy !== undefined && task.outcome === undefined) {
        attempt.retryDelay = task.runInAsyncScope(retryDelay, undefined, policy, error, attempt.number);
      }
    } catch (thrown) {
      reason = thrown;
    }
    // `retry.when` is the user's code, and may have ended the task.
    if (attempt.retryDelay === undefined || task.outcome !== undefined) {
      this.#outcomes.drop(task, "failed", reason);
      return;
    }

    // A retry must never overlap the attempt before it, nor wait for it for ever.
    this.#setTimer(task, attempt.timeout, () => {
      const message = `${task.label} cannot be retried: ${attempt.timeout} ms after it failed, it or a descendant was still running`;
      this.#outcomes.drop(task, "failed", new DispatchError("ERR_TIMEOUT", message, { cause: error }));
    });
    attempt.markAborted(error);
    if (!attempt.isRunning) this.#outcomes.afterFunction(task);
    this.#outcomes.abort(attempt);
  }

  #setTimer(task: Task, delay: number, callback: () => void): void {
    if (task.timer !== undefined) clearTimeout(task.timer);
    task.timer = delay < Infinity ? setTimeout(callback, delay) : undefined;
  }
}
