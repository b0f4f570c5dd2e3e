import type { Task } from "../task/task.js";

/** A request's steps are alike if they wait for the same things. */
export function kindOfStep({ terms: { lane, uses } }: Task): string {
  return uses?.length ? JSON.stringify([lane, uses.map(({ limit }) => limit).sort()]) : lane;
}

/**
 * Whether a lane's `waitTimeout` applies to a task now. It drops no work that is half done, and makes no gap in the
 * order of a key. Producers that can wait for room need no such limit.
 */
export function followsWaitTimeout(task: Task): boolean {
  const { via, terms, origin } = task;
  if (via !== "run" || terms.hasClaim || origin?.isChild || origin?.lender !== undefined) return false;
  return !origin?.request?.hasStartedStep(kindOfStep(task));
}
