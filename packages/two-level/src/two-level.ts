import {
  type Backend,
  checkComposition,
  checkTask,
  checkTicket,
  type Ticket,
  WalkingBackend,
} from "@dispatchq/core";
import { BucketIndex } from "./bucket-index.js";
import { FIRST_SLOT, NONE, SlotList } from "./slot-list.js";
import { wholeList } from "./stretch.js";

interface SlotTicket {
  readonly issuer: object;
  readonly slot: number;
  readonly stamp: number;
}

/** Stands in, always empty, for the list of every queue that has not needed one yet. */
const NO_LIST = new SlotList<never>();

class TwoLevel<T> extends WalkingBackend<T, number> {
  size = 0;
  /** Also the newest task's stamp. */
  protected pushes = 0;
  /** Stands for the queue in its tickets, so that a ticket which is kept does not keep the queue. */
  private readonly id = {};
  /** A task that finds the queue empty waits here, and moves to the list only if it has to. */
  private lone: T | undefined = undefined;
  private loneComposition = 0;
  private list: SlotList<T> = NO_LIST;
  /** There is none until a task belongs deep inside the list, nor again once the queue has emptied. */
  private index: BucketIndex | undefined = undefined;
  /** The latest index, whose storage the next one can use. */
  private latestIndex: BucketIndex | undefined = undefined;
  /** Tasks up to this stamp were moved by compaction, so their tickets name the wrong slot. */
  private lastMoved = 0;
  /** Their slots by stamp, worked out when such a ticket first comes back. */
  private moved: Map<number, number> | undefined = undefined;

  /** Small enough for V8 to inline, which drops the ticket when the caller does not keep it. */
  push(composition: number, task: T): Ticket {
    checkComposition(composition);
    checkTask(task);
    const slot = this.size === 0 ? this.holdAlone(composition, task) : this.insert(composition, task);
    this.size++;
    return { issuer: this.id, slot, stamp: ++this.pushes } as Ticket;
  }

  peek(): T | undefined {
    return this.lone !== undefined ? this.lone : this.list.task(this.list.first());
  }

  shift(): T | undefined {
    if (this.lone !== undefined || this.size === 0) return this.takeLone();
    const task = this.list.shift();
    this.departed(1);
    return task;
  }

  remove(ticket: Ticket): boolean {
    checkTicket(ticket);
    const { issuer, slot, stamp } = ticket as SlotTicket;
    if (issuer !== this.id) return false;
    if (this.lone !== undefined) return stamp === this.pushes && this.takeLone() !== undefined;
    const current = stamp > this.lastMoved ? slot : this.movedSlot(stamp);
    if (!this.list.holds(current, stamp)) return false;
    this.extract(current);
    this.departed(1);
    return true;
  }

  removeComposition(composition: number): T[] {
    checkComposition(composition);
    if (this.size === 0) return [];
    if (this.lone !== undefined) return this.loneComposition === composition ? [this.takeLone() as T] : [];
    // A push finds the composition's end, so push a marker there, and take it out again with the tasks before it.
    const marker = this.insert(composition, undefined as T);
    const tasks: T[] = [];
    while (this.list.composition(this.list.previous(marker)) === composition) {
      tasks.push(this.extract(this.list.previous(marker)));
    }
    this.extract(marker);
    this.departed(tasks.length);
    return tasks.reverse();
  }

  clear(): void {
    this.size = 0;
    this.lone = undefined;
    this.useList(NO_LIST);
  }

  rewrite(replace: (task: T, composition: number) => T): void {
    for (let slot = this.first(); slot !== undefined; slot = this.after(slot)) {
      this.list.replace(slot, replace(this.list.task(slot), this.list.composition(slot)));
    }
  }

  protected first(): number | undefined {
    if (this.lone !== undefined) this.startList();
    return this.after(NONE);
  }

  protected after(slot: number): number | undefined {
    const next = this.list.next(slot);
    return next === NONE ? undefined : next;
  }

  protected taskAt(slot: number): T {
    return this.list.task(slot);
  }

  protected removeAll(slots: number[]): void {
    for (const slot of slots) this.extract(slot);
    this.departed(slots.length);
  }

  /** Returns the slot that the task will have, if it ever moves to the list. */
  private holdAlone(composition: number, task: T): number {
    this.lone = task;
    this.loneComposition = composition;
    return FIRST_SLOT;
  }

  private takeLone(): T | undefined {
    const task = this.lone;
    this.lone = undefined;
    this.size = 0;
    return task;
  }

  /** Moves the lone task to the list. */
  private startList(): void {
    if (this.list === NO_LIST) this.list = new SlotList();
    this.list.rewind();
    this.list.fill(this.list.allocate(), NONE, this.loneComposition, this.pushes, this.lone as T);
    this.lone = undefined;
    this.index = undefined;
  }

  private insert(composition: number, task: T): number {
    if (this.lone !== undefined) this.startList();
    const { list, index } = this;
    const slot = list.allocate();
    const previous =
      (index === undefined ? list.guess(slot, composition) : index.place(slot, composition)) ??
      (this.reindex().place(slot, composition) as number);
    // `| 0` tells V8 that this is an integer, which it would otherwise convert through a double.
    list.fill(slot, previous | 0, composition, this.pushes + 1, task);
    return slot;
  }

  private reindex(): BucketIndex {
    this.index = new BucketIndex(this.list, wholeList(this.list, this.size), this.latestIndex);
    this.latestIndex = this.index;
    return this.index;
  }

  private extract(slot: number): T {
    this.index?.forget(slot);
    return this.list.remove(slot);
  }

  /** Ends an operation that freed slots. No slot number may be used after it. */
  private departed(count: number): void {
    this.size -= count;
    if (this.size < this.list.sparseBelow) this.useList(this.list.compacted(this.size));
  }

  private useList(list: SlotList<T>): void {
    this.list = list;
    this.index = undefined;
    this.latestIndex = undefined;
    this.lastMoved = this.pushes;
    this.moved = undefined;
  }

  private movedSlot(stamp: number): number {
    if (this.moved === undefined) {
      this.moved = new Map();
      for (let slot = this.first(); slot !== undefined; slot = this.after(slot)) {
        if (this.list.stamp(slot) <= this.lastMoved) this.moved.set(this.list.stamp(slot), slot);
      }
    }
    return this.moved.get(stamp) ?? NONE;
  }
}

/**
 * The tasks in one sorted list, under an index of their compositions. The default backend.
 *
 * peek and shift are O(1). So are push and remove, amortised, unless the compositions are very unevenly spread: then
 * they are O(log n). take is O(tasks skipped) and removeComposition O(tasks removed). Choose it unless `ladder` suits better.
 */
export function twoLevel<T>(): Backend<T> {
  return new TwoLevel<T>();
}
