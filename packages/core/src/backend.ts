import { checkFunction, invalid } from "./checks.js";

declare const ticketBrand: unique symbol;

/** An opaque claim on one queued task. It belongs to the queue that issued it. */
export type Ticket = object & { readonly [ticketBrand]?: never };

/**
 * A queue that serves the oldest composition first, and within it the earliest task.
 *
 * Iteration, `take` and `takeMany` walk the queue in that order. If the queue changes during a walk, from
 * a loop's body or from inside `match`, the change stands and the walk throws a `TypeError`, having taken
 * nothing. A `match` that throws takes nothing either. `match` sees each task once, and none past the last
 * one taken. A bad argument throws a `TypeError` or `RangeError` and changes nothing.
 */
export interface Backend<T> extends Iterable<T> {
  /** The number of queued tasks. */
  readonly size: number;
  /** Queues a task, which is anything but `undefined`. The composition is any safe integer; lower is older. */
  push(composition: number, task: T): Ticket;
  /** The first task, left in place. */
  peek(): T | undefined;
  /** Takes the first task. */
  shift(): T | undefined;
  /** Takes the first task that matches. Skipped tasks keep their place. */
  take(match: (task: T) => boolean): T | undefined;
  /** Takes up to `limit` tasks, or matching tasks, in one pass. `limit` may be `Infinity`. */
  takeMany(limit: number, match?: (task: T) => boolean): T[];
  /** Removes a ticket's task. Returns `false` if it has left, or if another queue issued the ticket. */
  remove(ticket: Ticket): boolean;
  /** Removes a composition's tasks and returns them in order. */
  removeComposition(composition: number): T[];
  /** Removes every task. */
  clear(): void;
  /**
   * Optional. Replaces each task, in order, keeping its place and its ticket. `replace` must not use the queue.
   * With this, a `Dispatcher` hands the backend plain tasks as they are, and wraps them only if it has to.
   */
  rewrite?(replace: (task: T, composition: number) => T): void;
}

/** Makes an empty backend. It may be called many times, so an empty backend should be cheap. */
export type BackendFactory = <T>() => Backend<T>;

/** Checks a `backend` option by making one, which it returns. */
export function checkBackendFactory(backend: BackendFactory): Backend<unknown> {
  checkFunction("backend", backend);
  const made = backend();
  if (typeof made?.shift === "function" && typeof made.takeMany === "function") return made;
  throw invalid("the result of backend()", "a Backend", made);
}
