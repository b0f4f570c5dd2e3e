import type { AsyncContext } from "@dispatchq/core";
import type { TaskContext } from "../api/tasks.js";

/**
 * The caller's side of a task: what to call, and where the outcome goes. Only `call` runs the user's code.
 * It is itself the submitter's context, which saves an object for each task.
 */
export interface Job extends AsyncContext {
  /** Unique in its executor, and rising with submission. */
  readonly id: number;
  readonly composition: number;
  /** What it does at a full queue. `run` overflows it; `map` waits for room; `submit` asks the policy. */
  readonly via: "run" | "submit" | "map";
  /** The promise that `fail` would reject, if there is one. */
  readonly receipt?: Promise<unknown>;

  call(context: TaskContext): unknown;
  /** Called once the task has room. */
  admitted(): void;
  fulfil(result: unknown): void;
  fail(error: unknown): void;
  /** Lets go of what only `call` needs, as it will never be called. */
  discard(): void;
}
