import type { Task } from "../task/task.js";

const SPARE_HOLES = 1024;

/**
 * An executor's unfinished tasks in submission order. Changes are O(1), amortised.
 * It is an array with holes, because the garbage collector cannot share out the work on a long linked list.
 */
export class TaskList {
  private tasks: (Task | undefined)[] = [];
  private end = 0;
  private size = 0;

  get isEmpty(): boolean {
    return this.size === 0;
  }

  add(task: Task): void {
    task.position = this.end++;
    this.tasks[task.position] = task;
    this.size++;
  }

  remove(task: Task): void {
    this.tasks[task.position] = undefined;
    if (--this.size === 0) this.end = 0;
    if (this.tasks.length > 8 * this.size + SPARE_HOLES) this.compact();
  }

  toArray(): Task[] {
    return this.tasks.filter((task) => task !== undefined);
  }

  private compact(): void {
    const tasks = this.toArray();
    for (let index = 0; index < tasks.length; index++) tasks[index].position = index;
    this.tasks = tasks;
    this.end = tasks.length;
  }
}
