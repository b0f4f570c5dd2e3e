import type { Entry } from "./entry.js";
import type { Shelf } from "./shelf.js";
import type { Turn } from "./turns.js";
import { merge } from "./walk.js";

/**
 * The entries that pass a test and that `limit` takes in a row could reach. It tests on demand, and changes nothing.
 *
 * Those are the first `limit` that pass. With turns, they are the first `limit` of each of the first `limit`
 * compositions that have any.
 */
export function candidates<E extends Entry<unknown>>(
  shelves: Shelf<E>[],
  others: Iterable<E>,
  limit: number,
  passes: (entry: E) => boolean,
): E[] {
  const found: E[] = [];
  const finished = new Set<Turn>();
  let previous: E | undefined;
  let turns = 0;
  let inTurn = 0;
  for (const entry of merge([others, ...shelves.map((shelf) => shelf.walk(finished))])) {
    // A name that was given twice puts an entry on its shelf twice.
    if (entry === previous) continue;
    previous = entry;
    if (!passes(entry)) continue;
    const { turn } = entry;
    if (turn === undefined || turn !== found.at(-1)?.turn) {
      turns++;
      inTurn = 0;
    }
    found.push(entry);
    if (turns === limit) break;
    if (++inTurn === limit) finished.add(turn as Turn);
  }
  return found;
}
