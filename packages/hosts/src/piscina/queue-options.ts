import { type BackendFactory, checkFunction } from "@dispatchq/core";
import { type queueOptionsSymbol, type TaskQueue, version } from "piscina";
import { CompositionTaskQueue, type TaskOptions } from "./task-queue.js";

/** The options that {@link queueOptions} sets on a pool. */
export interface PoolOptions {
  readonly taskQueue: TaskQueue;
  /** Without it, Piscina sends the first task to the back whenever no thread is free. */
  readonly stricterFIFO: true;
}

/** A pool's input type with room for a composition: `new Piscina<WithComposition<Input>, Output>(…)`. */
export type WithComposition<Input> = Input & { readonly [queueOptionsSymbol]?: TaskOptions };

/**
 * The options that keep a Piscina pool's waiting tasks in a backend, oldest composition first.
 * They hold the queue itself, so each pool needs a call of its own.
 *
 * @example
 * const pool = new Piscina({ filename, ...queueOptions(twoLevel) });
 * await pool.run({ ...input, [Piscina.queueOptionsSymbol]: { composition: 7 } });
 */
export function queueOptions(backend: BackendFactory): PoolOptions {
  checkFunction("backend", backend);
  // The peer range is open, so that an app may have any Piscina that it does not adapt.
  const [major, minor] = version.split(".").map(Number);
  if (major < 5 || (major === 5 && minor < 4)) {
    throw new Error(`queueOptions needs Piscina 5.4 or later, for stricterFIFO; this is Piscina ${version}`);
  }
  return { taskQueue: new CompositionTaskQueue(backend), stricterFIFO: true };
}
