import type { Lane, Rate } from "@dispatchq/core";
import type { TaskContext } from "./tasks.js";

/** One lane's limits and counts. `submitted` always equals the sum of the six counts after it. */
export interface LaneStats {
  readonly concurrency: number;
  readonly queueLimit: number;
  /** A task that `submit` or `map` holds back is counted once it has room, or gives up. */
  readonly submitted: number;
  /** Unfinished and without a slot: also blocked and backing-off tasks, and a parent whose slot is on loan. */
  readonly queued: number;
  /** The slots in use. A task that timed out or was aborted keeps its slot until its function ends. */
  readonly running: number;
  readonly completed: number;
  /** Threw or timed out, with no attempt left. */
  readonly failed: number;
  /** Rejected with `ERR_SHED` or `ERR_QUEUE_FULL`. */
  readonly shed: number;
  /** Aborted, cleared, or stopped by `close`. */
  readonly cancelled: number;
}

/** One named limit, over all of its keys. */
export interface LimitStats {
  readonly concurrency: number;
  readonly rate: Rate | null;
  /** The total amount that running tasks hold. */
  readonly inUse: number;
  readonly running: number;
  /** The other unfinished tasks that use it, whatever they wait for. */
  readonly waiting: number;
}

export interface ExecutorStats extends Readonly<Record<Lane, LaneStats>> {
  /** By name. It is absent if the executor has no named limit. */
  readonly limits?: Readonly<Record<string, LimitStats>>;
}

/**
 * - `waiting`: `submit` or `map` is waiting for room.
 * - `blocked`: behind a task that shares a key or path, or waiting for a named limit.
 * - `queued`: waiting for a slot, for the lane's rate, or for a place under a `compose`'s or `map`'s cap.
 * - `suspended`: its slot is on loan to a child, or its function has ended and its descendants have not.
 */
export type TaskState = "waiting" | "blocked" | "queued" | "running" | "suspended" | "backing-off";

export interface TaskSummary {
  readonly name: string;
  readonly state: TaskState;
  /** The earlier unfinished tasks that it conflicts with, in submission order, or else the name of its `limit`. */
  readonly waitsFor: readonly string[];
  /** The named limit that it waits for, if it waits for one. A use with no key has the key `""`. */
  readonly limit?: { readonly name: string; readonly key: string };
}

/** Times are in ms, and moments are readings of `performance.now()`. */
export interface TaskEvent {
  /** Unique in its executor, and rising with submission. */
  readonly id: number;
  readonly name: string;
  readonly lane: Lane;
  readonly composition: number;
  /** The latest attempt, counting from 1; 0 if the task never started. */
  readonly attempt: number;
  /** No clock is read while nobody listens: anything earlier counts from the first listener's arrival. */
  readonly submittedAt: number;
  /** When the latest attempt started; `undefined` if the task never started. */
  readonly startedAt: number | undefined;
  /** How long that attempt waited, since submission or the attempt before. With no attempt, the whole wait. */
  readonly waitTime: number;
  /** How long that attempt has run, its children's time included. */
  readonly runTime: number;
}

/** Each is also the name of a count in {@link LaneStats}. */
export type Outcome = "completed" | "failed" | "shed" | "cancelled";

export interface TaskErrorEvent extends TaskEvent {
  readonly error: unknown;
}

/** Every task ends with exactly one of `complete`, `error`, `shed` and `cancel`. Listeners run in the task's async context. */
export interface ExecutorEvents {
  /** A task has been handed in, whatever becomes of it. */
  submit: TaskEvent;
  /** An attempt is about to run. */
  start: TaskEvent & { readonly startedAt: number };
  /** An attempt failed and has ended. The next one is queued after `delay` ms. */
  retry: TaskErrorEvent & { readonly delay: number };
  complete: TaskEvent & { readonly result: unknown };
  /**
   * A task threw or timed out, with no attempt left. While this has a listener, no task's rejection is unhandled.
   * So that none is lost unseen, it also stands in for a missing `shed` listener, and for `cancel` at `close`.
   */
  error: TaskErrorEvent;
  /** A full queue shed or refused a task. */
  shed: TaskErrorEvent;
  /** A task was aborted, cleared, or stopped by `close`. */
  cancel: TaskErrorEvent;
  /** Follows each of the four above. Unlike them it only observes: it marks no rejection as handled. */
  settle: TaskEvent & { readonly outcome: Outcome };
  /** A function that ran on after its task's `error` or `cancel` has ended at last, and freed its slot. */
  release: TaskEvent;
  /** The last task and composition have ended. */
  idle: undefined;
}

/**
 * Stands between the executor and each attempt, as for tracing. It is called in the task's async context, with the
 * event that a `start` listener would get. It must call `run`, and what it returns is the attempt's result.
 */
export type TaskInterceptor = (run: () => Promise<unknown>, task: TaskContext, event: TaskEvent) => unknown;
