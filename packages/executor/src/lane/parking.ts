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
    if (startsAtOnce) this.start(job);
    else lane.push(job);
  }

  parkKeyed(job: KeyedJob<unknown>): void {
    const { lane } = this;
    lane.engine.keys.postpone(job);
    // Overflow takes what is in the ready queue to be able to start, and a fair order gives it a turn.
    const { overflow, order } = lane.limits;
    const mustKnow = overflow !== "wait" || order === "fair" || lane.canStartAtOnce();
    if (mustKnow && this.setsAside(job)) this.countIn();
    else this.park(job);
  }

  /** Starts a job that has left the ready queue, unless it turns out to be blocked. */
  offerSlot(job: Job): void {
    if (!this.setsAside(job)) this.start(job);
  }

  /** Notes that a job's keys are free. */
  unblock(job: KeyedJob<unknown>): void {
    if (job.isInLine) return;
    job.isInLine = true;
    this.lane.push(job);
  }

  /** Gives every parked job its task, so that the roster is complete. O(n log n), unless none is parked. */
  unparkAll(): void {
    if (this.count === 0) return;
    const { ready, roster, engine } = this.lane;
    const tasks: Task[] = [];
    for (const entry of ready.takeAll()) {
      if (entry instanceof Task) {
        ready.push(entry);
      } else if (!this.setsAside(entry)) {
        const task = this.taskOf(entry, "ready");
        tasks.push(task);
        ready.push(task);
      }
    }
    for (const blocked of engine.keys.waitsFor(0).keys()) {
      if (blocked instanceof Task || blocked.lane !== this.lane || blocked.task !== undefined) continue;
      blocked.task = this.taskOf(blocked, "blocked");
      tasks.push(blocked.task);
    }
    roster.merge(tasks);
  }

  /** Leaves a job to the conflict table if it is blocked. Returns whether it did. */
  private setsAside(job: Job): boolean {
    if (!(job instanceof KeyedJob && this.lane.engine.keys.blocks(job))) return false;
    job.isInLine = false;
    return true;
  }

  private start(job: Job): void {
    const task = this.taskOf(job, "ready");
    this.lane.roster.add(task);
    start(task);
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
