import type { Backend } from "@dispatchq/core";
import { byRank, type Entry } from "./entry.js";

type Shelf<T> = Backend<Entry<T>>;

/** An entry, and the shelf that it is read from. */
interface Found<T> {
  readonly entry: Entry<T>;
  readonly shelf: Shelf<T>;
}

/**
 * Takes from shelves what `limit` takes with a test would, in one pass. `local` has the preferred entries.
 * Nothing changes until the test has had its last word, so an error from it loses no task and counts no skip.
 */
export function takePassing<T>(
  limit: number,
  suitable: Shelf<T>[],
  local: Shelf<T>[],
  maxSkips: number,
  passes: (entry: Entry<T>) => boolean,
): Entry<T>[] {
  if (suitable.length === 1 && local.length === 0) return suitable[0].takeMany(limit, passes);
  const chosen = new Map<Entry<T>, Shelf<T>>();
  const skips = new Map<Entry<T>, number>();
  const available = (entry: Entry<T>): boolean => !chosen.has(entry) && passes(entry);
  const suitables = scan(suitable, available);
  const locals = scan(local, available);
  let first: Found<T> | undefined;
  while (chosen.size < limit) {
    first ??= suitables.next().value;
    if (first === undefined) break;
    const skipped = skips.get(first.entry) ?? first.entry.skips;
    const found: Found<T> = (skipped < maxSkips && locals.next().value) || first;
    chosen.set(found.entry, found.shelf);
    if (found.entry === first.entry) first = undefined;
    else skips.set(first.entry, skipped + 1);
  }

  for (const [entry, skipped] of skips) entry.skips = skipped;
  const counts = new Map<Shelf<T>, number>();
  for (const shelf of chosen.values()) counts.set(shelf, (counts.get(shelf) ?? 0) + 1);
  for (const [shelf, count] of counts) shelf.takeMany(count, (entry) => chosen.get(entry) === shelf);
  return [...chosen.keys()];
}

/** The entries that pass a test, from shelves that are not empty, merged into order. It tests on demand. */
function* scan<T>(shelves: Shelf<T>[], passes: (entry: Entry<T>) => boolean): Generator<Found<T>, undefined> {
  const readers = shelves.map((shelf) => {
    const iterator = shelf[Symbol.iterator]();
    return { shelf, iterator, entry: iterator.next().value as Entry<T> };
  });
  while (readers.length > 0) {
    let first = readers[0];
    for (let index = 1; index < readers.length; index++) {
      if (byRank(readers[index].entry, first.entry) < 0) first = readers[index];
    }
    if (passes(first.entry)) yield { entry: first.entry, shelf: first.shelf };
    const step = first.iterator.next();
    if (step.done) readers.splice(readers.indexOf(first), 1);
    else first.entry = step.value;
  }
  return undefined;
}
