import { type Cursor, merge } from "./cursor.js";
import { byOrder, type Entry, firstOf } from "./entry.js";
import { isSweepDue, type Shelf } from "./shelf.js";

/** One name, a list of them, or none. */
export type Names = string | readonly string[] | undefined;

/** Makes a shelf. A named one may be one of thousands, each with an entry or two. */
export type ShelfFactory<T> = (isNamed: boolean) => Shelf<T>;

/** The shelves of one locality, or of all together. */
class Section<T> {
  /** The entries that name no engine. */
  open: Shelf<T> | undefined = undefined;
  /** The entries that name any. */
  restricted: Shelf<T> | undefined = undefined;
  byEngine: Map<string, Shelf<T>> | undefined = undefined;

  /** Those of the restricted entries that suit an engine. */
  restrictedTo(engine: string | undefined): Shelf<T> | undefined {
    return engine === undefined ? this.restricted : this.byEngine?.get(engine);
  }

  /** Drops what has left, and says whether anything remains. */
  sweep(): boolean {
    this.byEngine?.forEach((shelf, engine, shelves) => {
      if (!shelf.sweep()) shelves.delete(engine);
    });
    const hasRestricted = this.restricted?.sweep() === true;
    return this.open?.sweep() === true || hasRestricted;
  }
}

/**
 * Entries indexed by engine and locality. An entry is on every shelf that a query could find it by, which is
 * (1 + engines) × (1 + localities) shelves. So a query reads the heads of two, however many entries it skips.
 */
export class Rack<T> {
  size = 0;
  private readonly everywhere = new Section<T>();
  private readonly byLocality = new Map<string, Section<T>>();
  /** Places on shelves: those of queued entries, and at most so many that were left since the last sweep. */
  private held = 0;
  private left = 0;
  /** The localities that the sweep under way has not reached. */
  private unswept: Iterator<[string, Section<T>]> | undefined = undefined;
  private readonly makeShelf: ShelfFactory<T>;

  constructor(makeShelf: ShelfFactory<T>) {
    this.makeShelf = makeShelf;
  }

  add(entry: Entry<T>, engines: readonly string[] | undefined, locality: Names): void {
    this.addTo(this.everywhere, entry, engines);
    if (typeof locality === "string") this.addTo(this.section(locality), entry, engines);
    else if (locality !== undefined)
      for (const name of locality) this.addTo(this.section(name), entry, engines);
    this.held += entry.shelves;
    this.size++;
  }

  /** The first entry that suits `engine`, in one locality or in all. */
  first(engine: string | undefined, locality: string | undefined): Entry<T> | undefined {
    const section = locality === undefined ? this.everywhere : this.byLocality.get(locality);
    if (section === undefined) return undefined;
    const open = section.open?.first();
    return section.restricted === undefined ? open : firstOf(open, section.restrictedTo(engine)?.first());
  }

  /** Walks the entries that `first` chooses from. */
  walk(
    engine: string | undefined,
    locality: string | undefined,
    finished?: ReadonlySet<unknown>,
  ): Cursor<Entry<T>> {
    const section = locality === undefined ? this.everywhere : this.byLocality.get(locality);
    const shelves = [section?.open, section?.restrictedTo(engine)].filter((shelf) => shelf !== undefined);
    return merge(
      shelves.map((shelf) => shelf.walk(finished)),
      byOrder,
    );
  }

  /** Notes that an entry has left. If it came from `first`, that shelf drops it without a sweep. */
  noteLeft(entry: Entry<T>, wasFirst: boolean): void {
    this.size--;
    this.held -= entry.shelves;
    this.left += wasFirst ? entry.shelves - 1 : entry.shelves;
    if (isSweepDue(this.left, this.held)) this.startSweep();
    if (this.unswept !== undefined) this.sweepSome(this.unswept, 4 * entry.shelves);
  }

  private addTo(section: Section<T>, entry: Entry<T>, engines: readonly string[] | undefined): void {
    entry.shelves++;
    if (engines === undefined) {
      section.open ??= this.makeShelf(section !== this.everywhere);
      section.open.add(entry);
    } else this.addRestricted(section, entry, engines);
  }

  private addRestricted(section: Section<T>, entry: Entry<T>, engines: readonly string[]): void {
    section.restricted ??= this.makeShelf(section !== this.everywhere);
    section.restricted.add(entry);
    section.byEngine ??= new Map();
    for (const engine of engines) {
      let shelf = section.byEngine.get(engine);
      if (shelf === undefined) {
        shelf = this.makeShelf(true);
        section.byEngine.set(engine, shelf);
      }
      shelf.add(entry);
    }
    entry.shelves += engines.length;
  }

  private section(locality: string): Section<T> {
    let section = this.byLocality.get(locality);
    if (section === undefined) {
      section = new Section();
      this.byLocality.set(locality, section);
    }
    return section;
  }

  private startSweep(): void {
    this.left = 0;
    this.everywhere.sweep();
    this.unswept ??= this.byLocality.entries();
  }

  /** Localities may be as many as entries, so each departure sweeps only a few, and none is held up for long. */
  private sweepSome(unswept: Iterator<[string, Section<T>]>, count: number): void {
    for (let swept = 0; swept < count; swept++) {
      const step = unswept.next();
      if (step.done) {
        this.unswept = undefined;
        return;
      }
      const [locality, section] = step.value;
      if (!section.sweep()) this.byLocality.delete(locality);
    }
  }
}

export function listOf(names: Names): readonly string[] {
  return typeof names === "string" ? [names] : (names ?? []);
}
