import type { Cursor } from "./cursor.js";
import type { Entry } from "./entry.js";

/** Entries in order. One entry may be on many shelves. */
export interface Shelf<T> {
  add(entry: Entry<T>): void;
  /** The first entry that has not left. */
  first(): Entry<T> | undefined;
  /** Drops the entries that have left, and says whether any remain. O(n). */
  sweep(): boolean;
  /**
   * The entries that have not left, sorted by `byOrder`, at O(log n) each or better. The shelf must not change
   * meanwhile. Once a turn is in `finished`, the rest of its entries are passed over.
   */
  walk(finished?: ReadonlySet<unknown>): Cursor<Entry<T>>;
}

/** Whether enough has been left on shelves to pay for a sweep. */
export function isSweepDue(left: number, queued: number): boolean {
  return left > queued + 256;
}
