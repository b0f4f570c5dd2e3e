import { backoff, type RetryPolicy, unwatchAbort } from "@dispatchq/core";
import type { Outcome } from "../api/monitoring.js";
import { ignore } from "../deferred.js";
import { soon } from "../host.js";
import type { Attempt } from "./attempt.js";
import { deliver, Family } from "./family.js";
import { advance, freeKeys, givePlaceBack } from "./gates.js";
import { OwnedPromise } from "./owned-promise.js";
import type { Scope } from "./scope.js";
import type { Extras, Task } from "./task.js";

// Listeners and abort handlers may call back into the executor. So every function here finishes its
// bookkeeping before it runs either, and none of them starts a task: lanes do that, a microtask later.

/** Gives a task its outcome. It is done at once, unless its function or a descendant is still running. */
export function settle(task: Task, outcome: Outcome, value: unknown): void {
  const { extras, attempt } = task;
  const { monitor } = task.lane.engine;
  const scope = extras?.scope;
  task.outcome = outcome;
  if (extras?.timer !== undefined) clearTimeout(extras.timer);
  if (outcome !== "completed") handleRejection(task, outcome, value);
  const isChild = scope instanceof Family && (extras as Extras).indexInScope >= 0;
  if (!isChild || !scope.keepsBack(task, value)) deliver(task, value);

  if (attempt === undefined) task.job.discard();
  if (attempt === undefined || attempt.ended) afterFunction(task);
  if (monitor.active) monitor.settled(task, outcome, value);
}

/** A rejection is left unhandled only if nobody else is told of it and its owner could have expected it. */
function handleRejection(task: Task, outcome: Outcome, error: unknown): void {
  const { receipt } = task.job;
  const scope = task.extras?.scope;
  const isOwned = scope !== undefined && (scope.aborted || outcome !== "failed");
  if (isOwned || task.lane.engine.monitor.reports(outcome)) receipt?.catch(ignore);
  else if (receipt instanceof OwnedPromise) scope?.holdFailure(receipt, error);
}

/** Rejects a task at any stage, signals its function, and aborts its descendants. O(1) for each of them. */
export function giveUp(task: Task, outcome: Outcome, reason: unknown): void {
  const family = interrupt(task, outcome, reason);
  if (family !== undefined) abortScope(family);
}

/** Returns the task's family if this has aborted it. A task that has its outcome may still have children. */
function interrupt(task: Task, outcome: Outcome, reason: unknown): Family | undefined {
  if (task.stage === "done") return undefined;
  const family = task.attempt?.openFamily();
  const isFirst = family?.aborted === false;
  if (isFirst) family.markAborted(reason);
  if (task.outcome === undefined) settle(task, outcome, reason);
  task.lane.wake();
  return isFirst ? family : undefined;
}

/** Cancels all that is under a scope, once it is marked as aborted. It loops, as families nest to any depth. */
export function abortScope(first: Scope): void {
  const scopes = [first];
  for (let scope = scopes.pop(); scope !== undefined; scope = scopes.pop()) {
    for (const task of scope.tasks.toSorted((a, b) => a.id - b.id)) {
      const family = interrupt(task, "cancelled", scope.reason);
      if (family !== undefined) scopes.push(family);
    }
    scope.announceAbort();
  }
}

/** Takes the next step for a task whose function is not running, and for each ancestor that waited for it. */
export function afterFunction(first: Task): void {
  for (let task: Task | undefined = first; task !== undefined; ) {
    if (task.attempt?.family?.tasks.length) {
      task.lane.move(task, task.outcome === undefined ? "draining" : "holding");
      return;
    }
    if (task.outcome === undefined) {
      backOff(task, task.attempt as Attempt, task.extras as Extras);
      return;
    }
    task = retire(task);
  }
}

function backOff(task: Task, attempt: Attempt, extras: Extras): void {
  const { lane } = task;
  const delay = backoff(extras.terms.retry as RetryPolicy, attempt.attempt);
  lane.move(task, "backing-off");
  lane.roster.reconsider(task);
  lane.wake();
  clearTimeout(extras.timer);
  extras.timer = setTimeout(advance, delay, task);
  lane.engine.monitor.retrying(task, attempt.family?.reason, delay);
}

/** Lets go of all that a task holds. Returns its parent, if that was waiting only for this. */
function retire(task: Task): Task | undefined {
  task.lane.retire(task);
  const { extras } = task;
  if (extras === undefined) return undefined;
  if (extras.onAbort !== undefined) unwatchAbort(extras.terms.signal as AbortSignal, extras.onAbort);
  if (extras.terms.onEnd !== undefined) soon(extras.terms.onEnd);
  givePlaceBack(task);
  freeKeys(task);

  const { scope } = extras;
  if (scope === undefined || extras.indexInScope < 0) return undefined;
  scope.remove(task);
  const parent = scope.tasks.length === 0 ? scope.parent?.task : undefined;
  return parent?.stage === "draining" || parent?.stage === "holding" ? parent : undefined;
}
