import type { Outcome } from "../api/monitoring.js";
import type { Stage, Task } from "../task/task.js";
import { isQueued, Room } from "./room.js";

/** A lane's counts. Every change of stage goes through `move`, which is why they always add up. O(1). */
export class Tally {
  readonly room = new Room();
  submitted = 0;
  queued = 0;
  running = 0;
  readonly ended: Record<Outcome, number> = { completed: 0, failed: 0, shed: 0, cancelled: 0 };

  /** Counts a parked job as queued. No task is waiting for room, so it overtakes none. */
  park(): void {
    this.submitted++;
    this.queued++;
    this.room.taken++;
  }

  /** Ends a task's wait for room, and counts it as queued. */
  admit(task: Task): void {
    this.room.stopWaiting(task);
    this.submitted++;
    this.queued++;
    this.room.count(task, 1);
  }

  move(task: Task, to: Stage): void {
    const from = task.stage;
    task.stage = to;
    if (from === "holding" || task.lacksRoom) return;

    if (from === "running") {
      this.running--;
    } else if (isQueued(from)) {
      this.queued--;
      this.room.count(task, -1);
    } else {
      this.submitted++;
    }

    if (to === "running") {
      this.running++;
    } else if (isQueued(to)) {
      this.queued++;
      this.room.count(task, 1);
    } else if (task.outcome === "completed") {
      this.ended.completed++;
    } else {
      this.ended[task.outcome as Outcome]++;
    }
  }
}
