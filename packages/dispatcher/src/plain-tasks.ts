import type { Backend, BackendFactory, Ticket } from "@dispatchq/core";
import type { Cursor } from "./cursor.js";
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
  isBare = false;
  /** Whether the caller numbered them. An automatic composition may have the same number, so the two never mix. */
  isNumbered = false;
  /** The backend of priority 0, while the tasks are bare and have had no other priority. It may be used directly. */
  sole: Backend<T> | undefined = undefined;
  private readonly levels: Levels<T | Entry<T>>;

  constructor(backend: BackendFactory) {
    this.levels = new Levels(backend);
  }

  get size(): number {
    if (this.sole !== undefined) return this.sole.size;
    let size = 0;
    for (const { backend } of this.levels.all) size += backend.size;
    return size;
  }

  /** The backend for a bare task, unless it cannot join those that are here. */
  backendFor(priority: number, isNumbered: boolean): Backend<T> | undefined {
    const joins = this.isBare && isNumbered === this.isNumbered;
    const isFirst = (!joins || priority === 0) && this.levels.first() === undefined;
    if (!joins && !isFirst) return undefined;
    this.isBare = true;
    this.isNumbered = isNumbered;
    const backend = this.levels.at(priority)?.backend as Backend<T> | undefined;
    this.sole = isFirst && priority === 0 ? backend : undefined;
    return backend;
  }

  /** The backend of the highest priority that has any: tasks while they are bare, and entries after that. */
  first<Item extends T | Entry<T>>(): Backend<Item> | undefined {
    return this.levels.first() as Backend<Item> | undefined;
  }

  remove(ticket: Ticket): boolean {
    for (const { backend } of this.levels.all) if (backend.size > 0 && backend.remove(ticket)) return true;
    return false;
  }

  /** Removes a composition, and returns its tasks or entries in order. */
  removeComposition(composition: number, isNumbered: boolean): (T | Entry<T>)[] {
    if (isNumbered !== this.isNumbered) return [];
    if (this.sole !== undefined) return this.sole.removeComposition(composition);
    return this.levels.all.flatMap(({ backend }) => backend.removeComposition(composition));
  }

  /** O(n), but no task is wrapped twice. */
  wrap(clock: { arrivals: number }): void {
    this.isBare = false;
    this.sole = undefined;
    for (const { backend, priority } of this.levels.all) {
      if (backend.size === 0) continue;
      backend.rewrite?.(
        (task, composition) => new Entry(task as T, priority, composition, ++clock.arrivals, 0),
      );
    }
  }

  /** The entries of each priority, once they are wrapped. */
  cursors(): Cursor<Entry<T>>[] {
    return this.levels.cursors() as Cursor<Entry<T>>[];
  }

  /** Drops entries that were marked as gone. It walks no further than the last of them. */
  drop(entries: Entry<T>[]): void {
    for (const { backend, priority } of this.levels.all) {
      const count = entries.filter((entry) => entry.priority === priority).length;
      (backend as Backend<Entry<T>>).takeMany(count, hasLeft);
    }
  }
}
