/** No slot. Slot 0 is never handed out, so zeroed memory reads as "none". */
export const NONE = 0;

/** Typed arrays of up to 64 bytes live on the heap, where they are ten times cheaper to make. */
const FIRST_CAPACITY = 4;

/**
 * Queued tasks in numbered slots, so that a task costs 32 bytes and no object.
 *
 * The tasks of one composition form a ring, in order of arrival. A ring is known by its last slot, whose
 * `next` is the first, so one number reaches both ends. `previous` is kept for every slot but the first.
 */
export class SlotStore<T> {
  /** `undefined` marks a free slot. */
  private readonly tasks: (T | undefined)[] = [undefined];
  /** Two numbers a slot: next and previous. A free slot's next is the next free slot. */
  private links: Int32Array;
  /** Two numbers a slot: composition and stamp. Stamps rise with arrival and are never reused. */
  private keys: Float64Array;
  private free = NONE;

  constructor(capacity = FIRST_CAPACITY) {
    this.links = new Int32Array(2 * capacity);
    this.keys = new Float64Array(2 * capacity);
  }

  /** One more than the highest slot ever used. */
  get extent(): number {
    return this.tasks.length;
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
    return this.links[2 * slot];
  }

  previous(slot: number): number {
    return this.links[2 * slot + 1];
  }

  holds(slot: number, stamp: number): boolean {
    return this.tasks[slot] !== undefined && this.stamp(slot) === stamp;
  }

  /** Stores a task in a slot that is in no ring yet. */
  add(composition: number, stamp: number, task: T): number {
    let slot = this.free;
    if (slot !== NONE) {
      this.free = this.links[2 * slot];
      this.tasks[slot] = task;
    } else {
      slot = this.tasks.push(task) - 1;
      if (2 * slot === this.links.length) this.grow();
    }
    const keys = this.keys;
    keys[2 * slot] = composition;
    keys[2 * slot + 1] = stamp;
    return slot;
  }

  /** Makes a slot the last of the ring that ended at `last`, or of a new ring if that is `NONE`. */
  append(last: number, slot: number): void {
    const links = this.links;
    if (last === NONE) {
      links[2 * slot] = slot;
    } else {
      links[2 * slot] = links[2 * last];
      links[2 * slot + 1] = last;
      links[2 * last] = slot;
    }
  }

  /** Closes a ring over its first slot. */
  skipFirst(last: number, first: number): void {
    this.links[2 * last] = this.links[2 * first];
  }

  /** Closes a ring over any slot but its first. */
  skip(slot: number): void {
    const next = this.next(slot);
    const previous = this.previous(slot);
    this.links[2 * previous] = next;
    this.links[2 * next + 1] = previous;
  }

  /** Frees a slot that its ring no longer reaches, and returns its task. */
  release(slot: number): T {
    const task = this.tasks[slot] as T;
    this.tasks[slot] = undefined;
    this.links[2 * slot] = this.free;
    this.free = slot;
    return task;
  }

  private grow(): void {
    const { links, keys } = this;
    const length = Math.max(256, 2 * links.length);
    this.links = new Int32Array(length);
    this.links.set(links);
    this.keys = new Float64Array(length);
    this.keys.set(keys);
  }
}
