import { DispatchError } from "@dispatchq/core";
import { Attempt } from "./attempt.js";
import { abortScope, afterFunction, giveUp, settle } from "./endings.js";
import { givePlaceBack } from "./gates.js";
import type { Extras, Task } from "./task.js";

const MAX_SPARE_WATCHERS = 256;
const spareWatchers: Watcher[] = [];

/** The two callbacks that hear of an attempt's end. They are used again, which saves making two for each task. */
class Watcher {
  attempt: Attempt | undefined = undefined;
  readonly onResult = (result: unknown): void => end(this.finish(), false, result);
  readonly onError = (error: unknown): void => end(this.finish(), true, error);

  private finish(): Attempt {
    const attempt = this.attempt as Attempt;
    this.attempt = undefined;
    if (spareWatchers.length < MAX_SPARE_WATCHERS) spareWatchers.push(this);
    return attempt;
  }
}

/** Starts an attempt in a free slot. Whatever the function does, its end is seen no sooner than a microtask. */
export function start(task: Task): void {
  const { lane, extras } = task;
  const { engine } = lane;
  const attempt = new Attempt(task, (task.attempt?.attempt ?? 0) + 1);
  task.attempt = attempt;
  const followsSiblings = lane.occupy(task);
  if (extras !== undefined) prepare(attempt, extras);

  let result: Promise<unknown>;
  engine.depth++;
  try {
    result = Promise.resolve(task.job.context.runInAsyncScope(call, task, attempt));
  } catch (error) {
    result = Promise.reject(error);
  }
  engine.depth--;
  // Seeing this task's end a microtask late lets the composition before it submit its join in time for the slot.
  if (followsSiblings) result = result.then();
  const watcher = spareWatchers.pop() ?? new Watcher();
  watcher.attempt = attempt;
  result.then(watcher.onResult, watcher.onError);
}

function call(attempt: Attempt): unknown {
  const { task } = attempt;
  const { monitor } = task.lane.engine;
  if (monitor.active) monitor.started(task);
  return task.job.call(attempt);
}

function prepare(attempt: Attempt, extras: Extras): void {
  const { timeout } = extras.terms;
  if (extras.scope !== undefined) extras.scope.started = true;
  if (extras.timer !== undefined) clearTimeout(extras.timer);
  extras.timer = timeout === undefined ? undefined : setTimeout(timeOut, timeout, attempt);
}

function end(attempt: Attempt, threw: boolean, value: unknown): void {
  const { task, family } = attempt;
  const { lane, extras } = task;
  attempt.ended = true;
  family?.deliverLast();
  givePlaceBack(task);

  if (family?.aborted) {
    // It timed out or was aborted, so what it returned or threw no longer counts.
    const overran = task.outcome !== undefined;
    afterFunction(task);
    if (overran) lane.engine.monitor.released(task);
  } else if (threw) {
    fail(attempt, value);
  } else {
    settle(task, "completed", value);
  }

  // A composition with nothing left is probably about to submit its next step, which is older than the rest.
  if (extras?.scope?.tasks.length === 0 && extras.scope.parent === undefined) lane.linger();
  else lane.fill();
  lane.engine.lifecycle.checkIdle();
}

function timeOut(attempt: Attempt): void {
  const { task } = attempt;
  const message = `${task.label} ran for longer than its timeout of ${task.extras?.terms.timeout} ms`;
  fail(attempt, new DispatchError("ERR_TIMEOUT", message));
  task.lane.engine.lifecycle.checkIdle();
}

/** The attempt threw, or timed out and is still running. */
function fail(attempt: Attempt, error: unknown): void {
  const { task } = attempt;
  const { extras } = task;
  if (extras?.terms.retry === undefined || attempt.attempt >= extras.terms.retry.attempts) {
    giveUp(task, "failed", error);
    return;
  }

  const { timeout } = extras.terms;
  clearTimeout(extras.timer);
  extras.timer = timeout === undefined ? undefined : setTimeout(outlast, timeout, task, error);
  const family = attempt.openFamily();
  family.markAborted(error);
  if (attempt.ended) afterFunction(task);
  abortScope(family);
}

/** A retry must never overlap the attempt before it, nor wait for it for ever. */
function outlast(task: Task, cause: unknown): void {
  const message = `${task.label} cannot be retried: ${task.extras?.terms.timeout} ms after it failed, it or a descendant was still running`;
  giveUp(task, "failed", new DispatchError("ERR_TIMEOUT", message, { cause }));
}
