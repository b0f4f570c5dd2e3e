import type { Backend, BackendFactory, Ticket } from "@dispatchq/core";
import { Entry, hasLeft } from "./entry.js";
import { Levels } from "./levels.js";

/**
 * Tasks that have only a composition and a priority. They lie *bare* in the backends, with the backends' own
 * tickets, and cost little more than those charge.
 *
 * To be compared with any other task they need an arrival. So `wrap` turns each into an entry, in place, and from
 * then on they only leave. Once they have all left, bare tasks may come again.
 */
export class PlainTasks<T> {
  size = 0;
  isBare = false;
  /** Whether the caller numbered them. An automatic composition may have the same number, so the two never mix. */
  private isNumbered = false;
  private readonly levels: Levels<T | Entry<T>>;

  constructor(backend: BackendFactory) {
    this.levels = new Levels(backend);
  }

  /** Queues a bare task, or returns `undefined` if it cannot join those that are here. */
  push(task: T, priority: number, composition: number, isNumbered: boolean): Ticket | undefined {
    if (this.size === 0) {
      this.isBare = true;
      this.isNumbered = isNumbered;
    } else if (!this.isBare || isNumbered !== this.isNumbered) return undefined;
    const level = this.levels.at(priority);
    if (level === undefined) return undefined;
    this.size++;
    return level.backend.push(composition, task);
  }

  /** The first: a task while they are bare, and an entry after that. */
  peek(): T | Entry<T> | undefined {
    return this.levels.first()?.peek();
  }

  shift(): T | Entry<T> | undefined {
    if (this.size === 0) return undefined;
    this.size--;
    return this.levels.first()?.shift();
  }

  /** Takes matching tasks in one pass, or returns `undefined` unless they are all bare in one backend. */
  takeMany(limit: number, match: (task: T) => boolean): T[] | undefined {
    const backend = this.levels.first() as Backend<T> | undefined;
    if (!this.isBare || backend?.size !== this.size) return undefined;
    const tasks = backend.takeMany(limit, match);
    this.size -= tasks.length;
    return tasks;
  }

  remove(ticket: Ticket): boolean {
    if (this.size === 0 || !this.levels.all.some(({ backend }) => backend.remove(ticket))) return false;
    this.size--;
    return true;
  }

  /** Removes a composition, and returns its tasks or entries in order. */
  removeComposition(composition: number, isNumbered: boolean): (T | Entry<T>)[] {
    let removed: (T | Entry<T>)[] = [];
    if (isNumbered !== this.isNumbered) return removed;
    for (const { backend } of this.levels.all) {
      const more = backend.removeComposition(composition);
      removed = removed.length === 0 ? more : removed.concat(more);
    }
    this.size -= removed.length;
    return removed;
  }

  /** O(n), but no task is wrapped twice. */
  wrap(clock: { arrivals: number }): void {
    this.isBare = false;
    if (this.size === 0) return;
    for (const { backend, priority } of this.levels.all) {
      backend.rewrite?.(
        (task, composition) => new Entry(task as T, priority, composition, ++clock.arrivals, 0),
      );
    }
  }

  /** The entries in order, once they are wrapped. */
  *entries(): Generator<Entry<T>> {
    for (const { backend } of this.levels.all) yield* backend as Backend<Entry<T>>;
  }

  /** Drops entries that were marked as gone. It walks no further than the last of them. */
  drop(entries: Entry<T>[]): void {
    for (const { backend, priority } of this.levels.all) {
      const count = entries.filter((entry) => entry.priority === priority).length;
      (backend as Backend<Entry<T>>).takeMany(count, hasLeft);
    }
    this.size -= entries.length;
  }
}
