import { firstKeyFrom } from "./keys.js";

const CAPACITY_BITS = 6;
export const CAPACITY = 1 << CAPACITY_BITS;
/** A block with more tasks than this has too little room to be worth closing up. A sort fills none further. */
export const ROOMY = 60;
/** Up to this many tasks that arrived out of order are sorted by insertion. */
const FEW_LATECOMERS = 8;

/**
 * A few tasks that lie side by side, at 24 bytes each and no object.
 *
 * A task's *key* is its composition, and then its *stamp*, which counts the queue's pushes. Tasks lie from `head` up to
 * `end`. Those before `sorted` are in order of key, and those of one composition are always in order of stamp.
 * No operation costs more than O(capacity).
 */
export class Block<T> {
  head = 0;
  sorted = 0;
  end = 0;
  /** The block that filled before this one, in the same bag. */
  older: Block<T> | undefined = undefined;
  // Declared only: a field that starts as `undefined` costs V8 a check at each use.
  /** Each task's composition and stamp. */
  declare private readonly keys: number[];
  declare private readonly tasks: (T | undefined)[];

  constructor(keys: number[], tasks: undefined[]) {
    this.keys = keys;
    this.tasks = tasks;
  }

  isBlock(): this is Block<T> {
    return true;
  }

  size(): number {
    return this.end - this.head;
  }

  capacity(): number {
    return this.tasks.length;
  }

  composition(at: number): number {
    return this.keys[2 * at];
  }

  stamp(at: number): number {
    return this.keys[2 * at + 1];
  }

  task(at: number): T {
    return this.tasks[at] as T;
  }

  replace(at: number, task: T): void {
    this.tasks[at] = task;
  }

  /** Whether it has a head, and no task that might come before it. */
  isReady(): boolean {
    return this.sorted === this.end && this.head < this.end;
  }

  /** Takes in the queue's newest task, if there is room where it should go. */
  add(composition: number, stamp: number, task: T): boolean {
    if (this.head > 0 && this.addNearHead(composition, stamp, task)) return true;
    if (this.end === this.tasks.length) return false;
    this.append(composition, stamp, task);
    return true;
  }

  /** There must be room at the end. */
  append(composition: number, stamp: number, task: T): void {
    const at = this.end;
    this.write(at, composition, stamp, task);
    this.end = at + 1;
  }

  /** Appends one of another block's tasks, which that block lets go of. */
  appendFrom(other: Block<T>, at: number): void {
    this.append(other.composition(at), other.stamp(at), other.task(at));
    other.tasks[at] = undefined;
  }

  /**
   * Fills an empty block with `count` tasks from others, which let go of them. From `start` on, `origins` lists the
   * tasks in order, each as `block × CAPACITY + at`.
   */
  gather(blocks: Block<T>[], origins: Int32Array, start: number, count: number): void {
    const { keys, tasks } = this;
    for (let to = 0; to < count; to++) {
      const origin = origins[start + to];
      const from = blocks[origin >> CAPACITY_BITS];
      const at = origin & (CAPACITY - 1);
      const composition = from.composition(at);
      const stamp = from.stamp(at);
      const task = from.task(at);
      from.tasks[at] = undefined;
      keys[2 * to] = composition;
      keys[2 * to + 1] = stamp;
      tasks[to] = task;
    }
    this.sorted = this.end = count;
  }

  /** Takes the task at the head. Its key stays readable. */
  shift(): T {
    const { tasks, head } = this;
    const task = tasks[head] as T;
    tasks[head] = undefined;
    this.head = head + 1;
    return task;
  }

  /** Removes a sorted task. The earlier ones close the gap, so later ones stay where they are. */
  remove(at: number): void {
    for (let to = at; to > this.head; to--) this.move(to - 1, to);
    this.shift();
  }

  /** Moves the tasks down to the start, which leaves all the room at the end. */
  closeUp(): void {
    const { head, end } = this;
    for (let at = head; at < end; at++) {
      this.move(at, at - head);
      this.tasks[at] = undefined;
    }
    this.head = 0;
    this.sorted -= head;
    this.end -= head;
  }

  /** Forgets its tasks, which must all have been taken. */
  reset(): void {
    this.head = this.sorted = this.end = 0;
    this.older = undefined;
  }

  /** Where the first task is whose key is at least this one: `end` if there is none. The block must be sorted. */
  seek(composition: number, stamp: number): number {
    return firstKeyFrom(this.keys, this.head, this.end, composition, stamp);
  }

  /** Whether `seek` would find a task. O(1). */
  reaches(composition: number, stamp: number): boolean {
    const last = this.composition(this.end - 1);
    return last > composition || (last === composition && this.stamp(this.end - 1) >= stamp);
  }

  /** Counts as sorted the tasks that happened to arrive in order. */
  extendSorted(): void {
    const end = this.end;
    let at = this.sorted;
    for (let previous = at > this.head ? this.composition(at - 1) : -Infinity; at < end; at++) {
      const composition = this.composition(at);
      if (composition < previous) break;
      previous = composition;
    }
    this.sorted = at;
  }

  isSorted(): boolean {
    this.extendSorted();
    return this.sorted === this.end;
  }

  /** Sorts the block, unless too many of its tasks arrived out of order. Says whether it did. */
  sortLatecomers(): boolean {
    if (this.isSorted()) return true;
    if (this.end - this.sorted > FEW_LATECOMERS) return false;
    for (; this.sorted < this.end; this.sorted++) {
      let at = this.sorted;
      const composition = this.composition(at);
      const stamp = this.stamp(at);
      const task = this.task(at);
      for (; at > this.head && this.composition(at - 1) > composition; at--) this.move(at - 1, at);
      this.write(at, composition, stamp, task);
    }
    return true;
  }

  /** Uses the room that shifts have left, for a task that belongs in the first half, as a request's next step does. */
  private addNearHead(composition: number, stamp: number, task: T): boolean {
    const { head, end } = this;
    if (head === end) this.reset();
    if (!this.isReady() || composition >= this.composition((head + end) >> 1)) return false;
    let at = --this.head;
    for (; this.composition(at + 1) <= composition; at++) this.move(at + 1, at);
    this.write(at, composition, stamp, task);
    return true;
  }

  private move(from: number, to: number): void {
    this.write(to, this.composition(from), this.stamp(from), this.task(from));
  }

  private write(at: number, composition: number, stamp: number, task: T): void {
    const { keys, tasks } = this;
    keys[2 * at] = composition;
    keys[2 * at + 1] = stamp;
    tasks[at] = task;
  }
}
