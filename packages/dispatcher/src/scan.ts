import type { Backend } from "@dispatchq/core";
import type { Ledger } from "./ledger.js";

/** A task that a query found, and the shelf that it was found on. */
export interface Found {
  readonly serial: number;
  readonly shelf: Backend<number>;
}

interface Reader {
  readonly shelf: Backend<number>;
  readonly iterator: Iterator<number>;
  serial: number | undefined;
}

/** The first task on any of some shelves, none of which is empty. */
export function firstOf(shelves: Backend<number>[], ledger: Ledger<unknown>): Found | undefined {
  let first: Found | undefined;
  for (const shelf of shelves) {
    const serial = shelf.peek() as number;
    if (first === undefined || ledger.compare(serial, first.serial) < 0) first = { serial, shelf };
  }
  return first;
}

/** The tasks that pass a test, from several shelves, merged into order. It tests no more than is asked for. */
export function* scan(
  shelves: Backend<number>[],
  ledger: Ledger<unknown>,
  passes: (serial: number) => boolean,
): Generator<Found, undefined> {
  const readers = shelves.map((shelf): Reader => {
    const iterator = shelf[Symbol.iterator]();
    return { shelf, iterator, serial: iterator.next().value };
  });
  while (readers.length > 0) {
    let first = readers[0];
    for (let i = 1; i < readers.length; i++) {
      if (ledger.compare(readers[i].serial as number, first.serial as number) < 0) first = readers[i];
    }
    const serial = first.serial as number;
    if (passes(serial)) yield { serial, shelf: first.shelf };
    const step = first.iterator.next();
    if (step.done) readers.splice(readers.indexOf(first), 1);
    else first.serial = step.value;
  }
  return undefined;
}

/** Takes serials off the shelves that they were found on, in one pass a shelf, and returns them. */
export function takeFound(found: Map<number, Backend<number>>): number[] {
  const counts = new Map<Backend<number>, number>();
  for (const shelf of found.values()) counts.set(shelf, (counts.get(shelf) ?? 0) + 1);
  for (const [shelf, count] of counts) shelf.takeMany(count, (serial) => found.get(serial) === shelf);
  return [...found.keys()];
}
