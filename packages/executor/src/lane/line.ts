import type { Lane } from "@dispatchq/core";
import type { Dispatcher } from "@dispatchq/dispatcher";
import { Fifo } from "../fifo.js";
import { Heap } from "../heap.js";

export interface Ranked {
  readonly id: number;
  readonly composition: number;
}

/** One lane of a dispatcher, to sort a line's entries. */
export interface Sorter<Entry> {
  readonly dispatcher: Dispatcher<Entry>;
  readonly query: { readonly lane: Lane };
  /** A backend that the user chose also gets the entries that arrive in order. */
  readonly isChosen: boolean;
}

function isOlder(a: Ranked, b: Ranked): boolean {
  return a.composition === b.composition ? a.id < b.id : a.composition < b.composition;
}

function isEarlier(a: Ranked, b: Ranked): boolean {
  return a.id < b.id;
}

/**
 * Entries by submission, or by composition and then submission, however late each one joins.
 *
 * As long as they arrive in order there is nothing to sort, and they wait in a deque, at O(1) each. The first of
 * an older composition moves them all to the dispatcher, which serves until it is empty. Both break ties by
 * arrival, so an entry that joins after a later one waits in a heap beside them, at O(log n).
 */
export class Line<Entry extends Ranked> {
  private readonly byComposition: boolean;
  private readonly sorter: Sorter<Entry> | undefined;
  private readonly inOrder = new Fifo<Entry>();
  private readonly late: Heap<Entry>;
  private readonly precedes: (a: Entry, b: Entry) => boolean;
  private lastRank = 0;
  /** No entry in the deque or the dispatcher has a higher id. */
  private lastId = 0;
  /** How many entries are in the dispatcher. While there are any, the deque is empty. */
  private dispatched = 0;
  /** The first of the deque or the dispatcher, once it has been taken out to be compared with the late ones. */
  private head: Entry | undefined = undefined;

  /** Without a sorter, all that arrives out of order waits in the heap. */
  constructor(by: "composition" | "submission", sorter?: Sorter<Entry>) {
    this.byComposition = by === "composition";
    this.sorter = sorter;
    this.precedes = this.byComposition ? isOlder : isEarlier;
    this.late = new Heap(this.precedes);
  }

  get isEmpty(): boolean {
    return this.dispatched === 0 && this.inOrder.isEmpty && this.head === undefined && this.late.isEmpty;
  }

  push(entry: Entry): void {
    if (entry.id < this.lastId && !this.isEmpty) {
      this.late.push(entry);
      return;
    }
    this.lastId = entry.id;
    if (this.head !== undefined && this.precedes(entry, this.head)) {
      this.late.push(this.head);
      this.head = undefined;
    }
    const { sorter, inOrder } = this;
    const rank = this.rankOf(entry);
    if (this.dispatched === 0 && !sorter?.isChosen && (rank >= this.lastRank || inOrder.isEmpty)) {
      this.lastRank = rank;
      inOrder.push(entry);
    } else if (sorter === undefined) {
      this.late.push(entry);
    } else {
      while (!inOrder.isEmpty) this.dispatch(inOrder.shift() as Entry, sorter);
      this.dispatch(entry, sorter);
    }
  }

  take(): Entry | undefined {
    const head = this.head ?? this.takePunctual();
    const lateIsFirst = !this.late.isEmpty && (head === undefined || this.precedes(this.late.top, head));
    this.head = lateIsFirst ? head : undefined;
    return lateIsFirst ? this.late.pop() : head;
  }

  private takePunctual(): Entry | undefined {
    if (this.dispatched === 0) return this.inOrder.shift();
    const { dispatcher, query } = this.sorter as Sorter<Entry>;
    this.dispatched--;
    return dispatcher.take(query);
  }

  private rankOf(entry: Entry): number {
    return this.byComposition ? entry.composition : 0;
  }

  private dispatch(entry: Entry, { dispatcher, query }: Sorter<Entry>): void {
    dispatcher.push(entry, { lane: query.lane, composition: this.rankOf(entry) });
    this.dispatched++;
  }
}
