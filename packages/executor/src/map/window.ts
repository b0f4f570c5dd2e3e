import Denque from "denque";
import type { Outcome } from "../api/monitoring.js";

/** A task of a `map`, or one result of a batch. Its value is its result or its error. */
export interface Settled {
  readonly outcome: Outcome | undefined;
  readonly value: unknown;
}

/** What a `map` has begun and its consumer has not taken. */
export interface Window<T extends Settled> {
  readonly size: number;
  /** What is to be yielded or thrown next, once it has an outcome. */
  readonly next: Settled | undefined;
  shift(): void;
  add(task: T): void;
  settled(task: T): void;
  /** Forgets everything, and returns the tasks that may be unfinished. */
  clear(): T[];
}

/** The window of a `map` with a task for each input. Every step is O(1). */
export class ResultWindow<T extends Settled> implements Window<T> {
  /** In the order in which they are yielded. If that is the order of finishing, a task joins it when it finishes. */
  readonly #line = new Denque<T>();
  readonly #unfinished: Set<T> | undefined;

  constructor(ordered: boolean) {
    this.#unfinished = ordered ? undefined : new Set();
  }

  get size(): number {
    return this.#line.length + (this.#unfinished?.size ?? 0);
  }

  get next(): T | undefined {
    const task = this.#line.peekFront();
    return task?.outcome === undefined ? undefined : task;
  }

  add(task: T): void {
    if (this.#unfinished === undefined) this.#line.push(task);
    else this.#unfinished.add(task);
  }

  settled(task: T): void {
    if (this.#unfinished?.delete(task)) this.#line.push(task);
  }

  shift(): void {
    this.#line.shift();
  }

  /** Forgets the task that was added last, which was refused at once. */
  pop(): void {
    this.#line.pop();
  }

  clear(): T[] {
    return this.removeAfter(undefined);
  }

  /** Removes and returns the tasks that would be yielded after this one, or all of them. */
  removeAfter(kept: T | undefined): T[] {
    const tasks: T[] = [];
    while (this.#line.length > 0 && this.#line.peekBack() !== kept) tasks.push(this.#line.pop() as T);
    const removed = tasks.reverse().concat([...(this.#unfinished ?? [])]);
    this.#unfinished?.clear();
    return removed;
  }
}
