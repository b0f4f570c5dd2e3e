import {
  type Backend,
  checkComposition,
  checkTask,
  checkTicket,
  type Ticket,
  WalkingBackend,
} from "@dispatchq/core";
import { CompositionTrie } from "./composition-trie.js";
import { NONE, SlotStore } from "./slot-store.js";

const KEPT_SLOTS = 16_384;
const SPARSE = 16;

interface SlotTicket {
  readonly queue: object;
  readonly slot: number;
  readonly stamp: number;
}

class TwoLevel<T> extends WalkingBackend<T, number> {
  size = 0;
  protected pushes = 0;
  private slots = new SlotStore<T>();
  private rings = new CompositionTrie(this.slots);
  private lastMovedStamp = 0;
  private moved: Map<number, number> | undefined = undefined;

  push(composition: number, task: T): Ticket {
    return { queue: this, slot: this.add(composition, task), stamp: this.pushes } as Ticket;
  }

  private add(composition: number, task: T): number {
    checkComposition(composition);
    checkTask(task);
    const slots = this.slots;
    const slot = slots.add(composition, ++this.pushes, task);
    slots.append(this.rings.swap(composition, slot), slot);
    this.size++;
    return slot;
  }

  peek(): T | undefined {
    return this.size === 0 ? undefined : this.slots.task(this.slots.next(this.rings.first()));
  }

  shift(): T | undefined {
    if (this.size === 0) return undefined;
    const { slots, rings } = this;
    const last = rings.first();
    const first = slots.next(last);
    if (first === last) rings.deleteFirst();
    else slots.skipFirst(last, first);
    const task = slots.release(first);
    this.departed(1);
    return task;
  }

  remove(ticket: Ticket): boolean {
    checkTicket(ticket);
    const slot = this.find(ticket as SlotTicket);
    if (slot === NONE) return false;
    this.unlink(slot);
    this.departed(1);
    return true;
  }

  removeComposition(composition: number): T[] {
    checkComposition(composition);
    const { slots, rings } = this;
    const tasks: T[] = [];
    const last = rings.get(composition);
    if (last === NONE) return tasks;
    rings.delete(composition);
    for (let slot = slots.next(last); slot !== last; ) {
      const next = slots.next(slot);
      tasks.push(slots.release(slot));
      slot = next;
    }
    tasks.push(slots.release(last));
    this.departed(tasks.length);
    return tasks;
  }

  clear(): void {
    this.size = 0;
    this.compact();
  }

  protected first(): number | undefined {
    return this.size === 0 ? undefined : this.slots.next(this.rings.first());
  }

  protected after(slot: number): number | undefined {
    const slots = this.slots;
    const next = slots.next(slot);
    if (slots.stamp(next) > slots.stamp(slot)) return next;
    const last = this.rings.after(slots.composition(slot));
    return last === NONE ? undefined : slots.next(last);
  }

  protected taskAt(slot: number): T {
    return this.slots.task(slot);
  }

  protected removeAll(slots: number[]): void {
    for (const slot of slots) this.unlink(slot);
    this.departed(slots.length);
  }

  private find({ queue, slot, stamp }: SlotTicket): number {
    if (queue !== this) return NONE;
    const slots = this.slots;
    if (stamp <= this.lastMovedStamp) {
      if (this.moved === undefined) {
        this.moved = new Map();
        for (let s = 1; s < slots.extent; s++)
          if (slots.stamp(s) <= this.lastMovedStamp) this.moved.set(slots.stamp(s), s);
      }
      slot = this.moved.get(stamp) ?? NONE;
    }
    return slots.holds(slot, stamp) ? slot : NONE;
  }

  private unlink(slot: number): void {
    const { slots, rings } = this;
    const composition = slots.composition(slot);
    const last = rings.get(composition);
    if (slots.next(last) !== slot) {
      slots.skip(slot);
      if (slot === last) rings.swap(composition, slots.previous(slot));
    } else if (slot === last) rings.delete(composition);
    else slots.skipFirst(last, slot);
    slots.release(slot);
  }

  private departed(count: number): void {
    this.size -= count;
    const extent = this.slots.extent;
    if (extent > KEPT_SLOTS && this.size * SPARSE < extent) this.compact();
  }

  private compact(): void {
    const slots = new SlotStore<T>(this.size + 4);
    const rings = new CompositionTrie(slots);
    for (let old = this.first(); old !== undefined; old = this.after(old)) {
      const composition = this.slots.composition(old);
      const slot = slots.add(composition, this.slots.stamp(old), this.slots.task(old));
      slots.append(rings.swap(composition, slot), slot);
    }
    this.slots = slots;
    this.rings = rings;
    this.lastMovedStamp = this.pushes;
    this.moved = undefined;
  }
}

export function twoLevel<T>(): Backend<T> {
  return new TwoLevel<T>();
}
