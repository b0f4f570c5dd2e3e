import { type Backend, type BackendFactory, checkUnchanged, type Ticket } from "@dispatchq/core";
import { byRank, Entry, firstShelf } from "./entry.js";
import { Rack } from "./rack.js";
import { takePassing } from "./scan.js";
import { Waiters } from "./waiters.js";

/**
 * One lane's tasks and waiting engines. Arguments are checked before they reach it.
 *
 * While all its tasks belong on one shelf, they lie there *bare*, and cost only what the backend charges.
 * The first task that belongs elsewhere wraps them in entries, by which several shelves can be compared,
 * until the lane is next empty. A task is wrapped at most once.
 */
export class LaneQueue<T> {
  /** Compositions that the caller numbered are kept apart from automatic ones, which may have the same number. */
  readonly numbered: Rack<Entry<T>>;
  readonly automatic: Rack<Entry<T>>;
  readonly waiters = new Waiters<T>();
  /** The open shelf of one rack, while it holds bare tasks. All other shelves are then empty. */
  private bare: Backend<T> | undefined = undefined;
  private arrivals = 0;
  private readonly maxSkips: number;

  constructor(backend: BackendFactory, maxSkips: number) {
    this.maxSkips = maxSkips;
    this.numbered = new Rack(backend);
    this.automatic = new Rack(backend);
  }

  get size(): number {
    return this.numbered.size + this.automatic.size;
  }

  /** Queues a task that has neither engines nor a locality. */
  push(rack: Rack<Entry<T>>, composition: number, task: T): Ticket {
    const shelf = rack.open as Backend<unknown> as Backend<T>;
    if (shelf !== this.bare) {
      if (shelf.rewrite === undefined || this.size > 0) return this.pushEntry(rack, composition, task);
      this.bare = shelf;
    }
    this.arrivals++;
    return shelf.push(composition, task);
  }

  pushEntry(
    rack: Rack<Entry<T>>,
    composition: number,
    task: T,
    engines?: readonly string[],
    locality?: string,
  ): Ticket {
    if (this.bare !== undefined) this.wrap(this.bare);
    const entry = new Entry(composition, this.arrivals++, task);
    entry.places = rack.place(composition, entry, engines, locality);
    entry.rack = rack;
    return entry as Ticket;
  }

  /** A bare task suits every engine and has no locality, so the first is always the one. */
  take(engine: string | undefined, prefer: string | undefined): T | undefined {
    return this.bare === undefined ? this.takeEntry(engine, prefer) : this.bare.shift();
  }

  takeWhere(
    limit: number,
    engine: string | undefined,
    prefer: string | undefined,
    where: (task: T) => boolean,
  ): T[] {
    const revision = this.revision();
    const passes = (task: T): boolean => {
      const passed = where(task);
      checkUnchanged(revision, this.revision());
      return passed;
    };
    if (this.bare !== undefined) return this.bare.takeMany(limit, passes);
    const suitable = this.shelves(engine, undefined);
    const local = prefer === undefined ? [] : this.shelves(engine, prefer);
    const entries = takePassing(limit, suitable, local, this.maxSkips, (entry) => passes(entry.task as T));
    return entries.map((entry) => entry.release());
  }

  /** Removes a task, if it is this lane's and is still queued. */
  remove(ticket: Ticket): boolean {
    const { numbered, automatic } = this;
    if (!(ticket instanceof Entry)) {
      return (
        numbered.open.rewrite !== undefined && (numbered.open.remove(ticket) || automatic.open.remove(ticket))
      );
    }
    if (ticket.rack !== numbered && ticket.rack !== automatic) return false;
    ticket.release();
    return true;
  }

  /** Removes what `remove` takes from the two shelves that have all of a rack's tasks. Returns them in order. */
  removeFrom(racks: Rack<Entry<T>>[], remove: <Item>(shelf: Backend<Item>) => Item[]): T[] {
    const { bare } = this;
    if (bare !== undefined) return racks.some((rack) => rack.open === bare) ? remove(bare) : [];
    let entries: Entry<T>[] = [];
    for (const { open, restricted } of racks) {
      if (open.size > 0) entries = entries.concat(remove(open));
      if (restricted.size > 0) entries = entries.concat(remove(restricted));
    }
    return entries.sort(byRank).map((entry) => entry.release());
  }

  private wrap(bare: Backend<unknown>): void {
    this.bare = undefined;
    bare.rewrite?.((task, composition) => new Entry(composition, this.arrivals++, task));
  }

  private takeEntry(engine: string | undefined, prefer: string | undefined): T | undefined {
    let shelf = firstShelf(this.shelves(engine, undefined));
    if (shelf === undefined) return undefined;
    const local = prefer === undefined ? undefined : firstShelf(this.shelves(engine, prefer));
    if (local !== undefined) {
      const first = shelf.peek() as Entry<T>;
      if (first.skips < this.maxSkips) {
        first.skips++;
        shelf = local;
      }
    }
    return shelf.shift()?.release();
  }

  private shelves(engine: string | undefined, locality: string | undefined): Backend<Entry<T>>[] {
    const found: Backend<Entry<T>>[] = [];
    this.numbered.find(engine, locality, found);
    this.automatic.find(engine, locality, found);
    return found;
  }

  /** Rises with every change. */
  private revision(): number {
    return 2 * this.arrivals - this.size;
  }
}
