import { DispatchError, isOverload, retryDelay } from "@dispatchq/core";
import { AttemptContext, type Host } from "../task/context.js";
import { enterAttempt } from "../task/current.js";
import { GivenUp, stemsFrom } from "../task/given-up.js";
import { Attempt, type Task } from "../task/task.js";
import type { Activity } from "./activity.js";
import type { Monitor } from "./monitor.js";
import type { Outcomes } from "./outcomes.js";
import type { Scheduler } from "./scheduler.js";
import { kindOfStep } from "./wait-timeout.js";

function isDeadlock(error: unknown): boolean {
  return (error as DispatchError | undefined)?.code === "ERR_DEADLOCK";
}

/** Runs attempts: calls the function in its submitter's context, times it, and decides whether to try again. */
export class Runner {
  private readonly scheduler: Scheduler;
  private readonly outcomes: Outcomes;
  private readonly monitor: Monitor;
  private readonly activity: Activity;
  private readonly host: Host;
  private readonly onReturn = this.ending(false);
  private readonly onThrow = this.ending(true);

  constructor(scheduler: Scheduler, outcomes: Outcomes, monitor: Monitor, activity: Activity, host: Host) {
    this.scheduler = scheduler;
    this.outcomes = outcomes;
    this.monitor = monitor;
    this.activity = activity;
    this.host = host;
  }

  /** Whatever the function does, its end is seen no sooner than a microtask later. */
  run(attempt: Attempt): void {
    attempt.task.runInAsyncScope(this.call, this, attempt);
  }

  /** Gives a running attempt `timeout` ms from now, in place of whatever its task's timer was set for. */
  setTimeout(attempt: Attempt, timeout: number): void {
    if (!attempt.isRunning || attempt.isAborted) return;
    attempt.timeout = timeout;
    this.setTimer(attempt.task, timeout, () => {
      const message = `${attempt.task.label} ran for longer than its timeout of ${timeout} ms`;
      const error = new DispatchError("ERR_TIMEOUT", message);
      this.tune(attempt, true, error);
      this.fail(attempt, error);
    });
  }

  private call(attempt: Attempt): void {
    const { task } = attempt;
    const context = new AttemptContext(attempt, this.host);
    if (this.host.tracksCurrent) attempt.frame = enterAttempt(this.host, attempt, context);
    const { settings, tuner } = this.scheduler.laneOf(task);
    if (tuner !== undefined) attempt.timedFrom = performance.now();
    task.origin?.request?.markStarted(settings.waitTimeout < Infinity ? kindOfStep(task) : undefined);
    const timeout = task.terms.timeout ?? settings.timeout;
    if (timeout < Infinity || task.timer !== undefined) this.setTimeout(attempt, timeout);

    let result: Promise<unknown>;
    try {
      // A thenable does its work in `then`, so it is adopted here, in the task's context.
      result = Promise.resolve(
        this.monitor.watches(task) ? this.monitor.start(attempt, context) : task.call(context),
      );
    } catch (error) {
      result = Promise.reject(error);
    }
    result.then(this.onReturn.bind(attempt), this.onThrow.bind(attempt));
  }

  /** Two bound functions take 64 bytes less than two closures, which is 8% of a task's time in `executor/run`. */
  private ending(threw: boolean): (this: Attempt, value: unknown) => void {
    const runner = this;
    return function end(this: Attempt, value: unknown): void {
      runner.end(this, threw, value);
    };
  }

  private end(attempt: Attempt, threw: boolean, value: unknown): void {
    const { task } = attempt;
    attempt.isRunning = false;
    if (attempt.frame !== undefined) attempt.frame.attempt = attempt.frame.context = undefined;
    if (attempt.timedFrom !== undefined) this.tune(attempt, threw, value);
    this.scheduler.release(attempt);

    if (attempt.isAborted) {
      // It timed out or was aborted, so what it returned or threw no longer counts.
      const overran = task.outcome !== undefined;
      this.outcomes.afterFunction(task);
      if (overran && this.monitor.watches(task)) this.monitor.released(task);
    } else if (threw) {
      this.fail(attempt, value);
    } else {
      attempt.reportFailures();
      this.outcomes.settle(task, "completed", value);
    }
    // A task that waited long is in V8's old generation, where it would keep its attempt alive until a full collection.
    if (task.stage === "done") task.attempt = undefined;
    this.scheduler.refill(task);
    this.activity.checkIdle();
  }

  /**
   * The attempt threw or timed out. Its function may still be running, or may have returned before its children.
   * The lane's `retry` leaves alone an error that was retried further down, or attempts would multiply with depth.
   */
  private fail(attempt: Attempt, error: unknown): void {
    const { task } = attempt;
    let wasRetriedBelow = false;
    let reason = error;
    try {
      wasRetriedBelow = attempt.lender?.givenUp?.explains(error) === true;
      const usual = this.scheduler.laneOf(task).settings.retry;
      const policy =
        task.terms.retry ?? (usual && !wasRetriedBelow && !stemsFrom(error, isDeadlock) ? usual : undefined);
      if (policy !== undefined && task.outcome === undefined) {
        attempt.retryDelay = task.runInAsyncScope(retryDelay, undefined, policy, error, attempt.number);
      }
    } catch (thrown) {
      reason = thrown;
    }
    // `retry.when` is the user's code, and may have ended the task.
    if (attempt.retryDelay === undefined || task.outcome !== undefined) {
      const owner = task.origin?.owner;
      const parent = owner instanceof Attempt ? owner.lender : undefined;
      if (parent !== undefined && (attempt.number > 1 || wasRetriedBelow)) {
        parent.givenUp ??= new GivenUp();
        parent.givenUp.add(reason);
      }
      this.outcomes.drop(task, "failed", reason);
      return;
    }

    // A retry must never overlap the attempt before it, nor wait for it for ever.
    this.setTimer(task, attempt.timeout ?? Infinity, () => {
      const message = `${task.label} cannot be retried: ${attempt.timeout} ms after it failed, it or a descendant was still running`;
      this.outcomes.drop(task, "failed", new DispatchError("ERR_TIMEOUT", message, { cause: error }));
    });
    attempt.markAborted(error);
    if (!attempt.isRunning) this.outcomes.afterFunction(task);
    this.outcomes.abort(attempt);
  }

  /**
   * Tells an automatic concurrency how an attempt went. A parent's time is its children's. A failure's time says little,
   * and one host or tenant that fails says nothing of the others.
   */
  private tune(attempt: Attempt, threw: boolean, value: unknown): void {
    const { task, timedFrom, lender, isAborted } = attempt;
    const hasFailed = threw || isAborted;
    const error = isAborted ? attempt.reason : value;
    attempt.timedFrom = undefined;
    if (timedFrom === undefined || lender !== undefined) return;
    if (hasFailed && (!isOverload(error) || task.terms.uses?.some(({ key }) => key !== ""))) return;
    this.scheduler.laneOf(task).tune(timedFrom, hasFailed);
  }

  private setTimer(task: Task, delay: number, callback: () => void): void {
    if (task.timer !== undefined) clearTimeout(task.timer);
    task.timer = delay < Infinity ? setTimeout(callback, delay) : undefined;
  }
}
