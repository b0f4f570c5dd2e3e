import type { Stage, Task } from "../task/task.js";

/** Whether a task at this stage counts as queued, once it has room: accepted, unfinished and without a slot. */
export function isQueued(stage: Stage): boolean {
  return stage !== "running" && stage !== "new" && stage !== "done" && stage !== "holding";
}

/**
 * Tracks how full a lane's queue is. Every step is O(1), amortised.
 *
 * An *overtaker* is a task that went into the queue without waiting, although an earlier one still waits for room.
 * It uses up none of the room that is waited for, or else a stream of `run` calls could stop a producer for ever.
 */
export class Room {
  /** The queued tasks that count against `queueLimit`. */
  taken = 0;
  /** The part of `taken` that has started before. */
  returned = 0;
  /** The task that has waited longest. The others follow it in the roster. */
  first: Task | undefined = undefined;
  private waiting = 0;
  private overtakers = 0;

  /** The room that is taken, as the waiting tasks see it. */
  get takenAhead(): number {
    return this.taken - this.overtakers;
  }

  /** Notes that a task has joined the queue (1) or left it (-1). */
  count(task: Task, change: 1 | -1): void {
    if (task.extras?.takesRoom === false) return;
    this.taken += change;
    if (task.attempt !== undefined) this.returned += change;
    if (this.first !== undefined && overtook(task, this.first)) this.overtakers += change;
  }

  startWaiting(task: Task): void {
    task.roomWait = "waiting";
    this.waiting++;
    this.first ??= task;
  }

  stopWaiting(task: Task): void {
    task.roomWait = "over";
    if (--this.waiting === 0) {
      this.first = undefined;
      this.overtakers = 0;
    } else if (task === this.first) {
      let next = task.next as Task;
      for (; !next.lacksRoom; next = next.next as Task) {
        if (isQueued(next.stage) && next.extras?.takesRoom !== false && overtook(next, task))
          this.overtakers--;
      }
      this.first = next;
    }
  }
}

function overtook(task: Task, waiter: Task): boolean {
  return task.roomWait === "none" && task.id > waiter.id;
}
