import type { Backend, BackendFactory } from "@dispatchq/core";
import TinyQueue from "tinyqueue";
import { byRank, type Entry, hasLeft } from "./entry.js";
import type { Shelf } from "./shelf.js";
import { merge, walkHeap } from "./walk.js";

/** Priorities are usually a few classes. Where they are scores or times, a backend for each would be waste. */
const MAX_LEVELS = 16;

/** The backend of one priority. */
interface Level<E> {
  priority: number;
  readonly backend: Backend<E>;
  /** Nothing in the backend has a higher rank, or a later arrival. */
  rank: number;
  arrival: number;
}

/**
 * Entries by priority, rank and arrival, with a backend for each priority.
 *
 * A heap holds what a backend cannot, or is not worth making for: a late arrival, which a backend would put behind
 * its equals; priorities beyond `MAX_LEVELS`; and the first few entries. So an operation costs what the backend's
 * does, or O(log n), and a shelf with one entry is a single object.
 */
export class SortedShelf<E extends Entry<unknown>> implements Shelf<E> {
  /** Unless it has left, it comes before all that is stored. */
  private head: E | undefined = undefined;
  /** How many entries are in the levels and the heap. */
  private stored = 0;
  /** Highest priority first. */
  private levels: Level<E>[] | undefined = undefined;
  private heap: TinyQueue<E> | undefined = undefined;
  private readonly backend: BackendFactory;
  private readonly few: number;

  /** It makes no backend until it stores more than `few` entries. */
  constructor(backend: BackendFactory, few: number) {
    this.backend = backend;
    this.few = few;
  }

  add(entry: E): void {
    const { head } = this;
    if (head === undefined || hasLeft(head)) {
      if (this.stored === 0 && this.few > 0) this.head = entry;
      else this.store(entry);
    } else if (byRank(entry, head) < 0) {
      this.head = entry;
      this.store(head);
    } else this.store(entry);
  }

  first(): E | undefined {
    let { head } = this;
    if (head !== undefined && !hasLeft(head)) return head;
    do head = this.stored === 0 ? undefined : this.takeStored();
    while (head !== undefined && hasLeft(head));
    this.head = head;
    return head;
  }

  sweep(): boolean {
    for (const { backend } of this.levels ?? []) this.stored -= backend.takeMany(Infinity, hasLeft).length;
    if (this.heap?.data.some(hasLeft)) {
      const kept = this.heap.data.filter((entry) => !hasLeft(entry));
      this.stored -= this.heap.length - kept.length;
      this.heap = new TinyQueue(kept, byRank);
    }
    return this.first() !== undefined;
  }

  walk(): Iterable<E> {
    const head = this.first();
    if (head === undefined) return [];
    const backends = this.levels?.map((level) => level.backend) ?? [];
    return merge<E>([[head], walkHeap(this.heap?.data ?? []), ...backends]);
  }

  private store(entry: E): void {
    const { rank, arrival } = entry;
    const level =
      this.levels === undefined && this.stored < this.few ? undefined : this.level(entry.priority);
    if (level !== undefined && (arrival > level.arrival || rank > level.rank || level.backend.size === 0)) {
      level.backend.push(rank, entry);
      if (rank > level.rank) level.rank = rank;
      if (arrival > level.arrival) level.arrival = arrival;
    } else {
      this.heap ??= new TinyQueue<E>([], byRank);
      this.heap.push(entry);
    }
    this.stored++;
  }

  private takeStored(): E | undefined {
    this.stored--;
    const { levels, heap } = this;
    for (let index = 0; levels !== undefined && index < levels.length; index++) {
      const { backend } = levels[index];
      if (backend.size === 0) continue;
      if (heap === undefined || heap.length === 0) return backend.shift();
      return byRank(backend.peek() as E, heap.peek() as E) < 0 ? backend.shift() : heap.pop();
    }
    return heap?.pop();
  }

  private level(priority: number): Level<E> | undefined {
    this.levels ??= [];
    const { levels } = this;
    for (let index = 0; index < levels.length; index++) {
      if (levels[index].priority === priority) return levels[index];
    }
    return this.addLevel(levels, priority);
  }

  /** Once there are `MAX_LEVELS`, a new priority can only take over a level that is empty. */
  private addLevel(levels: Level<E>[], priority: number): Level<E> | undefined {
    if (levels.length < MAX_LEVELS) levels.push({ priority, backend: this.backend(), rank: 0, arrival: 0 });
    let index = levels.length - 1;
    while (index >= 0 && levels[index].backend.size > 0) index--;
    if (index < 0) return undefined;
    const level = levels[index];
    level.priority = priority;
    for (; index > 0 && levels[index - 1].priority < priority; index--) levels[index] = levels[index - 1];
    for (; index + 1 < levels.length && levels[index + 1].priority > priority; index++) {
      levels[index] = levels[index + 1];
    }
    levels[index] = level;
    return level;
  }
}
