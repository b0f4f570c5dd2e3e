import { Page } from "./page.js";
import { NONE, type SlotStore } from "./slot-store.js";

/** How far a search walks back through a ring before splitting the ring is the better buy. */
const MAX_STEPS = 6;
/** Compositions this close together will fill a narrowest page, which finds them with no search at all. */
const DENSE = 32;

/**
 * The last slot of a ring that is no younger than a composition, or `NONE` if the ring should be split to find
 * it. The ring's first slot must be no younger either. O(1).
 */
export function searchRing(slots: SlotStore<unknown>, last: number, composition: number): number {
  const youngest = slots.composition(last);
  if (youngest <= composition) return last;
  if (youngest - slots.composition(slots.next(last)) < DENSE) return NONE;
  for (let slot = slots.previous(last), steps = 0; steps < MAX_STEPS; slot = slots.previous(slot), steps++) {
    if (slots.composition(slot) <= composition) return slot;
  }
  return NONE;
}

/** Cuts a ring of several compositions into a page of rings. O(tasks in it). */
export function splitRing(slots: SlotStore<unknown>, last: number): Page {
  let first = slots.next(last);
  const page = Page.spanning(slots.composition(first), slots.composition(last));
  const lastDigit = page.digitOf(slots.composition(last));
  let digit = page.digitOf(slots.composition(first));
  for (let slot = first; digit !== lastDigit; ) {
    const next = slots.next(slot);
    const nextDigit = page.digitOf(slots.composition(next));
    if (nextDigit !== digit) {
      slots.close(slot, first);
      page.setRing(digit, slot);
      first = next;
      digit = nextDigit;
    }
    slot = next;
  }
  slots.close(last, first);
  page.setRing(digit, last);
  return page;
}
