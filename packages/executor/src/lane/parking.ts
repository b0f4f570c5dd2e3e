import type { Claim } from "@dispatchq/ordering";
import type { Job } from "../task/job.js";
import { KeyedJob } from "../task/promised-job.js";
import { start } from "../task/running.js";
import { Extras, Task } from "../task/task.js";
import type { LaneScheduler } from "./lane-scheduler.js";

/**
 * The fast path of `run`, for a job that nothing can drop: it has no signal, timeout or scope.
 *
 * A deep queue costs what the garbage collector spends on its bytes. So such a job is *parked*: it is counted
 * and queued, but gets its task only when it starts, or when something needs to see every task.
 */
export class Parking {
  private count = 0;
  private readonly lane: LaneScheduler;

  constructor(lane: LaneScheduler) {
    this.lane = lane;
  }

  /** Whether a job can be parked: it cannot overflow or overtake, and nobody needs to hear of it. */
  get isOpen(): boolean {
    const { room, limits, engine } = this.lane;
    if (room.first !== undefined || engine.monitor.active || engine.lifecycle.closed) return false;
    return limits.overflow === "wait" || (limits.overflow === "reject" && room.taken < limits.queueLimit);
  }

  park(job: Job): void {
    const { lane } = this;
    const startsAtOnce = lane.canStartAtOnce();
    this.countIn();
    if (startsAtOnce) start(this.unpark(job));
    else lane.push(job);
  }

  parkKeyed(job: KeyedJob<unknown>, claim: Claim): void {
    job.place = this.lane.engine.conflicts.enter(job, claim);
    if (job.place.blocked) this.countIn();
    else this.park(job);
  }

  /** Gives a job that has left the ready queue its task. */
  unpark(job: Job): Task {
    const task = this.taskOf(job, "ready");
    this.lane.roster.add(task);
    return task;
  }

  /** Gives every parked job its task, so that the roster is complete. O(n log n), unless none is parked. */
  unparkAll(): void {
    if (this.count === 0) return;
    const { ready, roster, engine } = this.lane;
    const tasks: Task[] = [];
    for (const entry of ready.takeAll()) {
      const task = entry instanceof Task ? entry : this.taskOf(entry, "ready");
      if (task !== entry) tasks.push(task);
      ready.push(task);
    }
    for (const blocked of engine.conflicts.waitsFor(0).keys()) {
      if (blocked instanceof Task || blocked.lane !== this.lane || blocked.task !== undefined) continue;
      blocked.task = this.taskOf(blocked, "blocked");
      tasks.push(blocked.task);
    }
    roster.merge(tasks);
  }

  private countIn(): void {
    this.count++;
    this.lane.tally.park();
    this.lane.engine.lifecycle.begin();
  }

  private taskOf(job: Job, stage: "ready" | "blocked"): Task {
    const task = new Task(job, this.lane, undefined, stage);
    this.count--;
    if (job instanceof KeyedJob) {
      task.extras = new Extras();
      task.extras.place = job.place;
    }
    return task;
  }
}
