import type { BackendFactory } from "@dispatchq/core";
import TinyQueue from "tinyqueue";
import { byRank, Entry } from "./entry.js";
import type { Shelf } from "./shelf.js";
import { SortedShelf } from "./sorted-shelf.js";
import type { Turn } from "./turns.js";

/** The entries that share a turn. */
interface Line<E extends Entry<unknown>> {
  readonly turn: Turn;
  readonly entries: SortedShelf<E>;
}

/**
 * Entries by priority, then by their composition's turn, then by arrival.
 *
 * A line is queued under the number that its turn had at the time. Numbers only rise, so a line is never too far
 * back, and one that is too far forward is moved when it reaches the front.
 */
export class FairShelf<E extends Entry<unknown>> implements Shelf<E> {
  private readonly lines = new Map<Turn, Line<E>>();
  private readonly round: SortedShelf<Entry<Line<E>>>;
  private places = 0;
  private readonly backend: BackendFactory;

  constructor(backend: BackendFactory, few: number) {
    this.backend = backend;
    this.round = new SortedShelf(backend, few);
  }

  add(entry: E): void {
    const turn = entry.turn as Turn;
    let line = this.lines.get(turn);
    if (line === undefined) {
      line = { turn, entries: new SortedShelf(this.backend, 8) };
      this.lines.set(turn, line);
      this.round.add(this.place(line));
    }
    line.entries.add(entry);
  }

  first(): E | undefined {
    for (let place = this.round.first(); place !== undefined; place = this.round.first()) {
      const line = place.item as Line<E>;
      const entry = line.entries.first();
      if (entry !== undefined && place.rank === line.turn.number) return entry;
      place.leave();
      if (entry === undefined) this.lines.delete(line.turn);
      else this.round.add(this.place(line));
    }
    return undefined;
  }

  sweep(): boolean {
    for (const place of this.round.walk()) {
      if (!(place.item as Line<E>).entries.sweep()) this.lines.delete(place.leave().turn);
    }
    return this.round.sweep();
  }

  *walk(finished?: ReadonlySet<Turn>): Generator<E> {
    this.first();
    for (const line of this.linesInTurn()) {
      for (const entry of line.entries.walk()) {
        if (finished?.has(line.turn)) break;
        yield entry;
      }
    }
  }

  private *linesInTurn(): Generator<Line<E>> {
    const moved = new TinyQueue<Entry<Line<E>>>([], byRank);
    for (const place of this.round.walk()) {
      moved.push(this.place(place.item as Line<E>));
      const isDue = (next?: Entry<Line<E>>) =>
        next !== undefined && (next.priority > place.priority || next.rank <= place.rank);
      while (isDue(moved.peek())) yield moved.pop()?.item as Line<E>;
    }
    while (moved.length > 0) yield moved.pop()?.item as Line<E>;
  }

  private place(line: Line<E>): Entry<Line<E>> {
    return new Entry(line, line.turn.priority, line.turn.number, ++this.places, 0);
  }
}
