import type { BackendFactory } from "@dispatchq/core";
import TinyQueue from "tinyqueue";
import { type Cursor, heapCursor, merge, queued } from "./cursor.js";
import { byRank, type Entry, hasLeft } from "./entry.js";
import { Levels } from "./levels.js";
import type { Shelf } from "./shelf.js";

/** So many entries cost less in a heap than making a backend does. */
export const FEW = 8;

/**
 * Entries by priority, rank and arrival, with a backend for each priority.
 *
 * A heap holds what a backend cannot, or is not worth making for: a late arrival, which a backend would put behind
 * its equals; priorities that get no level; and the first few entries. So an operation costs what the backend's
 * does, or O(log n), and a shelf with one entry is a single object.
 */
export class SortedShelf<T> implements Shelf<T> {
  /** Unless it has left, it comes before all that is stored. */
  private head: Entry<T> | undefined = undefined;
  /** How many entries are in the levels and the heap. */
  private stored = 0;
  private levels: Levels<Entry<T>> | undefined = undefined;
  private heap: TinyQueue<Entry<T>> | undefined = undefined;
  private readonly backend: BackendFactory;
  private readonly few: number;

  /** It makes no backend until it stores more than `few` entries. */
  constructor(backend: BackendFactory, few = FEW) {
    this.backend = backend;
    this.few = few;
  }

  add(entry: Entry<T>): void {
    const { head } = this;
    if (head === undefined || hasLeft(head)) {
      if (this.stored === 0 && this.few > 0) this.head = entry;
      else this.store(entry);
    } else if (byRank(entry, head) < 0) {
      this.head = entry;
      this.store(head);
    } else this.store(entry);
  }

  first(): Entry<T> | undefined {
    let { head } = this;
    if (head !== undefined && !hasLeft(head)) return head;
    do head = this.stored === 0 ? undefined : this.takeStored();
    while (head !== undefined && hasLeft(head));
    this.head = head;
    return head;
  }

  sweep(): boolean {
    if (this.first() === undefined) return false;
    if (this.stored === 0) return true;
    this.stored -= this.levels?.removeAll(hasLeft) ?? 0;
    if (this.heap?.data.some(hasLeft)) {
      const kept = this.heap.data.filter((entry) => !hasLeft(entry));
      this.stored -= this.heap.length - kept.length;
      this.heap = new TinyQueue(kept, byRank);
    }
    return true;
  }

  walk(): Cursor<Entry<T>> {
    const head = this.first();
    const cursors = this.levels?.cursors() ?? [];
    if (this.heap?.length) cursors.push(heapCursor(this.heap.data, byRank));
    return queued(head, merge(cursors, byRank));
  }

  private store(entry: Entry<T>): void {
    const { rank, arrival } = entry;
    if (this.stored++ >= this.few) this.levels ??= new Levels(this.backend);
    const level = this.levels?.at(entry.priority);
    if (level !== undefined && (arrival > level.arrival || rank > level.rank || level.backend.size === 0)) {
      level.backend.push(rank, entry);
      if (rank > level.rank) level.rank = rank;
      if (arrival > level.arrival) level.arrival = arrival;
    } else if (this.heap === undefined) this.heap = new TinyQueue([entry], byRank);
    else this.heap.push(entry);
  }

  private takeStored(): Entry<T> | undefined {
    this.stored--;
    const backend = this.levels?.first();
    const other = this.heap?.peek();
    if (backend === undefined || (other !== undefined && byRank(other, backend.peek() as Entry<T>) < 0)) {
      return this.heap?.pop();
    }
    return backend.shift();
  }
}
