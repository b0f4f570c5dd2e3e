import { region } from "./slab.js";

/** The slot that closes the list into a circle. It never holds a task. */
const END = 0;
/** How far a search walks before an index is the better buy. */
const MAX_STEPS = 8;

/** Typed arrays of up to 64 bytes live on the heap, where they are far cheaper to make. */
const FIRST_CAPACITY = 4;
/** Slow enough that a list which has only just grown holds a task, and its share of an index, in 64 bytes. */
const GROWTH = 1.5;
const LONG_STEP = 8;
/** Up to here a list always grows in long steps. */
const SMALL_CAPACITY = 1024;
/** A list of up to this many slots, about 1 MB, is kept when it drains, so ordinary bursts allocate nothing. */
const KEPT_CAPACITY = 32_768;
/** A larger one is sparse once fewer than one slot in this many is in use. */
const SPARSE = 32;

/** No slot: what comes before the first task, and after the last. */
export const NONE = END;
/** The slot that an empty list hands out first. */
export const FIRST_SLOT = 2;

/**
 * A doubly linked list of tasks in queue order, kept in arrays so that a task costs 32 bytes and no object.
 *
 * A *slot* names one task. It is an even number: the position of the task's pair of numbers in each typed array.
 * All operations are O(1), amortised.
 */
export class SlotList<T> {
  /** With fewer tasks than this, it wastes enough memory to be worth replacing. */
  sparseBelow = 0;
  /** `undefined` marks a free slot. */
  private readonly tasks: (T | undefined)[] = [undefined, undefined, undefined, undefined];
  /** A slot's composition, and a stamp that no other task of the queue ever has. */
  private keys = new Float64Array(2 * FIRST_CAPACITY);
  /** A slot's next and previous. The first slot's previous is not kept up. A free slot's next is the next free slot. */
  private links = new Int32Array(2 * FIRST_CAPACITY);
  /** The slot of the last task that arrived out of order. */
  private latecomer = END;
  private free = END;
  /** This slot and all higher ones are free too. */
  private unused = FIRST_SLOT;
  /** The capacity that the queue has needed before. Bursts recur, so it grows back there in a few long steps. */
  private peak = SMALL_CAPACITY;

  constructor() {
    this.keys[END] = Infinity;
  }

  first(): number {
    return this.links[END];
  }

  /** The list must not be empty. */
  last(): number {
    return this.links[END | 1];
  }

  next(slot: number): number {
    return this.links[slot];
  }

  previous(slot: number): number {
    return slot === this.first() ? END : this.links[slot | 1];
  }

  task(slot: number): T {
    return this.tasks[slot >> 1] as T;
  }

  /** `Infinity` for a slot whose task has left, and for `NONE`. */
  composition(slot: number): number {
    return this.keys[slot];
  }

  stamp(slot: number): number {
    return this.keys[slot | 1];
  }

  holds(slot: number, stamp: number): boolean {
    return this.task(slot) !== undefined && this.stamp(slot) === stamp;
  }

  /** As `search`, for a new slot, in the likely places: the back, the front, behind the last latecomer, near the back. */
  guess(slot: number, composition: number): number | undefined {
    const last = this.last();
    return this.composition(last) <= composition ? last : this.guessForLatecomer(slot, composition);
  }

  /** Walks back to the last slot that is no younger than a composition. Gives up after a few steps. */
  search(from: number, composition: number): number | undefined {
    for (let slot = from, steps = 0; steps <= MAX_STEPS; slot = this.previous(slot), steps++) {
      if (slot === END || this.composition(slot) <= composition) return slot;
    }
    return undefined;
  }

  /** Hands out a free slot, for `fill`. */
  allocate(): number {
    const slot = this.free;
    if (slot === END) return this.extend();
    this.free = this.links[slot];
    return slot;
  }

  /** Puts a task in a new slot, and links that in behind `previous`. */
  fill(slot: number, previous: number, composition: number, stamp: number, task: T): void {
    const { keys, links } = this;
    const next = links[previous];
    links[previous] = slot;
    links[slot] = next;
    links[slot | 1] = previous;
    links[next | 1] = slot;
    keys[slot] = composition;
    keys[slot | 1] = stamp;
    this.tasks[slot >> 1] = task;
  }

  replace(slot: number, task: T): void {
    this.tasks[slot >> 1] = task;
  }

  /** Takes the first task. The list must not be empty. */
  shift(): T {
    const links = this.links;
    const slot = links[END];
    links[END] = links[slot];
    return this.release(slot);
  }

  remove(slot: number): T {
    const previous = this.previous(slot);
    const next = this.next(slot);
    this.links[previous] = next;
    this.links[next | 1] = previous;
    return this.release(slot);
  }

  /** Makes an empty list hand out its slots in order again. */
  rewind(): void {
    this.free = END;
    this.unused = FIRST_SLOT;
  }

  /** A copy with no spare slots, given the number of tasks. Their stamps stay, and their slots change. O(n). */
  compacted(size: number): SlotList<T> {
    const copy = new SlotList<T>();
    copy.peak = Math.max(this.peak, this.tasks.length);
    if (size >= FIRST_CAPACITY) copy.resize(size + 1);
    for (let slot = this.first(); slot !== END; slot = this.next(slot)) {
      copy.fill(copy.allocate(), copy.last(), this.composition(slot), this.stamp(slot), this.task(slot));
    }
    return copy;
  }

  private guessForLatecomer(slot: number, composition: number): number | undefined {
    const earlier = this.latecomer;
    this.latecomer = slot;
    if (composition < this.composition(this.first())) return END;
    const follows =
      this.composition(earlier) <= composition && composition < this.composition(this.next(earlier));
    return follows ? earlier : this.search(this.last(), composition);
  }

  private release(slot: number): T {
    const tasks = this.tasks;
    const task = tasks[slot >> 1] as T;
    tasks[slot >> 1] = undefined;
    this.keys[slot] = Infinity;
    this.links[slot] = this.free;
    this.free = slot;
    return task;
  }

  private extend(): number {
    const slot = this.unused;
    if (slot === this.links.length) this.grow();
    this.unused = slot + 2;
    return slot;
  }

  private grow(): void {
    const capacity = this.tasks.length;
    this.resize(Math.max(Math.ceil(capacity * GROWTH), Math.min(capacity * LONG_STEP, this.peak)));
  }

  private resize(capacity: number): void {
    const { keys, links } = this;
    const { buffer, start } = region(24 * capacity);
    this.keys = new Float64Array(buffer, start, 2 * capacity);
    this.links = new Int32Array(buffer, start + 16 * capacity, 2 * capacity);
    this.keys.set(keys);
    this.links.set(links);
    this.tasks.length = capacity;
    if (capacity > KEPT_CAPACITY) this.sparseBelow = Math.ceil(capacity / SPARSE);
  }
}
