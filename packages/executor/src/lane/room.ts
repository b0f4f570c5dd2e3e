import type { Stage, Task } from "../task/task.js";

/** Whether a task at this stage counts as queued: accepted, unfinished and without a slot. */
export function isQueued(stage: Stage): boolean {
  return (
    stage !== "running" && stage !== "new" && stage !== "done" && stage !== "waiting" && stage !== "holding"
  );
}

/**
 * Tracks how full a lane's queue is, and who waits outside it. Those wait in the roster, in submission order.
 *
 * A waiting task needs room only among the tasks submitted before it. Otherwise later tasks that are blocked
 * behind its key could fill the queue, and neither would ever move. Every step is O(1), amortised.
 */
export class Room {
  /** The queued tasks that count against `queueLimit`. */
  taken = 0;
  /** The task that has waited longest. */
  first: Task | undefined = undefined;
  private waiting = 0;
  /** The part of `taken` that was submitted after `first`. */
  private overtakers = 0;

  /** The room taken by tasks submitted before `first`. */
  get takenAhead(): number {
    return this.taken - this.overtakers;
  }

  /** Notes that a task has joined the queue (1) or left it (-1). */
  count(task: Task, change: 1 | -1): void {
    if (task.extras?.takesRoom === false) return;
    this.taken += change;
    if (this.first !== undefined && task.id > this.first.id) this.overtakers += change;
  }

  startWaiting(task: Task): void {
    this.waiting++;
    this.first ??= task;
  }

  stopWaiting(task: Task): void {
    if (--this.waiting === 0) {
      this.first = undefined;
      this.overtakers = 0;
    } else if (task === this.first) {
      let next = task.next as Task;
      for (; next.stage !== "waiting"; next = next.next as Task) {
        // A job that was parked comes late in the roster, but overtook no one.
        if (isQueued(next.stage) && next.extras?.takesRoom !== false && next.id > task.id) this.overtakers--;
      }
      this.first = next;
    }
  }
}
