import {
  type BackendFactory,
  checkEngines,
  checkFunction,
  checkNumber,
  checkString,
  invalid,
  type Lane,
  type Ticket,
} from "@dispatchq/core";
import type { Order } from "./order.js";
import type { Reservation } from "./reservation.js";

export interface DispatcherOptions {
  /** What keeps the tasks in order. Default `twoLevel`. */
  backend?: BackendFactory | undefined;
  /** Which task goes first within a priority. Default `"oldest-first"`. */
  order?: Order | undefined;
  /** How often `prefer` may pass over the first suitable task. Default 1,000; `Infinity` is allowed. */
  maxSkips?: number | undefined;
}

/** Where a task may run. */
export interface Route {
  lane: Lane;
  /** The engine types that can run it. Without this, it suits every engine. */
  engines?: readonly string[] | undefined;
  /** Where its data is: one place, or several. An engine that prefers any of them takes it early. */
  locality?: string | readonly string[] | undefined;
}

/** Where a task may run, and how soon. */
export interface Placement extends Route {
  /** Any finite number. The highest goes first, whatever an engine prefers. Default 0. */
  priority?: number | undefined;
  /** From `reserve()`. The task ranks as if it had been pushed then. */
  reservation?: Reservation | undefined;
}

/** A composition from `Dispatcher.open()`. It keeps its age while it has no task queued, and needs no closing. */
export interface Composition<T = unknown> {
  /** Queues a task in this composition. Throws `ERR_CLOSED` once it is cancelled. */
  push(task: T, options: Placement): Ticket;
  /** Removes its queued tasks and returns them, as `removeComposition` does, and refuses later pushes. */
  cancel(): T[];
}

export interface PushOptions extends Placement {
  /** A number (lower is older) or a handle from `open()`. Without it, the task starts a new youngest one. */
  composition?: number | Composition | undefined;
}

/** What an engine asks for. */
export interface Query<T> {
  lane: Lane;
  /** The engine's type. Without it, every task suits. */
  engine?: string | undefined;
  /** Take the first suitable task with this locality, if there is one. In a list, the best comes first. */
  prefer?: string | readonly string[] | undefined;
  /** Only tasks that pass this suit. It is asked of each task in turn, so it costs O(tasks skipped). */
  where?: ((task: T) => boolean) | undefined;
}

export interface NextOptions extends Omit<Query<unknown>, "where"> {
  /** Ends the wait, rejecting with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** Whether a push has only a lane, a composition and a priority. */
export function isPlain(options: PushOptions & Query<never>): boolean {
  return (
    options.reservation === undefined &&
    options.engines === undefined &&
    options.locality === undefined &&
    options.engine === undefined &&
    options.prefer === undefined
  );
}

export function checkPriority(value: unknown): void {
  if (!Number.isFinite(value)) checkNumber("priority", value);
}

export function checkRoute(engines: unknown, locality: unknown): void {
  if (engines !== undefined) checkEngines(engines);
  if (locality !== undefined) checkNames("locality", locality);
}

export function checkQuery(engine: unknown, prefer: unknown, where: unknown): void {
  if (engine !== undefined) checkString("engine", engine);
  if (prefer !== undefined) checkNames("prefer", prefer);
  if (where !== undefined) checkFunction("where", where);
}

function checkNames(name: string, value: unknown): void {
  if (typeof value === "string") return;
  if (!Array.isArray(value)) throw invalid(name, "a string or an array of strings", value);
  for (const each of value) if (typeof each !== "string") throw invalid(`each of ${name}`, "a string", each);
}

/** For a push's option on a query, or the reverse. Ignoring it would send tasks to the wrong engines. */
export function mixedUp(): TypeError {
  return new TypeError("a push takes engines and locality; a query takes engine and prefer");
}
