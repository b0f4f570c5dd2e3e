import type { Settled, Window } from "./window.js";

/** The key of the `map` option with which `@dispatchq/threads` makes one task of many inputs. */
export const BATCHING: unique symbol = Symbol.for("dispatchq.batching");

/**
 * Stands between a `map`'s reader and its tasks, and between those and its result loop. Each task's input is a
 * batch, and the loop gets each result of each batch. `limit` is how many tasks the map may have unconsumed.
 */
export interface Batching<Input, Batch> extends Window<Settled> {
  /** Aborts every task. */
  readonly signal: AbortSignal;
  /** Whether it may yet have another batch, even with no further input. */
  readonly hasWorkLeft: boolean;
  /** The map sets this. To be called when a batch falls due by itself. */
  onDue: () => void;
  wantsInput(limit: number): boolean;
  put(input: Input): void;
  /** `isLast` says that no further input will come. */
  isDue(limit: number, isLast: boolean): boolean;
  /** Returns the batch that is due. `add` follows with its task, or else `refuse`. */
  take(): Batch;
  refuse(error: unknown): void;
}
