import type { Turn } from "./turns.js";

/**
 * A queued item and its place in the order. It serves as the item's ticket too.
 *
 * An entry that leaves is only marked. Each shelf drops it when it comes to the front, or in a sweep,
 * so leaving is O(1) however many shelves it is on.
 */
export class Entry<T> {
  /** `undefined` once it has left. */
  item: T | undefined;
  readonly priority: number;
  /** What orders it within its priority, lowest first: its composition's number, or 0 if the order ignores that. */
  readonly rank: number;
  readonly arrival: number;
  /** Rises with each push. It decides between entries that share a reservation. */
  readonly serial: number;
  /** The queue that it is in, by which a ticket from another is known. */
  queue: object | undefined = undefined;
  /** Set if the order is fair. */
  turn: Turn | undefined = undefined;

  constructor(item: T, priority: number, rank: number, arrival: number, serial: number) {
    this.item = item;
    this.priority = priority;
    this.rank = rank;
    this.arrival = arrival;
    this.serial = serial;
  }

  /** Marks it as gone, and returns its item. */
  leave(): T {
    const item = this.item as T;
    this.item = this.queue = undefined;
    return item;
  }
}

export function hasLeft(entry: Entry<unknown>): boolean {
  return entry.item === undefined;
}

/** The order on one shelf, which never changes while entries are on it. */
export function byRank(a: Entry<unknown>, b: Entry<unknown>): number {
  return b.priority - a.priority || a.rank - b.rank || a.arrival - b.arrival || a.serial - b.serial;
}

/** The order as it stands now, turns included. */
export function byOrder(a: Entry<unknown>, b: Entry<unknown>): number {
  if (a.turn === b.turn || a.priority !== b.priority) return byRank(a, b);
  return (a.turn as Turn).number - (b.turn as Turn).number;
}

export function firstOf<E extends Entry<unknown>>(a: E | undefined, b: E | undefined): E | undefined {
  return a === undefined || (b !== undefined && byOrder(b, a) < 0) ? b : a;
}
