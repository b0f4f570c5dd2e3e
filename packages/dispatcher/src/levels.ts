import type { Backend, BackendFactory } from "@dispatchq/core";
import { type Cursor, cursorOf } from "./cursor.js";

/** Priorities are usually a few classes. Where they are scores or times, a backend for each would be waste. */
const MAX_LEVELS = 16;

/** The backend of one priority. */
export interface Level<T> {
  priority: number;
  readonly backend: Backend<T>;
  /** For a shelf: nothing in the backend has a higher rank, or a later arrival. */
  rank: number;
  arrival: number;
}

/** A backend for each of a few priorities. They are so few that a search is a scan. */
export class Levels<T> {
  /** Highest priority first. */
  readonly all: Level<T>[] = [];
  /** By the low bits of a priority. It spares small integers a search, whose length no processor could predict. */
  private readonly recent = new Array<Level<T> | undefined>(MAX_LEVELS);
  private readonly backend: BackendFactory;

  constructor(backend: BackendFactory) {
    this.backend = backend;
  }

  /** The level of a priority, unless `MAX_LEVELS` others have items. */
  at(priority: number): Level<T> | undefined {
    const slot = priority & (MAX_LEVELS - 1);
    const recent = this.recent[slot];
    if (recent?.priority === priority) return recent;
    this.recent[slot] = this.search(priority);
    return this.recent[slot];
  }

  /** The backend of the highest priority that has items. */
  first(): Backend<T> | undefined {
    const { all } = this;
    for (let index = 0; index < all.length; index++)
      if (all[index].backend.size > 0) return all[index].backend;
    return undefined;
  }

  /** Removes the items that match, and returns how many. */
  removeAll(match: (item: T) => boolean): number {
    return this.all.reduce((count, { backend }) => count + backend.takeMany(Infinity, match).length, 0);
  }

  /** One for each level that has items. */
  cursors(): Cursor<T>[] {
    return this.all.filter((level) => !isEmpty(level)).map((level) => cursorOf(level.backend));
  }

  private search(priority: number): Level<T> | undefined {
    for (const level of this.all) if (level.priority === priority) return level;
    return this.add(priority);
  }

  /** Once there are `MAX_LEVELS`, a new priority takes over an empty one. */
  private add(priority: number): Level<T> | undefined {
    const { all } = this;
    if (all.length < MAX_LEVELS) all.push({ priority, backend: this.backend(), rank: 0, arrival: 0 });
    let index = all.findLastIndex(isEmpty);
    if (index < 0) return undefined;
    const level = all[index];
    level.priority = priority;
    for (; index > 0 && all[index - 1].priority < priority; index--) all[index] = all[index - 1];
    for (; index + 1 < all.length && all[index + 1].priority > priority; index++) all[index] = all[index + 1];
    all[index] = level;
    return level;
  }
}

function isEmpty(level: Level<unknown>): boolean {
  return level.backend.size === 0;
}
