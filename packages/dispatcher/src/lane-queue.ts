import { type Backend, type BackendFactory, checkUnchanged, type Ticket } from "@dispatchq/core";
import type { Ledger } from "./ledger.js";
import { type Placement, Rack } from "./rack.js";
import { type Found, firstOf, scan, takeFound } from "./scan.js";
import { Waiters } from "./waiters.js";

/** A task with engines or a locality. It is on several shelves, so it remembers its places. */
export class Routed<T> {
  readonly task: T;
  readonly rack: Rack<number>;
  readonly places: Placement<number>;

  constructor(task: T, rack: Rack<number>, places: Placement<number>) {
    this.task = task;
    this.rack = rack;
    this.places = places;
  }
}

/** One lane's tasks and waiting engines. Arguments are checked before they reach it. */
export class LaneQueue<T> {
  /** Compositions that the caller numbered are kept apart from automatic ones, which may have the same number. */
  readonly numbered: Rack<number>;
  readonly automatic: Rack<number>;
  readonly waiters = new Waiters<T>();
  private readonly ledger: Ledger<T | Routed<T>>;
  private readonly maxSkips: number;
  /** How often `prefer` has passed over a task, for those that it has. */
  private readonly skips = new Map<number, number>();
  private routedCount = 0;

  constructor(ledger: Ledger<T | Routed<T>>, backend: BackendFactory, maxSkips: number) {
    this.ledger = ledger;
    this.maxSkips = maxSkips;
    this.numbered = new Rack(backend);
    this.automatic = new Rack(backend);
  }

  get size(): number {
    return this.numbered.size + this.automatic.size;
  }

  /** Returns the task's serial. */
  pushRouted(
    rack: Rack<number>,
    composition: number,
    task: T,
    engines?: readonly string[],
    locality?: string,
  ): number {
    const places = rack.place(composition, this.ledger.next, engines, locality);
    this.routedCount++;
    return this.ledger.add(composition, new Routed(task, rack, places));
  }

  take(engine: string | undefined, prefer: string | undefined): T | undefined {
    const numbered = this.numbered.open;
    const automatic = this.automatic.open;
    if (this.routedCount > 0 || this.skips.size > 0 || (numbered.size > 0 && automatic.size > 0)) {
      return this.takeIndexed(engine, prefer);
    }
    const serial = (numbered.size > 0 ? numbered : automatic).shift();
    return serial === undefined ? undefined : (this.ledger.take(serial) as T);
  }

  /** What `limit` takes with `where` would give, in one pass. Nothing changes until `where` has had its last word. */
  takeWhere(
    limit: number,
    engine: string | undefined,
    prefer: string | undefined,
    where: (task: T) => boolean,
  ): T[] {
    const { ledger } = this;
    const revision = ledger.revision;
    const anyRouted = this.routedCount > 0;
    const passes = (serial: number): boolean => {
      const value = ledger.get(serial);
      const passed = where(anyRouted && value instanceof Routed ? value.task : (value as T));
      checkUnchanged(revision, ledger.revision);
      return passed;
    };
    const suitable = this.shelves(engine, undefined);
    const local = prefer === undefined ? [] : this.shelves(engine, prefer);
    const serials =
      suitable.length === 1 && local.length === 0
        ? suitable[0].takeMany(limit, passes)
        : takeFound(this.choose(limit, suitable, local, passes));
    return serials.map((serial) => this.release(serial));
  }

  /** Removes a task, if it is this lane's and is still queued. */
  remove(rack: Rack<number>, serial: number, place: Ticket | undefined): boolean {
    if (rack !== this.numbered && rack !== this.automatic) return false;
    if (place === undefined ? this.ledger.get(serial) === undefined : !rack.open.remove(place)) return false;
    this.release(serial);
    return true;
  }

  /** Forgets a task and returns it. Unless it is routed, the caller takes it off its shelf. */
  release(serial: number): T {
    if (this.skips.size > 0) this.skips.delete(serial);
    const value = this.ledger.take(serial);
    if (!(value instanceof Routed)) return value;
    value.rack.remove(value.places);
    this.routedCount--;
    return value.task;
  }

  private takeIndexed(engine: string | undefined, prefer: string | undefined): T | undefined {
    let found = firstOf(this.shelves(engine, undefined), this.ledger);
    if (found === undefined) return undefined;
    const local = prefer === undefined ? undefined : firstOf(this.shelves(engine, prefer), this.ledger);
    if (local !== undefined && local.serial !== found.serial) {
      const skipped = this.skips.get(found.serial) ?? 0;
      if (skipped < this.maxSkips) {
        this.skips.set(found.serial, skipped + 1);
        found = local;
      }
    }
    found.shelf.shift();
    return this.release(found.serial);
  }

  /** Plays `limit` takes through without taking anything, and counts their skips once it has. */
  private choose(
    limit: number,
    suitableShelves: Backend<number>[],
    localShelves: Backend<number>[],
    passes: (serial: number) => boolean,
  ): Map<number, Backend<number>> {
    const chosen = new Map<number, Backend<number>>();
    const skips = new Map<number, number>();
    const available = (serial: number): boolean => !chosen.has(serial) && passes(serial);
    const suitable = scan(suitableShelves, this.ledger, available);
    const local = scan(localShelves, this.ledger, available);
    let first: Found | undefined;
    while (chosen.size < limit) {
      first ??= suitable.next().value;
      if (first === undefined) break;
      const skipped = skips.get(first.serial) ?? this.skips.get(first.serial) ?? 0;
      const found: Found = (skipped < this.maxSkips && local.next().value) || first;
      chosen.set(found.serial, found.shelf);
      if (found.serial === first.serial) first = undefined;
      else skips.set(first.serial, skipped + 1);
    }
    for (const [serial, skipped] of skips) this.skips.set(serial, skipped);
    return chosen;
  }

  private shelves(engine: string | undefined, locality: string | undefined): Backend<number>[] {
    const found: Backend<number>[] = [];
    this.numbered.find(engine, locality, found);
    this.automatic.find(engine, locality, found);
    return found;
  }
}
