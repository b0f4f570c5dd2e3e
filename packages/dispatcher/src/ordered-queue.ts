import type { BackendFactory, Ticket } from "@dispatchq/core";
import { itemsOf } from "./cursor.js";
import { Entry } from "./entry.js";
import { FairShelf } from "./fair-shelf.js";
import type { Order } from "./order.js";
import { isSweepDue, type Shelf } from "./shelf.js";
import { SortedShelf } from "./sorted-shelf.js";
import { type Turn, Turns } from "./turns.js";

/**
 * The dispatcher's order without its lanes and engines: items by highest priority, then by `order`, then by lowest
 * arrival. It is for building schedulers, so the caller supplies every number, and nothing is checked.
 *
 * Each operation costs what the backend's does, or O(log n), amortised. A queue of a few items makes no backend.
 */
export class OrderedQueue<T> implements Iterable<T> {
  size = 0;
  private pushes = 0;
  /** Removals since the last sweep. */
  private removed = 0;
  private readonly order: Order;
  private readonly shelf: Shelf<T>;
  private readonly turns: Turns<T> | undefined;

  constructor(backend: BackendFactory, order: Order) {
    this.order = order;
    this.turns = order === "fair" ? new Turns() : undefined;
    this.shelf = order === "fair" ? new FairShelf() : new SortedShelf(backend);
  }

  /** Queues an item, which is anything but `undefined`. Arrivals may come in any order; equal ones go by push. */
  push(item: T, priority: number, composition: number, arrival: number): Ticket {
    const rank = this.order === "oldest-first" ? composition : 0;
    const entry = new Entry(item, priority, rank, arrival, this.pushes++);
    entry.queue = this;
    entry.turn = this.turns?.join(priority, composition, composition);
    this.shelf.add(entry);
    this.size++;
    return entry as Ticket;
  }

  /** The first item, left in place. */
  peek(): T | undefined {
    return this.shelf.first()?.item;
  }

  /** Takes the first item, which uses its composition's turn. */
  shift(): T | undefined {
    const entry = this.shelf.first();
    return entry === undefined ? undefined : this.release(entry, true);
  }

  /** Removes a ticket's item, using no turn. Returns `false` if it has left, or if another queue issued the ticket. */
  remove(ticket: Ticket): boolean {
    const entry = ticket as Entry<T>;
    if (entry.queue !== this) return false;
    this.removed++;
    this.release(entry, false);
    return true;
  }

  /** The items in order, but under `"fair"` a whole composition at a time. Leave the queue unchanged meanwhile. */
  *[Symbol.iterator](): Iterator<T> {
    for (const entry of itemsOf(this.shelf.walk())) yield entry.item as T;
  }

  private release(entry: Entry<T>, served: boolean): T {
    this.turns?.leave(entry.turn as Turn<T>, served);
    const item = entry.leave();
    if (isSweepDue(this.removed, --this.size)) {
      this.removed = 0;
      this.shelf.sweep();
    }
    return item;
  }
}
