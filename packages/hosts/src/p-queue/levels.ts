import type { BackendFactory } from "@dispatchq/core";
import FlatQueue from "flatqueue";
import type { Entry } from "./entry.js";
import { Level } from "./level.js";

/** Empty levels are kept up to about this many, so that a queue that often drains reuses their backends. */
const SPARE_LEVELS = 128;

/**
 * Tasks by priority, highest first, with a level for each priority in use.
 *
 * On top of the backend's cost, an operation is O(1), or amortised O(log p) for p priorities when it fills
 * or empties a level.
 */
export class Levels {
  size = 0;
  private readonly factory: BackendFactory;
  private byPriority = new Map<number, Level>();
  /** Holds every level that has a task. An empty one leaves when it comes to the top, or in a sweep. */
  private heap = new FlatQueue<Level>();

  constructor(factory: BackendFactory) {
    this.factory = factory;
  }

  push(entry: Entry): void {
    let level = this.byPriority.get(entry.priority);
    if (level === undefined) {
      level = new Level();
      this.byPriority.set(entry.priority, level);
    }
    level.push(entry, this.factory);
    this.size++;
    if (!level.listed) {
      level.listed = true;
      this.heap.push(level, -entry.priority);
    }
  }

  shift(): Entry | undefined {
    if (this.size === 0) return undefined;
    let level = this.heap.peek() as Level;
    while (level.size === 0) {
      level.listed = false;
      this.heap.pop();
      level = this.heap.peek() as Level;
    }
    const entry = level.shift();
    this.countDeparture();
    return entry;
  }

  /** Removes a queued task. */
  remove(entry: Entry): void {
    (this.byPriority.get(entry.priority) as Level).remove(entry);
    this.countDeparture();
  }

  /** The tasks of one priority, in order. */
  at(priority: number): Iterable<Entry> {
    return this.byPriority.get(priority)?.entries() ?? [];
  }

  /** Every task: in order within a priority, while the priorities come in no particular order. O(n). */
  all(): Entry[] {
    const entries: Entry[] = [];
    for (const level of this.byPriority.values()) {
      for (const entry of level.entries()) entries.push(entry);
    }
    return entries;
  }

  private countDeparture(): void {
    if (this.byPriority.size > 4 * --this.size + SPARE_LEVELS) this.sweep();
  }

  /** Forgets the empty levels. Most are empty by now, so the departures that emptied them pay for it. */
  private sweep(): void {
    const levels = this.byPriority;
    this.byPriority = new Map();
    this.heap = new FlatQueue();
    levels.forEach((level, priority) => {
      if (level.size === 0) return;
      this.byPriority.set(priority, level);
      this.heap.push(level, -priority);
    });
  }
}
