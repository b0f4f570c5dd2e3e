import type { Order } from "../api/limits.js";
import { Line, type Ranked, type Sorter } from "./line.js";
import { Turns } from "./turns.js";

/** Below this many, dropped entries are not worth a sweep. */
const SWEEP_FROM = 32;

/**
 * Entries in a lane's order. A push or take is one on a {@link Line}.
 *
 * A dropped entry stays where it is and is skipped later, so none pays for a ticket. Once dropped entries
 * outnumber the rest they are swept out, which keeps a drop at the cost of a push, amortised.
 */
export class LaneQueue<Entry extends Ranked> {
  size = 0;
  order: Order = "oldest-first";
  private dropped = 0;
  private entries: Line<Entry> | Turns<Entry>;
  private readonly isDropped: (entry: Entry) => boolean;
  private readonly sorter: Sorter<Entry> | undefined;

  constructor(isDropped: (entry: Entry) => boolean, sorter?: Sorter<Entry>) {
    this.isDropped = isDropped;
    this.sorter = sorter;
    this.entries = new Line("composition", sorter);
  }

  push(entry: Entry): void {
    this.size++;
    this.entries.push(entry);
  }

  /** Takes the next entry. The queue must not be empty. */
  take(): Entry {
    const { entries } = this;
    let entry = entries.take() as Entry;
    for (; this.dropped > 0 && this.isDropped(entry); this.dropped--) entry = entries.take() as Entry;
    if (this.order === "fair") (entries as Turns<Entry>).endTurn();
    if (--this.size === 0 && this.dropped > 0) this.takeAll();
    return entry;
  }

  /** Notes that `isDropped` has become true of one of its entries, for good. */
  noteDropped(): void {
    this.size--;
    this.dropped++;
    if (this.size > 0 && this.dropped < Math.max(this.size, SWEEP_FROM)) return;
    for (const entry of this.takeAll()) this.push(entry);
  }

  /** O(n log n) if the order changes. */
  reorder(order: Order): void {
    if (order === this.order) return;
    const entries = this.takeAll().sort(bySubmission);
    this.order = order;
    this.entries =
      order === "fair" ? new Turns() : new Line(order === "fifo" ? "submission" : "composition", this.sorter);
    for (const entry of entries) this.push(entry);
  }

  /** Empties the queue, and returns its entries in the order that is cheapest to push back, and restores it. */
  takeAll(): Entry[] {
    const kept: Entry[] = [];
    for (let entry = this.entries.take(); entry !== undefined; entry = this.entries.take()) {
      if (!this.isDropped(entry)) kept.push(entry);
    }
    this.size = this.dropped = 0;
    return this.order === "fair" ? kept : kept.sort(bySubmission);
  }
}

function bySubmission(a: Ranked, b: Ranked): number {
  return a.id - b.id;
}
