import { type BackendFactory, checkEngines, checkFunction, checkString, type Lane } from "@dispatchq/core";
import type { Composition } from "./composition.js";

export interface DispatcherOptions {
  /** What keeps the tasks in order. Default `twoLevel`. */
  backend?: BackendFactory;
  /** How often `prefer` may pass over the first suitable task. Default 1,000; `Infinity` is allowed. */
  maxSkips?: number;
}

/** Where a task may run. */
export interface Route {
  lane: Lane;
  /** The engine types that can run it. Without this, it suits every engine. */
  engines?: readonly string[];
  /** Where its data is. An engine that prefers this locality takes it early. */
  locality?: string;
}

export interface PushOptions extends Route {
  /** A number (lower is older) or a handle from `open()`. Without it, the task starts a new youngest one. */
  composition?: number | Composition;
}

/** What an engine asks for. */
export interface Query<T> {
  lane: Lane;
  /** The engine's type. Without it, every task suits. */
  engine?: string;
  /** Take the first suitable task with this locality, if there is one. */
  prefer?: string;
  /** Only tasks that pass this suit. It is asked of each task in turn, so it costs O(tasks skipped). */
  where?: (task: T) => boolean;
}

export interface NextOptions extends Omit<Query<unknown>, "where"> {
  /** Ends the wait, rejecting with the signal's reason. */
  signal?: AbortSignal;
}

export function checkRoute(engines: unknown, locality: unknown): void {
  if (engines !== undefined) checkEngines(engines);
  if (locality !== undefined) checkString("locality", locality);
}

export function checkQuery(engine: unknown, prefer: unknown, where: unknown): void {
  if (engine !== undefined) checkString("engine", engine);
  if (prefer !== undefined) checkString("prefer", prefer);
  if (where !== undefined) checkFunction("where", where);
}

/** For a push's option on a query, or the reverse. Ignoring it would send tasks to the wrong engines. */
export function mixedUp(): TypeError {
  return new TypeError("a push takes engines and locality; a query takes engine and prefer");
}
