import { Attempt } from "./attempt.js";
import { afterFunction, settle } from "./endings.js";
import { fail, restartClock } from "./failing.js";
import { givePlaceBack } from "./gates.js";
import type { Task } from "./task.js";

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
  const followsSiblings = lane.occupy(task);
  const attempt = new Attempt(task, (task.attempt?.attempt ?? 0) + 1);
  task.attempt = attempt;
  if (extras !== undefined) {
    if (extras.scope !== undefined) extras.scope.started = true;
    restartClock(attempt, extras, extras.terms.timeout);
  }

  let result: Promise<unknown>;
  engine.depth++;
  try {
    result = Promise.resolve(task.job.runInAsyncScope(call, task, attempt));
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

function end(attempt: Attempt, threw: boolean, value: unknown): void {
  const { task, family } = attempt;
  const { lane, extras } = task;
  attempt.ended = true;
  if (!threw && extras === undefined && family === undefined && !lane.engine.monitor.active) {
    completePlain(task, value);
    return;
  }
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
    family?.reportFailures();
    settle(task, "completed", value);
  }

  // A composition with nothing left is probably about to submit its next step, which is older than the rest.
  if (extras?.scope?.tasks.length === 0 && extras.scope.parent === undefined) lane.linger();
  else lane.fill();
  lane.engine.lifecycle.checkIdle();
}

/** What is left of `end` for a task with no options, children or listeners. It saves such a task a tenth of its cost. */
function completePlain(task: Task, result: unknown): void {
  const { lane } = task;
  task.outcome = "completed";
  task.job.fulfil(result);
  lane.retire(task);
  lane.fill();
  lane.engine.lifecycle.checkIdle();
}
