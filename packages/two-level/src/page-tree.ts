import { Directory } from "./directory.js";
import { lowestBit, Page } from "./page.js";
import { searchRing, splitRing } from "./ring.js";
import { NONE, type SlotStore } from "./slot-store.js";

/** The root's two cells. */
const NEGATIVE = 0;
const NOT_NEGATIVE = 1;

/**
 * Keeps slots in order: a burst trie, with pages as its nodes and rings as its leaves.
 *
 * A ring holds every task of its cell's compositions, and grows at either end for free. It is split into a
 * page of narrower rings only when a task belongs deep inside it. So tasks that arrive in order make no pages,
 * and a task is walked over by at most eleven splits, one a level, however long it waits.
 */
export class PageTree {
  private readonly slots: SlotStore<unknown>;
  private readonly directory = new Directory();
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
    const { slots, root } = this;
    // While all tasks arrive in order, they are in this one ring.
    if (root.hasRing(NOT_NEGATIVE)) {
      const last = root.cells[NOT_NEGATIVE] as number;
      if (slots.composition(last) <= composition) {
        slots.append(last, slot);
        root.cells[NOT_NEGATIVE] = slot;
        return;
      }
    }
    this.insertInPage(slot, composition);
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

  /** The slot that follows in queue order, or `NONE`. */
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
    const slots = this.slots;
    for (;;) {
      const digit = this.seek(composition);
      if (!this.recent.hasRing(digit)) return NONE;
      const last = this.recent.cells[digit] as number;
      if (composition < slots.composition(slots.next(last))) return NONE;
      const slot = searchRing(slots, last, composition);
      if (slot !== NONE) return slots.composition(slot) === composition ? slot : NONE;
      this.split(digit);
    }
  }

  /** Tries the two pages that can be found without descending the tree. */
  private insertInPage(slot: number, composition: number): void {
    let page = this.directory.get(composition);
    let digit = composition & 31;
    if (page === undefined) {
      page = this.recent;
      digit = page.digitOf(composition);
      if (
        digit < 0 ||
        !page.hasRing(digit) ||
        composition < this.slots.composition(page.cells[digit] as number)
      ) {
        this.place(slot);
        return;
      }
    }
    if (page.hasRing(digit)) this.extend(page, digit, slot);
    else this.startRing(page, digit, slot);
  }

  /** Links a new slot in wherever it belongs. */
  private place(slot: number): void {
    const slots = this.slots;
    const composition = slots.composition(slot);
    for (;;) {
      const digit = this.descend(composition);
      const page = this.recent;
      if (page.hasBranch(digit)) {
        this.widen(digit, composition);
        continue;
      }
      if (!page.hasRing(digit)) {
        this.startRing(page, digit, slot);
        return;
      }
      const last = page.cells[digit] as number;
      const first = slots.next(last);
      if (composition < slots.composition(first)) {
        slots.link(slot, first);
        slots.close(last, slot);
        return;
      }
      const previous = searchRing(slots, last, composition);
      if (previous === last) {
        this.extend(page, digit, slot);
        return;
      }
      if (previous !== NONE) {
        slots.link(slot, slots.next(previous));
        slots.link(previous, slot);
        return;
      }
      this.split(digit);
    }
  }

  /** Finds the narrowest cell that covers a composition. Returns its digit, and leaves its page in `recent`. */
  private seek(composition: number): number {
    const page = this.directory.get(composition) ?? this.recent;
    const digit = page.digitOf(composition);
    if (digit < 0 || page.hasBranch(digit)) return this.descend(composition);
    this.recent = page;
    return digit;
  }

  /** As `seek`, with no shortcut. */
  private descend(composition: number): number {
    let page = this.root;
    let digit = composition < 0 ? NEGATIVE : NOT_NEGATIVE;
    while (page.hasBranch(digit)) {
      const child = page.cells[digit] as Page;
      const inner = child.digitOf(composition);
      if (inner < 0) break;
      if (child.isNarrowest) this.directory.remember(child);
      page = child;
      digit = inner;
    }
    this.recent = page;
    return digit;
  }

  /** The cell of the first ring. Leaves its page in `front`. */
  private frontDigit(): number {
    const { used, branches } = this.front;
    return used & -used & branches ? this.descendFront() : lowestBit(used);
  }

  private descendFront(): number {
    this.front = this.front.cells[lowestBit(this.front.used)] as Page;
    return this.frontDigit();
  }

  /** The first slot of the ring that follows a composition's ring, or `NONE`. */
  private nextRing(composition: number): number {
    let digit = this.seek(composition);
    let page: Page | undefined = this.recent;
    while (!(page.used & (-2 << digit))) {
      page = page.parent;
      if (page === undefined) return NONE;
      digit = page.digitOf(composition);
    }
    digit = lowestBit(page.used & (-2 << digit));
    while (page.hasBranch(digit)) {
      page = page.cells[digit] as Page;
      digit = lowestBit(page.used);
    }
    this.recent = page;
    return this.slots.next(page.cells[digit] as number);
  }

  private extend(page: Page, digit: number, slot: number): void {
    this.slots.append(page.cells[digit] as number, slot);
    page.cells[digit] = slot;
  }

  private startRing(page: Page, digit: number, slot: number): void {
    this.slots.close(slot, slot);
    page.setRing(digit, slot);
    if (this.front.offsetOf(this.slots.composition(slot)) < 0) this.front = page;
  }

  /** Turns a ring of `recent` into a page. */
  private split(digit: number): void {
    const page = splitRing(this.slots, this.recent.cells[digit] as number);
    this.recent.setBranch(digit, page);
    if (page.isNarrowest) this.directory.add(page);
  }

  /** Puts a page between `recent` and a child that is too narrow to cover a composition. */
  private widen(digit: number, composition: number): void {
    const narrow = this.recent.cells[digit] as Page;
    const wide = Page.spanning(narrow.start, composition);
    wide.setBranch(wide.digitOf(narrow.start), narrow);
    this.recent.setBranch(digit, wide);
  }

  private vacate(page: Page, digit: number): void {
    page.used &= ~(1 << digit);
    if (page.used === 0 && page.parent !== undefined) this.drop(page, page.parent);
  }

  private drop(page: Page, parent: Page): void {
    if (page.isNarrowest) this.directory.delete(page);
    if (this.front === page) this.front = parent;
    if (this.recent === page) this.recent = parent;
    const digit = parent.digitOf(page.start);
    parent.cells[digit] = NONE;
    parent.branches &= ~(1 << digit);
    this.vacate(parent, digit);
  }
}
