import { checkComposition } from "@dispatchq/core";

/** Gives every task of one queue its composition, whether or not the caller named one. */
export class Compositions {
  /** One more than the highest composition named. It never falls, so unnamed tasks keep their arrival order. */
  private youngest = 0;

  /**
   * Checks a named composition, or supplies one that is younger than all so far. O(1).
   *
   * Unnamed tasks share a number. If each took a new one, they would run ahead of the caller's own count,
   * and wait behind requests that came long after them.
   */
  resolve(named: unknown): number {
    if (named === undefined) return this.youngest;
    checkComposition(named);
    if (named >= this.youngest) this.youngest = Math.min(named + 1, Number.MAX_SAFE_INTEGER);
    return named;
  }
}
