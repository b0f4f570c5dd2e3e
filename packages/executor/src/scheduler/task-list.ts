import type { Task } from "../task/task.js";

/** An executor's unfinished tasks in submission order, linked through the tasks themselves. Changes are O(1). */
export class TaskList {
  #last: Task | undefined = undefined;

  get isEmpty(): boolean {
    return this.#last === undefined;
  }

  add(task: Task): void {
    task.previous = this.#last;
    if (this.#last !== undefined) this.#last.next = task;
    this.#last = task;
  }

  remove(task: Task): void {
    const { previous, next } = task;
    if (previous !== undefined) previous.next = next;
    if (next === undefined) this.#last = previous;
    else next.previous = previous;
    task.previous = task.next = undefined;
  }

  toArray(): Task[] {
    const tasks: Task[] = [];
    for (let task = this.#last; task !== undefined; task = task.previous) tasks.push(task);
    return tasks.reverse();
  }
}
