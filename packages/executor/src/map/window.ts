import Denque from "denque";
import type { Task } from "../task/task.js";

/** The tasks of a `map` whose outcome has not been consumed. Every step is O(1). */
export class ResultWindow<T extends Task> {
  /** In the order in which they are yielded. If that is the order of finishing, a task joins it when it finishes. */
  readonly #line = new Denque<T>();
  readonly #unfinished: Set<T> | undefined;

  constructor(ordered: boolean) {
    this.#unfinished = ordered ? undefined : new Set();
  }

  get size(): number {
    return this.#line.length + (this.#unfinished?.size ?? 0);
  }

  /** The task whose outcome is to be yielded next, once it has one. */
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

  /** Removes and returns the tasks that would be yielded after this one, or all of them. */
  removeAfter(kept: T | undefined): T[] {
    const tasks: T[] = [];
    while (this.#line.length > 0 && this.#line.peekBack() !== kept) tasks.push(this.#line.pop() as T);
    const removed = tasks.reverse().concat([...(this.#unfinished ?? [])]);
    this.#unfinished?.clear();
    return removed;
  }
}
