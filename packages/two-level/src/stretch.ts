import { NONE, type SlotList } from "./slot-list.js";

/** Up to one task in this many, at each end of a stretch, may count as an outlier. */
const OUTLIERS = 32;

/** Slots that follow one another in the list. */
export interface Stretch {
  readonly first: number;
  readonly last: number;
  readonly count: number;
  /** Whether a slot belongs to it, now or after any changes. */
  readonly includes: (slot: number) => boolean;
}

const isTask = (slot: number): boolean => slot !== NONE;

export function wholeList(list: SlotList<unknown>, count: number): Stretch {
  return { first: list.first(), last: list.last(), count, includes: isTask };
}

/** O(tasks in it). */
export function stretchEndingAt(
  list: SlotList<unknown>,
  last: number,
  includes: Stretch["includes"],
): Stretch {
  let first = last;
  let count = 1;
  for (; includes(list.previous(first)); count++) first = list.previous(first);
  return { first, last, count, includes };
}

/** The range of its compositions, less any that lie far from the rest. O(tasks in it). */
export function spread(
  list: SlotList<unknown>,
  { first, last, count }: Stretch,
): { oldest: number; span: number } {
  let [low, high] = [first, last];
  for (let skipped = 0; skipped < count / OUTLIERS && count > 2; skipped++) {
    low = list.next(low);
    high = list.previous(high);
  }
  const bulk = list.composition(high) - list.composition(low);
  const oldest = Math.max(list.composition(first), list.composition(low) - bulk);
  const youngest = Math.min(list.composition(last), list.composition(high) + bulk);
  return { oldest, span: youngest - oldest + 1 };
}
