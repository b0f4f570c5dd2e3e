import { DispatchError } from "@dispatchq/core";
import type { Attempt } from "./attempt.js";
import { abortScope, afterFunction, giveUp } from "./endings.js";
import type { Extras, Task } from "./task.js";

/** Gives a running attempt `timeout` ms from now, in place of whatever its task's timer was set for. */
export function restartClock(attempt: Attempt, extras: Extras, timeout: number | undefined): void {
  if (extras.timer !== undefined) clearTimeout(extras.timer);
  extras.timer = timeout === undefined ? undefined : setTimeout(timeOut, timeout, attempt, timeout);
}

function timeOut(attempt: Attempt, latest: number): void {
  const { label, extras } = attempt.task;
  const message = `${label} ran for longer than its timeout of ${extras?.terms.timeout ?? latest} ms`;
  fail(attempt, new DispatchError("ERR_TIMEOUT", message));
}

/** The attempt threw, or timed out and is still running. */
export function fail(attempt: Attempt, error: unknown): void {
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
