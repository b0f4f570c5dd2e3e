import type { Stage, Task } from "../task/task.js";

/** Whether a task at this stage is in line for a start: no attempt of it is under way. */
export function awaitsStart(stage: Stage): boolean {
  return (
    stage === "ready" ||
    stage === "blocked" ||
    stage === "capped" ||
    stage === "deferred" ||
    stage === "backing-off"
  );
}

/**
 * A lane's unfinished tasks, linked through the tasks themselves. Changes are O(1).
 * They are in submission order, except that a parked job joins only when it starts.
 */
export class Roster {
  private first: Task | undefined = undefined;
  private last: Task | undefined = undefined;
  /** No task before this one may be shed, so a search for one never passes them twice. */
  private firstCandidate: Task | undefined = undefined;

  add(task: Task): void {
    const { last } = this;
    task.previous = last;
    if (last === undefined) this.first = task;
    else last.next = task;
    this.last = task;
    this.firstCandidate ??= task;
  }

  remove(task: Task): void {
    const { previous, next } = task;
    if (previous === undefined) this.first = next;
    else previous.next = next;
    if (next === undefined) this.last = previous;
    else next.previous = previous;
    if (this.firstCandidate === task) this.firstCandidate = next;
    task.previous = task.next = undefined;
  }

  /** The earliest task that overflow may drop. O(1), amortised. */
  longestWaiting(): Task | undefined {
    let task = this.firstCandidate;
    while (task !== undefined && (task.spared || task.lacksRoom || !awaitsStart(task.stage)))
      task = task.next;
    this.firstCandidate = task;
    return task;
  }

  /** Notes that a task which a search may have passed has joined the queue. */
  reconsider(task: Task): void {
    if (task.spared) return;
    if (this.firstCandidate === undefined || task.id < this.firstCandidate.id) this.firstCandidate = task;
  }

  /** Adds tasks in their place by submission. O(n log n). */
  merge(tasks: Task[]): void {
    const all = this.toArray().concat(tasks);
    this.first = this.last = this.firstCandidate = undefined;
    for (const task of all.sort((a, b) => a.id - b.id)) {
      task.next = undefined;
      this.add(task);
    }
  }

  toArray(): Task[] {
    const tasks: Task[] = [];
    for (let task = this.first; task !== undefined; task = task.next) tasks.push(task);
    return tasks;
  }
}
