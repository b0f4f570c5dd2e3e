/** No slot. Slot 0 is never handed out. */
export const NONE = 0;

/** Typed arrays of up to 64 bytes live on the heap, where they are far cheaper to make. */
const FIRST_CAPACITY = 4;
const SECOND_CAPACITY = 128;
/** Slow enough that a store which has only just grown holds a task, and its share of a page, in 64 bytes. */
const GROWTH = 1.6;
const LONG_STEP = 8;
/** Up to here a store always grows in long steps. */
const SMALL_CAPACITY = 1024;
/** A store of up to this many slots, about 1 MB, is kept when it drains, so ordinary bursts allocate nothing. */
const KEPT_CAPACITY = 32_768;
/** A larger one is sparse once fewer than one slot in this many is in use. */
const SPARSE = 32;

/**
 * Queued tasks in numbered slots, so that a task costs 32 bytes and no object.
 *
 * Slots are linked into *rings*, each sorted by composition and then by arrival. A ring is known by its last
 * slot, whose `next` is the first, so one number reaches both ends. The first slot's `previous` is `NONE`.
 * All operations are O(1), amortised.
 */
export class SlotStore<T> {
  /** One more than the highest slot ever used. */
  extent = 1;
  /** With fewer tasks than this, it wastes enough memory to be worth replacing. */
  sparseBelow = 0;
  /** `undefined` marks a free slot. */
  private readonly tasks: (T | undefined)[] = [undefined, undefined, undefined, undefined];
  /** Two numbers a slot: its composition, and a stamp that no other task of the queue ever has. */
  private keys = new Float64Array(2 * FIRST_CAPACITY);
  /** A free slot's next is the next free slot. */
  private nexts = new Int32Array(FIRST_CAPACITY);
  private previouses = new Int32Array(FIRST_CAPACITY);
  private free = NONE;
  /** The capacity that the queue has needed before. Bursts recur, so it grows back there in a few long steps. */
  private peak = SMALL_CAPACITY;

  /** An empty store to take this one's place, with room for so many tasks. */
  successor(size: number): SlotStore<T> {
    const store = new SlotStore<T>();
    store.peak = Math.max(this.peak, this.nexts.length);
    if (size >= FIRST_CAPACITY) store.resize(size + 1);
    return store;
  }

  task(slot: number): T {
    return this.tasks[slot] as T;
  }

  composition(slot: number): number {
    return this.keys[2 * slot];
  }

  stamp(slot: number): number {
    return this.keys[2 * slot + 1];
  }

  next(slot: number): number {
    return this.nexts[slot];
  }

  previous(slot: number): number {
    return this.previouses[slot];
  }

  holds(slot: number, stamp: number): boolean {
    return this.tasks[slot] !== undefined && this.stamp(slot) === stamp;
  }

  /** Stores a task in a slot that is in no ring yet. */
  add(composition: number, stamp: number, task: T): number {
    let slot = this.free;
    if (slot === NONE) slot = this.extend();
    else this.free = this.nexts[slot];
    this.tasks[slot] = task;
    const keys = this.keys;
    keys[2 * slot] = composition;
    keys[2 * slot + 1] = stamp;
    return slot;
  }

  replace(slot: number, task: T): void {
    this.tasks[slot] = task;
  }

  /** Frees a slot that its ring no longer reaches, and returns its task. */
  release(slot: number): T {
    const tasks = this.tasks;
    const task = tasks[slot] as T;
    tasks[slot] = undefined;
    this.nexts[slot] = this.free;
    this.free = slot;
    return task;
  }

  /** Makes `next` follow `slot` within a ring. */
  link(slot: number, next: number): void {
    this.nexts[slot] = next;
    this.previouses[next] = slot;
  }

  /** Makes these the ends of a ring. */
  close(last: number, first: number): void {
    this.nexts[last] = first;
    this.previouses[first] = NONE;
  }

  /** Makes `slot` the last of the ring that ended at `last`. */
  append(last: number, slot: number): void {
    const nexts = this.nexts;
    nexts[slot] = nexts[last];
    nexts[last] = slot;
    this.previouses[slot] = last;
  }

  private extend(): number {
    if (this.extent === this.nexts.length) this.grow();
    return this.extent++;
  }

  private grow(): void {
    const longStep = Math.min(this.extent * LONG_STEP, this.peak);
    this.resize(Math.max(Math.ceil(this.extent * GROWTH), longStep, SECOND_CAPACITY));
  }

  private resize(capacity: number): void {
    const { keys, nexts, previouses } = this;
    const buffer = new ArrayBuffer(24 * capacity);
    this.keys = new Float64Array(buffer, 0, 2 * capacity);
    this.nexts = new Int32Array(buffer, 16 * capacity, capacity);
    this.previouses = new Int32Array(buffer, 20 * capacity, capacity);
    this.keys.set(keys);
    this.nexts.set(nexts);
    this.previouses.set(previouses);
    this.tasks.length = capacity;
    if (capacity > KEPT_CAPACITY) this.sparseBelow = Math.ceil(capacity / SPARSE);
  }
}
