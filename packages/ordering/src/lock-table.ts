import { parentOf } from "./holds.js";
import { NamedLock } from "./lock.js";

/** How many vacant locks may be kept beyond one for each that is in use. */
const SPARE = 1024;

/**
 * The locks by name. All of them go when the last is vacated, and vacant ones are swept out before then.
 *
 * They are not deleted one by one, because a V8 `Map` keeps a deleted entry in its bucket until it next grows:
 * beside n other keys, one that comes and goes would cost O(n) each time.
 */
export class LockTable<T> {
  /** How many lines are not empty. */
  inUse = 0;
  /** Replaced, not cleared: V8 keeps a map's tables in the old generation once it is there, with what they held. */
  private locks = new Map<string, NamedLock<T>>();

  all(): Iterable<NamedLock<T>> {
    return this.locks.values();
  }

  /** Looks no further up a path than its first ancestor that has a lock. The depth limit bounds the recursion. */
  named(name: string): NamedLock<T> {
    let lock = this.locks.get(name);
    if (lock === undefined) {
      const parent = parentOf(name);
      lock = new NamedLock(name, parent === undefined ? undefined : this.named(parent));
      this.locks.set(name, lock);
    }
    return lock;
  }

  /** Amortised O(1). No task may be half-way in or out, so that the parent of a lock in use is in use too. */
  tidy(): void {
    const { locks, inUse } = this;
    if (inUse === 0) {
      this.locks = new Map();
    } else if (locks.size > 2 * inUse + SPARE) {
      const kept = [...locks.values()].filter(({ isVacant }) => !isVacant);
      this.locks = new Map(kept.map((lock) => [lock.name, lock]));
    }
  }
}
