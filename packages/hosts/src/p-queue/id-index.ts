import type { Task } from "./task.js";

/** Queued tasks by id. `add` and `delete` are O(1); a look-up is O(k) for the k tasks that share the id. */
export class IdIndex {
  /** A reused id has a set, never empty, which is in queue order within one priority and composition. */
  private readonly byId = new Map<string | undefined, Task | Set<Task>>();

  constructor(tasks: Iterable<Task>) {
    for (const task of tasks) this.add(task);
  }

  add(task: Task): void {
    const found = this.byId.get(task.id);
    if (found instanceof Set) found.add(task);
    else this.byId.set(task.id, found === undefined ? task : new Set([found, task]));
  }

  delete(task: Task): void {
    const found = this.byId.get(task.id);
    if (found instanceof Set && found.size > 1) found.delete(task);
    else this.byId.delete(task.id);
  }

  /** Of the tasks with this id, the one that would start first. */
  first(id: string): Task | undefined {
    let first: Task | undefined;
    for (const task of this.withId(id)) {
      if (first === undefined || startsBefore(task, first)) first = task;
    }
    return first;
  }

  /** Of the aborted tasks with this id, the one added first: a signal calls its listeners in that order. */
  firstAborted(id: string): Task | undefined {
    let first: Task | undefined;
    for (const task of this.withId(id)) {
      if ((first === undefined || task.sequence < first.sequence) && task.signal?.aborted) first = task;
    }
    return first;
  }

  private withId(id: string): Iterable<Task> {
    const found = this.byId.get(id) ?? new Set<Task>();
    return found instanceof Set ? found : [found];
  }
}

function startsBefore(a: Task, b: Task): boolean {
  return a.priority === b.priority ? a.composition < b.composition : a.priority > b.priority;
}
