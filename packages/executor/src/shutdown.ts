import { DispatchError } from "@dispatchq/core";
import type { Engine } from "./engine.js";
import { awaitsStart } from "./lane/roster.js";
import { giveUp } from "./task/endings.js";

/** Rejects every task that is waiting to start. Returns how many there were. */
export function clear(engine: Engine): number {
  const error = new DispatchError("ERR_CLEARED", "the task was cleared from the queue");
  let cleared = 0;
  for (const task of engine.tasks()) {
    if (!awaitsStart(task.stage)) continue;
    giveUp(task, "cancelled", error);
    cleared++;
  }
  engine.lifecycle.checkIdle();
  return cleared;
}

/** Refuses new work, and resolves when the accepted work has ended or the timeout has passed. */
export async function close(engine: Engine, timeout: number | undefined): Promise<void> {
  engine.lifecycle.closed = true;
  engine.paused = false;
  engine.fill();
  engine.lifecycle.checkIdle();
  const timer = timeout === undefined ? undefined : setTimeout(terminate, timeout, engine, timeout);
  await engine.lifecycle.idle();
  clearTimeout(timer);
}

function terminate(engine: Engine, timeout: number): void {
  const errorFor = (label: string): DispatchError =>
    new DispatchError("ERR_CLOSED", `${label} had not finished ${timeout} ms after the executor was closed`);
  const tasks = engine.tasks();
  engine.lifecycle.terminated = true;
  // A parent may never get its slot back, and the child that waits for that must settle all the same.
  for (const task of tasks) task.attempt?.family?.deliverLast();
  for (const composition of engine.compositions) composition.abort(errorFor("the composition"));
  for (const task of tasks) {
    if (task.stage !== "done") giveUp(task, "cancelled", errorFor(task.label));
  }
  engine.lifecycle.checkIdle();
  engine.lifecycle.release();
}
