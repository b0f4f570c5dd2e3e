import type { Backend, BackendFactory, Ticket } from "@dispatchq/core";

/** Within a locality, the shelves of the items that name no engine, and of those that name any. */
const OPEN = Symbol("open");
const RESTRICTED = Symbol("restricted");

/** So many empty shelves may stay, so that a name which keeps emptying does not keep making backends. */
const SPARE_SHELVES = 16;

type Shelves<Item> = Map<string | symbol, Backend<Item>>;

/** An item's place on one shelf, linked to its other places. */
export interface Placement<Item> {
  readonly shelf: Backend<Item>;
  readonly ticket: Ticket;
  readonly next: Placement<Item> | undefined;
}

/**
 * Items indexed by engine and locality. Each *shelf* is a backend, and an item is on every shelf that a query
 * could find it by. So a query reads the heads of two shelves, however many items it skips.
 *
 * Placing or removing an item costs one backend operation a shelf: (1 + engines) shelves, doubled by a locality.
 */
export class Rack<Item> {
  /** Every item that names no engine. One with no locality either is on no other shelf. */
  readonly open: Backend<Item>;
  /** Every item that names engines. */
  readonly restricted: Backend<Item>;
  /** By locality, then by engine. The locality `undefined` has the items of every locality. */
  private readonly named = new Map<string | undefined, Shelves<Item>>();
  private namedCount = 0;
  /** May run high: a shelf that was emptied in one go is counted once for each item. */
  private emptyCount = 0;
  private readonly backend: BackendFactory;

  constructor(backend: BackendFactory) {
    this.backend = backend;
    this.open = backend();
    this.restricted = backend();
  }

  get size(): number {
    return this.open.size + this.restricted.size;
  }

  place(composition: number, item: Item, engines?: readonly string[], locality?: string): Placement<Item> {
    let places = put(engines === undefined ? this.open : this.restricted, composition, item, undefined);
    if (locality !== undefined) {
      places = put(
        this.shelf(locality, engines === undefined ? OPEN : RESTRICTED),
        composition,
        item,
        places,
      );
    }
    if (engines === undefined) return places;
    for (const engine of engines.length > 1 ? new Set(engines) : engines) {
      places = put(this.shelf(undefined, engine), composition, item, places);
      if (locality !== undefined) places = put(this.shelf(locality, engine), composition, item, places);
    }
    return places;
  }

  /** Takes an item off the shelves that it is still on. */
  remove(places: Placement<Item>): void {
    let place = places;
    for (; place.next !== undefined; place = place.next) {
      place.shelf.remove(place.ticket);
      if (place.shelf.size === 0) this.emptyCount++;
    }
    place.shelf.remove(place.ticket);
    if (this.emptyCount > SPARE_SHELVES && this.emptyCount * 2 > this.namedCount) this.sweep();
  }

  /** Adds to `found` the shelves that hold what suits `engine`, in one locality or in all. None is empty. */
  find(engine: string | undefined, locality: string | undefined, found: Backend<Item>[]): void {
    if (this.size === 0) return;
    const everywhere = locality === undefined;
    const shelves = everywhere && engine === undefined ? undefined : this.named.get(locality);
    const open = everywhere ? this.open : shelves?.get(OPEN);
    const restricted =
      everywhere && engine === undefined ? this.restricted : shelves?.get(engine ?? RESTRICTED);
    if (open !== undefined && open.size > 0) found.push(open);
    if (restricted !== undefined && restricted.size > 0) found.push(restricted);
  }

  /** The named shelf that an item is about to be put on. */
  private shelf(locality: string | undefined, key: string | symbol): Backend<Item> {
    let shelves = this.named.get(locality);
    if (shelves === undefined) {
      shelves = new Map();
      this.named.set(locality, shelves);
    }
    let shelf = shelves.get(key);
    if (shelf === undefined) {
      shelf = this.backend<Item>();
      shelves.set(key, shelf);
      this.namedCount++;
    } else if (shelf.size === 0) this.emptyCount--;
    return shelf;
  }

  /** Drops the empty shelves. There have been half as many removals as shelves, so this is O(1) a removal. */
  private sweep(): void {
    this.namedCount = 0;
    for (const [locality, shelves] of this.named) {
      for (const [key, shelf] of shelves) if (shelf.size === 0) shelves.delete(key);
      if (shelves.size === 0) this.named.delete(locality);
      this.namedCount += shelves.size;
    }
    this.emptyCount = 0;
  }
}

function put<Item>(
  shelf: Backend<Item>,
  composition: number,
  item: Item,
  next: Placement<Item> | undefined,
): Placement<Item> {
  return { shelf, ticket: shelf.push(composition, item), next };
}
