import { unwatchAbort } from "@dispatchq/core";
import type { Outcome } from "../api/monitoring.js";
import { ignore } from "../task/deferred.js";
import { OwnedPromise } from "../task/owned-promise.js";
import type { Scope } from "../task/scope.js";
import { Attempt, type Origin, type Task } from "../task/task.js";
import { soon } from "../task/timing.js";
import type { Activity } from "./activity.js";
import { isLost, type Monitor } from "./monitor.js";
import type { Scheduler } from "./scheduler.js";

/**
 * How tasks end: their outcomes, the abort of their descendants, and the release of what they hold.
 *
 * Listeners and abort handlers may call back into the executor. So each method finishes its bookkeeping before it
 * runs either, and none starts a task.
 */
export class Outcomes {
  private readonly scheduler: Scheduler;
  private readonly monitor: Monitor;
  private readonly activity: Activity;

  constructor(scheduler: Scheduler, monitor: Monitor, activity: Activity) {
    this.scheduler = scheduler;
    this.monitor = monitor;
    this.activity = activity;
  }

  /** Gives a task its outcome. It is done at once, unless its function or a descendant is still running. */
  settle(task: Task, outcome: Outcome, value: unknown): void {
    task.outcome = outcome;
    // The timeout of a parent that returns goes on for its children.
    if (task.timer !== undefined && !(outcome === "completed" && task.attempt?.hasTasks)) {
      clearTimeout(task.timer);
      task.timer = undefined;
    }
    if (outcome === "completed") {
      task.fulfil(value);
    } else {
      this.handleRejection(task, outcome, value);
      task.fail(value);
    }
    if (task.stage !== "running") this.afterFunction(task);
    if (this.monitor.watches(task)) this.monitor.settled(task, outcome, value);
  }

  /** Rejects a task at any stage, signals its function, and aborts its descendants. O(1) for each of them. */
  drop(task: Task, outcome: Outcome, reason: unknown): void {
    const attempt = this.interrupt(task, outcome, reason);
    if (attempt !== undefined) this.abort(attempt);
    this.activity.checkIdle();
  }

  /** Cancels all that is under a scope, once it is marked as aborted. It loops, as children nest to any depth. */
  abort(first: Scope<Task>): void {
    const scopes = [first];
    for (let scope = scopes.pop(); scope !== undefined; scope = scopes.pop()) {
      for (const task of scope.tasks?.toSorted((a, b) => a.id - b.id) ?? []) {
        const attempt = this.interrupt(task, "cancelled", scope.reason);
        if (attempt !== undefined) scopes.push(attempt);
      }
      scope.announceAbort();
    }
  }

  /** Takes the next step for a task whose function is not running, and for each ancestor that waited for it. */
  afterFunction(first: Task): void {
    for (let task: Task | undefined = first; task !== undefined; ) {
      const { attempt, outcome }: Task = task;
      if (attempt?.hasTasks && (attempt.isAborted || guardsDescendants(task))) {
        if (outcome !== undefined) this.scheduler.finish(task, "holding");
        return;
      }
      if (outcome === undefined) {
        const { retryDelay = 0, reason } = attempt as Attempt;
        this.scheduler.backOff(task, retryDelay);
        if (this.monitor.watches(task)) this.monitor.retrying(task, reason, retryDelay);
        return;
      }
      task = this.retire(task);
    }
  }

  /** Returns the task's attempt if this has aborted it. A task that has its outcome may still have children. */
  private interrupt(task: Task, outcome: Outcome, reason: unknown): Attempt | undefined {
    if (task.stage === "done") return undefined;
    const attempt = task.attempt?.isAborted === false ? task.attempt : undefined;
    attempt?.markAborted(reason);
    if (task.outcome === undefined) this.settle(task, outcome, reason);
    return attempt;
  }

  /** A rejection is left unhandled only if no listener takes it, and its owner did not bring it about. */
  private handleRejection(task: Task, outcome: Outcome, error: unknown): void {
    const { receipt } = task;
    const owner = task.origin?.owner;
    const isOwned = receipt instanceof OwnedPromise;
    const isExpected = owner?.isAborted || (isOwned && outcome === "cancelled" && !isLost(outcome, error));
    if (isExpected || this.monitor.reports(task, outcome)) receipt?.catch(ignore);
    else if (isOwned) owner?.holdFailure(receipt, error);
  }

  /** Lets go of all that a task holds. Returns its parent, if that was waiting only for this. */
  private retire(task: Task): Task | undefined {
    const { terms, origin, attempt } = task;
    this.scheduler.finish(task, "done");
    this.activity.end();
    if (task.timer !== undefined) clearTimeout(task.timer);
    if (terms.signal !== undefined) unwatchAbort(terms.signal, task);
    if (terms.onEnd !== undefined) callSoon(task, terms.onEnd);

    return origin === undefined && !attempt?.hasTasks ? undefined : leaveOwner(task);
  }
}

/** Apart from its caller, since V8 allocates what a closure captures on every call, even one that makes no closure. */
function callSoon(task: Task, callback: () => void): void {
  soon(() => task.runInAsyncScope(callback, undefined));
}

/** The owner takes over the task's children, so a task that hands on to a successor leaves nothing behind. */
function leaveOwner({ origin, attempt }: Task): Task | undefined {
  const owner = origin === undefined || origin.index < 0 ? undefined : origin.owner;
  while (attempt?.hasTasks) {
    const child = attempt.tasks?.pop() as Task;
    if (owner === undefined) (child.origin as Origin).owner = undefined;
    else owner.add(child);
  }
  owner?.remove((origin as Origin).index);
  if (!(owner instanceof Attempt) || owner.hasTasks) return undefined;
  const { stage } = owner.task;
  return stage === "holding" || (stage === "draining" && owner.isAborted) ? owner.task : undefined;
}

/** Whether a task that has returned still has keys, a timeout or a signal of its own, which cover its descendants. */
function guardsDescendants({ terms: { hasClaim, signal }, timer, origin }: Task): boolean {
  return hasClaim || timer !== undefined || (signal !== undefined && signal !== origin?.signal);
}
