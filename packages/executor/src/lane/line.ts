import type { Lane } from "@dispatchq/core";
import type { Dispatcher } from "@dispatchq/dispatcher";
import { Fifo } from "../fifo.js";

/**
 * One lane of a dispatcher, with a short cut for the usual case.
 *
 * As long as entries arrive in order there is nothing to sort, and they wait in a deque, at O(1) each.
 * The first that arrives out of order moves them all to the dispatcher, which serves until it is empty.
 */
export class Line<Entry> {
  private readonly dispatcher: Dispatcher<Entry>;
  private readonly query: { readonly lane: Lane };
  private readonly rankOf: (entry: Entry) => number;
  private readonly maySkip: boolean;
  private readonly inOrder = new Fifo<Entry>();
  private lastRank = 0;
  /** How many entries are in the dispatcher. While there are any, the deque is empty. */
  private dispatched = 0;

  /** Without `maySkip` every entry goes through the dispatcher: a backend that the user chose sees them all. */
  constructor(dispatcher: Dispatcher<Entry>, lane: Lane, rankOf: (entry: Entry) => number, maySkip: boolean) {
    this.dispatcher = dispatcher;
    this.query = { lane };
    this.rankOf = rankOf;
    this.maySkip = maySkip;
  }

  push(entry: Entry): void {
    const rank = this.rankOf(entry);
    if (this.dispatched === 0 && this.maySkip) {
      if (rank >= this.lastRank || this.inOrder.isEmpty) {
        this.lastRank = rank;
        this.inOrder.push(entry);
        return;
      }
      while (!this.inOrder.isEmpty) {
        const earlier = this.inOrder.shift() as Entry;
        this.dispatch(earlier, this.rankOf(earlier));
      }
    }
    this.dispatch(entry, rank);
  }

  /** Takes the entry of the lowest rank, and among those the earliest. */
  take(): Entry | undefined {
    if (this.dispatched === 0) return this.inOrder.shift();
    this.dispatched--;
    return this.dispatcher.take(this.query);
  }

  private dispatch(entry: Entry, rank: number): void {
    this.dispatcher.push(entry, { lane: this.query.lane, composition: rank });
    this.dispatched++;
  }
}
