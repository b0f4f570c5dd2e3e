import type { Backend, Ticket } from "./backend.js";
import { checkFunction, checkLimit } from "./checks.js";

/** Throws if a queue's revision has moved since a walk over it began. */
export function checkUnchanged(before: number, now: number): void {
  if (before !== now) {
    throw new TypeError("the queue changed while it was being iterated or searched; change it afterwards");
  }
}

/**
 * The part of a backend that walks its tasks: iteration, `take` and `takeMany`, with their checks.
 * A subclass supplies the storage, and a `Place` that names one queued task within it.
 */
export abstract class WalkingBackend<T, Place> implements Backend<T> {
  abstract readonly size: number;
  abstract push(composition: number, task: T): Ticket;
  abstract peek(): T | undefined;
  abstract shift(): T | undefined;
  abstract remove(ticket: Ticket): boolean;
  abstract removeComposition(composition: number): T[];
  abstract clear(): void;

  /** How many tasks were ever pushed. `clear` does not reset it. */
  protected abstract readonly pushes: number;
  protected abstract first(): Place | undefined;
  protected abstract after(place: Place): Place | undefined;
  protected abstract taskAt(place: Place): T;
  /** Removes the tasks at these places, which are in queue order. */
  protected abstract removeAll(places: Place[]): void;

  take(match: (task: T) => boolean): T | undefined {
    checkFunction("match", match);
    return this.takeMatches(1, match)[0];
  }

  takeMany(limit: number, match?: (task: T) => boolean): T[] {
    checkLimit("limit", limit, 0);
    if (match !== undefined) {
      checkFunction("match", match);
      return this.takeMatches(limit, match);
    }
    const tasks: T[] = [];
    while (tasks.length < limit && this.size > 0) tasks.push(this.shift() as T);
    return tasks;
  }

  /** Written out, because a generator's step costs several times the walk's. */
  [Symbol.iterator](): IterableIterator<T> {
    const revision = this.revision();
    let place: Place | undefined;
    let done = false;
    const iterator: IterableIterator<T> = {
      next: () => {
        if (!done) {
          checkUnchanged(revision, this.revision());
          place = place === undefined ? this.first() : this.after(place);
          done = place === undefined;
        }
        return { done, value: done ? undefined : this.taskAt(place as Place) } as IteratorResult<T>;
      },
      [Symbol.iterator]: () => iterator,
    };
    return iterator;
  }

  /** Nothing is removed until `match` has had its last word, so an error from it loses no task. */
  private takeMatches(limit: number, match: (task: T) => boolean): T[] {
    const tasks: T[] = [];
    if (limit === 0) return tasks;
    const places: Place[] = [];
    const revision = this.revision();
    for (let place = this.first(); place !== undefined; place = this.after(place)) {
      const task = this.taskAt(place);
      const matches = match(task);
      checkUnchanged(revision, this.revision());
      if (!matches) continue;
      places.push(place);
      if (tasks.push(task) === limit) break;
    }
    this.removeAll(places);
    return tasks;
  }

  /** Pushes plus departures: it rises with every change, at no cost to `push` or `shift`. */
  private revision(): number {
    return 2 * this.pushes - this.size;
  }
}
