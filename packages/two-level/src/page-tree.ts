import { isInside, lowestBit, Page, WIDTH } from "./page.js";
import { NONE, type SlotStore } from "./slot-store.js";

/** How far a search walks back through a ring before splitting it is the better buy. */
const MAX_STEPS = 6;

/**
 * Keeps slots in order: a burst trie, with pages as its nodes and rings as its leaves.
 *
 * A ring holds every task of its cell's compositions, and grows at either end for free. It is split into a
 * page of narrower rings only when a task belongs deep inside it. So tasks that arrive in order make no pages,
 * and a task is walked over by at most eleven splits, one a level, however long it waits.
 */
export class PageTree {
  private readonly slots: SlotStore<unknown>;
  /** No page but the root is ever empty. */
  private readonly root = Page.root();
  /** A page on the path to the first task. */
  private front = this.root;
  /** The page that the last `seek` ended in. The next one most often ends there too. */
  private recent = this.root;

  constructor(slots: SlotStore<unknown>) {
    this.slots = slots;
  }

  /** Links a new slot in behind the others of its composition. */
  insert(slot: number, composition: number): void {
    const digit = this.seek(composition);
    const page = this.recent;
    if (page.used & ~page.branches & (1 << digit)) {
      const last = page.cells[digit] as number;
      // A cell of scale 1 holds one composition, which spares a read that would miss the cache.
      if (page.level === 0 || this.slots.composition(last) <= composition) {
        this.slots.append(last, slot);
        page.cells[digit] = slot;
      } else this.insertInside(slot, composition, digit);
    } else this.startRing(slot, composition, digit);
  }

  /** The first slot. The tree must not be empty. */
  first(): number {
    const digit = this.frontDigit();
    return this.slots.next(this.front.cells[digit] as number);
  }

  /** Unlinks and returns the first slot. The tree must not be empty. */
  shift(): number {
    const digit = this.frontDigit();
    const { slots, front } = this;
    const last = front.cells[digit] as number;
    const first = slots.next(last);
    if (first === last) this.vacate(front, digit);
    else slots.close(last, slots.next(first));
    return first;
  }

  after(slot: number): number {
    const next = this.slots.next(slot);
    return this.slots.previous(next) !== NONE ? next : this.nextRing(this.slots.composition(slot));
  }

  unlink(slot: number): void {
    const slots = this.slots;
    const previous = slots.previous(slot);
    const next = slots.next(slot);
    if (previous !== NONE && slots.previous(next) !== NONE) {
      slots.link(previous, next);
      return;
    }
    const digit = this.seek(slots.composition(slot));
    const page = this.recent;
    if (next === slot) this.vacate(page, digit);
    else if (previous === NONE) slots.close(page.cells[digit] as number, next);
    else {
      slots.close(previous, next);
      page.cells[digit] = previous;
    }
  }

  /** The last slot of a composition, or `NONE`. */
  lastOf(composition: number): number {
    for (;;) {
      const digit = this.seek(composition);
      const page = this.recent;
      if (!(page.used & ~page.branches & (1 << digit))) return NONE;
      const last = page.cells[digit] as number;
      if (composition < this.slots.composition(this.slots.next(last))) return NONE;
      const slot = this.searchBack(last, composition);
      if (slot !== NONE) return this.slots.composition(slot) === composition ? slot : NONE;
      page.setBranch(digit, this.split(last));
    }
  }

  /** Finds the narrowest cell that covers a composition. Returns its digit, and leaves its page in `recent`. */
  private seek(composition: number): number {
    const page = this.recent;
    const digit = page.digitOf(composition);
    return isInside(digit) && !(page.branches & (1 << digit)) ? digit : this.descend(composition);
  }

  private descend(composition: number): number {
    let page = this.root;
    let digit = composition < 0 ? 0 : 1;
    while (page.branches & (1 << digit)) {
      const child = page.cells[digit] as Page;
      const inner = child.digitOf(composition);
      if (!isInside(inner)) break;
      page = child;
      digit = inner;
    }
    this.recent = page;
    return digit;
  }

  /** The cell of the first ring. Leaves its page in `front`. */
  private frontDigit(): number {
    let page = this.front;
    while (page.branches & page.used & -page.used) {
      page = this.front = page.cells[lowestBit(page.used)] as Page;
    }
    return lowestBit(page.used);
  }

  /** The first slot of the ring that follows a composition's ring. */
  private nextRing(composition: number): number {
    let digit = this.seek(composition);
    let page: Page | undefined = this.recent;
    while (!(page.used & (-2 << digit))) {
      page = page.parent;
      if (page === undefined) return NONE;
      digit = page.digitOf(composition);
    }
    digit = lowestBit(page.used & (-2 << digit));
    while (page.branches & (1 << digit)) {
      page = page.cells[digit] as Page;
      digit = lowestBit(page.used);
    }
    this.recent = page;
    return this.slots.next(page.cells[digit] as number);
  }

  /** For a cell that is free, or whose page is too narrow to cover the composition. */
  private startRing(slot: number, composition: number, digit: number): void {
    let page = this.recent;
    if (page.branches & (1 << digit)) {
      page = this.widen(page, digit, composition);
      digit = page.digitOf(composition);
    }
    this.slots.close(slot, slot);
    page.setRing(digit, slot);
    if (page !== this.front && this.front.digitOf(composition) < 0) this.front = page;
  }

  private widen(parent: Page, digit: number, composition: number): Page {
    const narrow = parent.cells[digit] as Page;
    const wide = Page.spanning(narrow.start, composition);
    wide.setBranch(wide.digitOf(narrow.start), narrow);
    parent.setBranch(digit, wide);
    return wide;
  }

  /** For a slot that belongs before its ring's last. */
  private insertInside(slot: number, composition: number, digit: number): void {
    const { slots, recent: page } = this;
    const last = page.cells[digit] as number;
    const first = slots.next(last);
    if (composition < slots.composition(first)) {
      slots.link(slot, first);
      slots.close(last, slot);
      return;
    }
    // Compositions this close together will fill a page, which then finds them with no search at all.
    const dense = slots.composition(last) - slots.composition(first) < WIDTH;
    const previous = dense ? NONE : this.searchBack(slots.previous(last), composition);
    if (previous !== NONE) {
      slots.link(slot, slots.next(previous));
      slots.link(previous, slot);
    } else {
      this.recent = this.split(last);
      page.setBranch(digit, this.recent);
      this.insert(slot, composition);
    }
  }

  /** The nearest slot that is no younger than a composition, which the ring has; `NONE` if it is too far. */
  private searchBack(from: number, composition: number): number {
    const slots = this.slots;
    for (let slot = from, steps = 0; steps < MAX_STEPS; slot = slots.previous(slot), steps++) {
      if (slots.composition(slot) <= composition) return slot;
    }
    return NONE;
  }

  /** Cuts a ring of several compositions into a page of rings. */
  private split(last: number): Page {
    const slots = this.slots;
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

  private vacate(page: Page, digit: number): void {
    page.used &= ~(1 << digit);
    if (page.used === 0 && page.parent !== undefined) this.drop(page, page.parent);
  }

  private drop(page: Page, parent: Page): void {
    if (this.front === page) this.front = parent;
    if (this.recent === page) this.recent = parent;
    const digit = parent.digitOf(page.start);
    parent.cells[digit] = NONE;
    parent.branches &= ~(1 << digit);
    this.vacate(parent, digit);
  }
}
