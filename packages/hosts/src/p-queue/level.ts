import type { Backend, BackendFactory, Ticket } from "@dispatchq/core";
import type { Entry } from "./entry.js";

/**
 * The tasks of one priority, in a backend. Each operation costs what the backend's does.
 *
 * The backend is made only once two tasks wait together: where priorities are timestamps or scores,
 * nearly every level holds a single task, and one task needs no ordering.
 */
export class Level {
  size = 0;
  /** Whether the level is in its owner's heap. */
  listed = false;
  /** The level's task, until there is a backend. */
  private only: Entry | undefined = undefined;
  private backend: Backend<Entry> | undefined = undefined;

  push(entry: Entry, factory: BackendFactory): void {
    if (this.only !== undefined) {
      this.backend = factory<Entry>();
      this.only.ticket = this.backend.push(this.only.composition, this.only);
      this.only = undefined;
    }
    if (this.backend === undefined) this.only = entry;
    else entry.ticket = this.backend.push(entry.composition, entry);
    this.size++;
  }

  /** Takes the first task of a level that has one. */
  shift(): Entry {
    const entry = this.only ?? this.backend?.shift();
    this.only = undefined;
    this.size--;
    return entry as Entry;
  }

  /** Removes a task that is in this level. */
  remove(entry: Entry): void {
    this.backend?.remove(entry.ticket as Ticket);
    this.only = undefined;
    this.size--;
  }

  entries(): Iterable<Entry> {
    return this.backend ?? (this.only === undefined ? [] : [this.only]);
  }
}
