import {
  type Backend,
  checkComposition,
  checkTask,
  checkTicket,
  type Ticket,
  WalkingBackend,
} from "@dispatchq/core";
import { PageTree } from "./page-tree.js";
import { NONE, SlotStore } from "./slot-store.js";

interface SlotTicket {
  readonly issuer: object;
  readonly slot: number;
  readonly stamp: number;
}

class TwoLevel<T> extends WalkingBackend<T, number> {
  size = 0;
  /** Also the newest task's stamp. */
  protected pushes = 0;
  /** Stands for the queue in its tickets, so that a ticket which is kept does not keep the queue. */
  private readonly id = {};
  private slots = new SlotStore<T>();
  private tree = new PageTree(this.slots);
  /** Tasks up to this stamp were moved by compaction, so their tickets name the wrong slot. */
  private lastMoved = 0;
  /** Their slots by stamp, worked out when such a ticket first comes back. */
  private moved: Map<number, number> | undefined = undefined;

  /** Small enough for V8 to inline, which drops the ticket when the caller does not keep it. */
  push(composition: number, task: T): Ticket {
    return { issuer: this.id, slot: this.add(composition, task), stamp: this.pushes } as Ticket;
  }

  peek(): T | undefined {
    return this.size === 0 ? undefined : this.slots.task(this.tree.first());
  }

  shift(): T | undefined {
    if (this.size === 0) return undefined;
    const task = this.slots.release(this.tree.shift());
    this.departed(1);
    return task;
  }

  remove(ticket: Ticket): boolean {
    checkTicket(ticket);
    const { issuer, slot, stamp } = ticket as SlotTicket;
    if (issuer !== this.id) return false;
    const current = stamp > this.lastMoved ? slot : this.movedSlot(stamp);
    if (!this.slots.holds(current, stamp)) return false;
    this.extract(current);
    this.departed(1);
    return true;
  }

  removeComposition(composition: number): T[] {
    checkComposition(composition);
    const slots = this.slots;
    const tasks: T[] = [];
    for (
      let slot = this.tree.lastOf(composition);
      slot !== NONE && slots.composition(slot) === composition;
    ) {
      const previous = slots.previous(slot);
      tasks.push(this.extract(slot));
      slot = previous;
    }
    this.departed(tasks.length);
    return tasks.reverse();
  }

  clear(): void {
    this.size = 0;
    this.compact();
  }

  rewrite(replace: (task: T, composition: number) => T): void {
    const slots = this.slots;
    for (let slot = this.first(); slot !== undefined; slot = this.after(slot)) {
      slots.replace(slot, replace(slots.task(slot), slots.composition(slot)));
    }
  }

  protected first(): number | undefined {
    return this.size === 0 ? undefined : this.tree.first();
  }

  protected after(slot: number): number | undefined {
    const next = this.tree.after(slot);
    return next === NONE ? undefined : next;
  }

  protected taskAt(slot: number): T {
    return this.slots.task(slot);
  }

  protected removeAll(slots: number[]): void {
    for (const slot of slots) this.extract(slot);
    this.departed(slots.length);
  }

  private add(composition: number, task: T): number {
    checkComposition(composition);
    checkTask(task);
    const slot = this.slots.add(composition, ++this.pushes, task);
    this.tree.insert(slot, composition);
    this.size++;
    return slot;
  }

  private extract(slot: number): T {
    this.tree.unlink(slot);
    return this.slots.release(slot);
  }

  /** Ends an operation that freed slots. No slot number may be used after it. */
  private departed(count: number): void {
    this.size -= count;
    if (this.size < this.slots.sparseBelow) this.compact();
  }

  private compact(): void {
    const old = this.slots;
    const slots = old.successor(this.size);
    const tree = new PageTree(slots);
    for (let slot = this.first(); slot !== undefined; slot = this.after(slot)) {
      const composition = old.composition(slot);
      tree.insert(slots.add(composition, old.stamp(slot), old.task(slot)), composition);
    }
    this.slots = slots;
    this.tree = tree;
    this.lastMoved = this.pushes;
    this.moved = undefined;
  }

  private movedSlot(stamp: number): number {
    if (this.moved === undefined) {
      const slots = this.slots;
      this.moved = new Map();
      for (let slot = 1; slot < slots.extent; slot++) {
        if (slots.stamp(slot) <= this.lastMoved) this.moved.set(slots.stamp(slot), slot);
      }
    }
    return this.moved.get(stamp) ?? NONE;
  }
}

/**
 * Compositions on top, in a tree of 32-way pages, and a queue of tasks under each. The default backend.
 *
 * push, shift and remove are O(1), amortised: the tree has at most eleven levels, and usually under four.
 * take is O(tasks skipped) and removeComposition O(tasks removed). Choose it unless you need snapshots.
 */
export function twoLevel<T>(): Backend<T> {
  return new TwoLevel<T>();
}
