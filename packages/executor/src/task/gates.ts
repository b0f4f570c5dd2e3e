import { Task } from "./task.js";

/** Moves a task as far as it can go: past its keys, past its cap, into the ready queue. */
export function advance(task: Task): void {
  const { lane, extras } = task;
  if (extras?.place?.blocked) lane.move(task, "blocked");
  else if (takePlace(task)) lane.enqueue(task);
  else lane.move(task, "capped");
}

/** Whether neither a key nor a cap would hold the task up. */
export function isUnhindered({ extras }: Task): boolean {
  return extras === undefined || (!extras.place?.blocked && extras.scope?.cap?.hasPlace !== false);
}

/** Gets the task a place under its composition's cap, if it has one. Otherwise it waits in line there. */
export function takePlace(task: Task): boolean {
  return task.extras?.scope?.cap?.take(task) ?? true;
}

/** Passes a task's place under its composition's cap, if it holds one, to the next in line. */
export function givePlaceBack(task: Task): void {
  if (!task.extras?.underCap) return;
  const heir = task.extras.scope?.cap?.giveBack(task);
  if (heir === undefined) return;
  if (heir.stage === "resuming") heir.lane.enqueueParent(heir);
  else heir.lane.enqueue(heir);
}

/** Frees a task's keys and paths, and advances the tasks that waited only for them. */
export function freeKeys(task: Task): void {
  const place = task.extras?.place;
  if (place === undefined) return;
  for (const freed of task.lane.engine.keys.leave(place)) {
    if (freed instanceof Task) unblock(freed);
    else if (freed.task !== undefined) unblock(freed.task);
    else freed.lane.parking.unblock(freed);
  }
}

function unblock(task: Task): void {
  if (task.stage === "blocked") advance(task);
}
