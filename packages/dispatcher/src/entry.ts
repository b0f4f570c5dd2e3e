/** A composition as its caller knows it: by a number, by a handle, or not at all. */
export type CompositionKey = number | object | undefined;

/**
 * A queued item and its place in the order. It serves as the item's ticket too.
 *
 * An entry that leaves is only marked. Each shelf drops it when it comes to the front, or in a sweep,
 * so leaving is O(1) however many shelves it is on.
 *
 * One is made for each task, so the fields are only declared: defining them first would set each twice.
 */
export class Entry<T> {
  /** `undefined` once it has left. */
  declare item: T | undefined;
  declare readonly priority: number;
  /** What orders it within its priority, lowest first: its composition's number, or 0 if the order ignores that. */
  declare readonly rank: number;
  declare readonly arrival: number;
  /** Rises with each push. It decides between entries that share a reservation. */
  declare readonly serial: number;
  /** The queue that it is in, by which a ticket from another is known. */
  declare queue: object | undefined;
  declare composition: CompositionKey;
  /** Its composition's turn, if the order is fair. */
  declare turn: { readonly number: number } | undefined;
  /** How many of a rack's shelves it was put on. */
  declare shelves: number;
  /** How often `prefer` has passed over it. */
  declare skips: number;

  constructor(item: T, priority: number, rank: number, arrival: number, serial: number) {
    this.item = item;
    this.priority = priority;
    this.rank = rank;
    this.arrival = arrival;
    this.serial = serial;
    this.queue = undefined;
    this.composition = undefined;
    this.turn = undefined;
    this.shelves = 0;
    this.skips = 0;
  }

  /** Marks it as gone, and returns its item. */
  leave(): T {
    const item = this.item as T;
    this.item = this.queue = this.turn = undefined;
    return item;
  }
}

export function hasLeft(entry: Entry<unknown>): boolean {
  return entry.item === undefined;
}

/** The order apart from turns, which never changes. */
export function byRank(a: Entry<unknown>, b: Entry<unknown>): number {
  return b.priority - a.priority || a.rank - b.rank || a.arrival - b.arrival || a.serial - b.serial;
}

/** The order as it stands now. */
export function byOrder(a: Entry<unknown>, b: Entry<unknown>): number {
  if (a.turn === undefined || b.turn === undefined || a.turn === b.turn) return byRank(a, b);
  return b.priority - a.priority || a.turn.number - b.turn.number;
}

export function firstOf<T>(a: Entry<T> | undefined, b: Entry<T> | undefined): Entry<T> | undefined {
  return a === undefined || (b !== undefined && byOrder(b, a) < 0) ? b : a;
}
