import type { Lane } from "@dispatchq/core";
import Denque from "denque";
import type { LaneStats } from "../api/monitoring.js";
import type { Engine } from "../engine.js";
import { soon } from "../host.js";
import type { Limits } from "../settings.js";
import type { Job } from "../task/job.js";
import { start } from "../task/running.js";
import { Extras, type Stage, Task } from "../task/task.js";
import { LaneQueue } from "./lane-queue.js";
import type { Sorter } from "./line.js";
import { Lobby } from "./lobby.js";
import { Parking } from "./parking.js";
import { RateLimit } from "./rate-limit.js";
import { isQueued, type Room } from "./room.js";
import { Roster } from "./roster.js";
import { Tally } from "./tally.js";

/** Enough for a result to pass through `Promise.all` and a couple of async functions. */
const LINGER_MICROTASKS = 4;
/** Tasks that submit tasks start them within their own call only this deep, which spares the stack. */
const MAX_DEPTH = 16;

/** A ready task, or a *parked* job: a plain one, which needs no task until it starts. */
export type Entry = Task | Job;

function isDropped(entry: Entry): boolean {
  return entry instanceof Task && entry.stage !== "ready";
}

/** Decides when one lane's tasks start: it fills the slots as its limits allow. */
export class LaneScheduler {
  readonly name: Lane;
  readonly engine: Engine;
  readonly roster = new Roster();
  readonly room: Room;
  limits: Limits;
  readonly tally = new Tally();
  /** The work that needs only a slot. */
  readonly ready: LaneQueue<Entry>;
  readonly lobby = new Lobby(this);
  readonly parking = new Parking(this);
  /** Parents that want their slot back. May hold some that have stopped asking, which are skipped. */
  private readonly parents = new Denque<Task>();
  private rate: RateLimit | undefined = undefined;
  /** Of the task that started last. */
  private lastComposition: number | undefined = undefined;
  private followedSibling = false;
  private isWaking = false;
  /** How many more microtasks the next fill is put off for. */
  private lingering = 0;

  constructor(name: Lane, engine: Engine, sorter: Sorter<Entry>, limits: Limits) {
    this.name = name;
    this.engine = engine;
    this.room = this.tally.room;
    this.ready = new LaneQueue(isDropped, sorter);
    this.limits = limits;
    this.configure(limits);
  }

  configure(limits: Limits): void {
    this.limits = limits;
    if (limits.overflow === "shed-oldest" || limits.order !== this.ready.order) this.parking.unparkAll();
    this.ready.reorder(limits.order);
    this.lobby.reorder(limits.order);
    if (limits.rate === null) {
      this.rate?.stopWaiting();
      this.rate = undefined;
    } else {
      this.rate ??= new RateLimit(limits.rate, () => this.fill());
      this.rate.change(limits.rate);
    }
  }

  stats(): LaneStats {
    const { concurrency, queueLimit } = this.limits;
    const { submitted, queued, running, ended } = this.tally;
    return { concurrency, queueLimit, queued, running, submitted, ...ended };
  }

  /** Whether a task that waits for room would not have to. */
  get hasRoom(): boolean {
    return this.room.taken < this.limits.queueLimit && this.room.first === undefined;
  }

  /** Whether the queue is past its limit, leaving out tasks that have a free slot and are about to start. */
  get isOverfull(): boolean {
    const excess = this.room.taken - this.limits.queueLimit;
    return excess > 0 && (excess > this.ready.size || excess > this.startable());
  }

  /** Whether a new task can skip the queue: a slot is free, and no other task has a claim to it. */
  canStartAtOnce(): boolean {
    return (
      this.tally.running < this.limits.concurrency &&
      this.ready.size === 0 &&
      this.parents.isEmpty() &&
      !this.lobby.hasDeferred &&
      this.room.taken <= this.limits.queueLimit &&
      this.engine.depth < MAX_DEPTH &&
      !this.engine.slice.spent &&
      this.startable() > 0
    );
  }

  move(task: Task, stage: Stage): void {
    this.tally.move(task, stage);
  }

  enqueue(task: Task): void {
    this.tally.move(task, "ready");
    this.push(task);
  }

  /** Puts work that is already counted in the ready queue. */
  push(entry: Entry): void {
    this.ready.push(entry);
    if (this.tally.running < this.limits.concurrency) this.wake();
  }

  enqueueParent(task: Task): void {
    this.parents.push(task);
    this.wake();
  }

  /** Gives a task a slot. Returns whether it follows several tasks of one other composition. */
  occupy(task: Task): boolean {
    this.tally.move(task, "running");
    this.rate?.record();
    this.engine.slice.noteStart();
    const followedSibling = this.followedSibling;
    this.followedSibling = task.composition === this.lastComposition;
    this.lastComposition = task.composition;
    return followedSibling && !this.followedSibling;
  }

  retire(task: Task): void {
    const { stage } = task;
    if (task.lacksRoom) this.lobby.leave(task);
    this.tally.move(task, "done");
    this.roster.remove(task);
    if (stage === "ready") this.ready.noteDropped();
    else if (stage === "deferred") this.lobby.noteDropped();
    if (this.room.first !== undefined) this.wake();
    this.engine.lifecycle.end();
  }

  /** Stops a task from counting against `queueLimit`. */
  exempt(task: Task): void {
    if (isQueued(task.stage)) this.room.count(task, -1);
    task.extras ??= new Extras();
    task.extras.takesRoom = false;
    this.wake();
  }

  /** Fills the slots in a microtask, when the caller has finished whatever it is in the middle of. */
  wake(): void {
    this.lingering = 0;
    if (this.isWaking) return;
    this.isWaking = true;
    soon(this.awaken);
  }

  /** Fills the slots after a few microtasks, or as soon as a task is submitted. */
  linger(): void {
    if (this.ready.size === 0) {
      this.fill();
      return;
    }
    this.wake();
    this.lingering = LINGER_MICROTASKS;
  }

  /** Lets in waiting tasks that have room, and starts tasks until a limit says no. */
  fill(): void {
    const { room, lobby, ready, tally, engine } = this;
    for (;;) {
      if (room.first !== undefined) lobby.admit();
      if (tally.running >= this.limits.concurrency) break;
      if (!this.parents.isEmpty()) {
        this.resume(this.parents.shift() as Task);
        continue;
      }
      if (room.first !== undefined) lobby.recall();
      if (ready.size === 0 || engine.paused || engine.slice.spent) break;
      if (this.rate?.available() === 0) {
        this.rate.waitForOpening();
        return;
      }
      const entry = ready.take();
      if (!(entry instanceof Task)) this.parking.offerSlot(entry);
      else if (entry.lacksRoom) lobby.offerSlot(entry);
      else start(entry);
    }
    this.rate?.stopWaiting();
  }

  private readonly awaken = (): void => {
    if (this.lingering-- > 0) {
      soon(this.awaken);
      return;
    }
    this.isWaking = false;
    this.fill();
  };

  /** How many tasks the slots and the rate would let start now. */
  private startable(): number {
    if (this.engine.paused) return 0;
    const free = this.limits.concurrency - this.tally.running;
    return this.rate === undefined || free <= 0 ? free : Math.min(free, this.rate.available());
  }

  /** A parent has already started, so neither a pause nor the rate holds it up. */
  private resume(task: Task): void {
    const hasPlace = task.extras?.scope?.cap === undefined || task.extras.underCap;
    if (task.stage !== "resuming" || !hasPlace) return;
    this.tally.move(task, "running");
    task.attempt?.family?.deliverLast();
  }
}
