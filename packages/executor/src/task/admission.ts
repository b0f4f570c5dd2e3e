import { DispatchError, watchAbort } from "@dispatchq/core";
import type { Outcome } from "../api/monitoring.js";
import type { LaneScheduler } from "../lane/lane-scheduler.js";
import { giveUp } from "./endings.js";
import { Family } from "./family.js";
import { advance, isUnhindered, takePlace } from "./gates.js";
import { start } from "./running.js";
import type { Extras, Task } from "./task.js";

/** Takes in a new task: it starts, queues, waits for room or is refused. O(1), plus one push to the backend. */
export function accept(task: Task): void {
  const { lane, extras } = task;
  const { engine } = lane;
  lane.roster.add(task);
  engine.lifecycle.begin();
  if (engine.monitor.active) engine.monitor.submitted(task);
  if (extras !== undefined || engine.lifecycle.closed) {
    if (refuse(task)) return;
    if (extras !== undefined) enrol(task, extras);
  }

  // A child is never started from within its parent's call, which is still using the slot that it lends.
  if (lane.canStartAtOnce() && extras?.takesRoom !== false && isUnhindered(task)) {
    takePlace(task);
    task.job.admitted();
    start(task);
    return;
  }

  const waitTimeout = extras?.terms.waitTimeout;
  if (waitTimeout !== undefined) (extras as Extras).timer = setTimeout(waitedTooLong, waitTimeout, task);
  if (task.waitsForRoom && !lane.hasRoom) {
    lane.lobby.enter(task);
  } else {
    advance(task);
    if (lane.limits.overflow !== "wait" && !task.spared) overflow(task);
    if (task.outcome === undefined) task.job.admitted();
  }
  if (engine.monitor.active) engine.monitor.announce(task);
}

/** Rejects a task that must not even queue. Returns whether it did. */
function refuse(task: Task): boolean {
  const { engine } = task.lane;
  const scope = task.extras?.scope;
  const signal = task.extras?.terms.signal;
  if (scope?.aborted) return drop(task, "cancelled", scope.reason);
  if (signal?.aborted) return drop(task, "cancelled", signal.reason);
  if (engine.lifecycle.closed && !scope?.isOpen) {
    const message = `${task.label} was refused: the executor is closed`;
    return drop(task, "cancelled", new DispatchError("ERR_CLOSED", message));
  }
  if (scope === undefined) return false;
  if (scope instanceof Family) return scope.underHold && refuseUnderHold(task, scope);

  // Started compositions are spared, so only refusing new ones bounds a lane that they reach later.
  const other = task.lane === engine.io ? engine.compute : engine.io;
  const isSwamped = other.limits.overflow !== "wait" && other.isOverfull;
  return isSwamped && !task.spared && drop(task, "shed", overflowError(task, other));
}

function refuseUnderHold(task: Task, family: Family): boolean {
  if (task.extras?.terms.claim !== undefined) {
    const message = `${task.label} may not name a key or path: it runs under those of ${family.parent.task.label}`;
    return drop(task, "failed", new DispatchError("ERR_DEADLOCK", message));
  }
  if (family.isOpen) return false;
  const message = `${task.label} was refused: its parent, ${family.parent.task.label}, has ended and freed its keys`;
  return drop(task, "failed", new DispatchError("ERR_CLOSED", message));
}

/** Ties a task to its scope, its signal and its keys. */
function enrol(task: Task, extras: Extras): void {
  const { engine } = task.lane;
  const { scope } = extras;
  const { signal, claim } = extras.terms;
  scope?.add(task);
  if (signal !== undefined) {
    extras.onAbort = (reason): boolean => drop(task, "cancelled", reason);
    watchAbort(signal, extras.onAbort);
  }
  if (claim === undefined) return;
  extras.place = engine.keys.enter(task, claim);
  // The child may be blocked by a task that waits for the very room that the child's ancestor takes up.
  const anyWaits = engine.io.room.first !== undefined || engine.compute.room.first !== undefined;
  if (anyWaits && extras.place.blocked && scope instanceof Family) scope.root.lane.exempt(scope.root);
}

/** Drops one task if the newcomer has overfilled the queue. */
function overflow(newcomer: Task): void {
  const { lane } = newcomer;
  if (!lane.isOverfull) return;
  const victim = lane.limits.overflow === "reject" ? newcomer : (lane.roster.longestWaiting() ?? newcomer);
  drop(victim, "shed", overflowError(victim, lane));
}

function overflowError(task: Task, { name, limits }: LaneScheduler): DispatchError {
  const cause = `the ${name} lane is full (queueLimit ${limits.queueLimit})`;
  return limits.overflow === "reject"
    ? new DispatchError("ERR_QUEUE_FULL", `${task.label} was refused: ${cause}`)
    : new DispatchError("ERR_SHED", `${task.label} was shed: ${cause}`);
}

function waitedTooLong(task: Task): void {
  const message = `${task.label} did not start within its waitTimeout of ${task.extras?.terms.waitTimeout} ms`;
  drop(task, "failed", new DispatchError("ERR_TIMEOUT", message));
}

/** Ends a task from outside, and sees whether that leaves the executor idle. */
export function drop(task: Task, outcome: Outcome, reason: unknown): true {
  giveUp(task, outcome, reason);
  task.lane.engine.lifecycle.checkIdle();
  return true;
}
