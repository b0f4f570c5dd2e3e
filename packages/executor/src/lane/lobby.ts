import type { Order } from "../api/limits.js";
import { advance, givePlaceBack } from "../task/gates.js";
import { start } from "../task/running.js";
import type { Task } from "../task/task.js";
import { LaneQueue } from "./lane-queue.js";
import type { LaneScheduler } from "./lane-scheduler.js";

/**
 * The tasks that wait for room, which they get in the lane's order. Every step is O(log n), amortised.
 *
 * The wait holds back a task's producer, not the task: it passes the gates and stands in line like any other, and
 * needs no room if its slot comes first. But a task that starts may return to the queue, to await children or a
 * retry. So while such tasks overfill the queue, one that has no room is *deferred* instead of started.
 */
export class Lobby {
  private readonly lane: LaneScheduler;
  private readonly waiting = new LaneQueue<Task>((task) => !task.lacksRoom);
  private readonly deferred = new LaneQueue<Task>((task) => task.stage !== "deferred");

  constructor(lane: LaneScheduler) {
    this.lane = lane;
  }

  get hasDeferred(): boolean {
    return this.deferred.size > 0;
  }

  reorder(order: Order): void {
    this.waiting.reorder(order);
    this.deferred.reorder(order);
  }

  enter(task: Task): void {
    this.lane.room.startWaiting(task);
    this.waiting.push(task);
    advance(task);
    this.lane.wake();
  }

  /** Hands out the room that is free. */
  admit(): void {
    const { lane, waiting } = this;
    while (waiting.size > 0 && lane.room.takenAhead < lane.limits.queueLimit) {
      const task = waiting.take();
      lane.tally.admit(task);
      if (task.stage === "deferred") {
        advance(task);
        this.deferred.noteDropped();
      }
      lane.roster.reconsider(task);
      task.job.admitted();
    }
  }

  /** Starts or defers a task that has left the ready queue before it got room. */
  offerSlot(task: Task): void {
    if (this.mustDefer) {
      this.lane.move(task, "deferred");
      this.deferred.push(task);
      givePlaceBack(task);
    } else {
      this.leave(task);
      task.job.admitted();
      start(task);
    }
  }

  /** Puts the first deferred task back in line, if it could now start. */
  recall(): void {
    while (this.hasDeferred && !this.mustDefer) {
      const task = this.deferred.take();
      advance(task);
      if (task.stage === "ready") return;
    }
  }

  /** Ends a task's wait out of turn, as it is about to start or end. */
  leave(task: Task): void {
    this.lane.tally.admit(task);
    this.waiting.noteDropped();
  }

  /** Notes that a deferred task has ended. */
  noteDropped(): void {
    this.deferred.noteDropped();
  }

  private get mustDefer(): boolean {
    const { room, limits } = this.lane;
    return room.returned > limits.queueLimit && room.takenAhead > 0;
  }
}
