import type { BackendFactory, Lane as LaneName } from "@dispatchq/core";
import { MAX_DELAY } from "@dispatchq/core";
import type { Order } from "@dispatchq/dispatcher";
import type { Outcome } from "../api/monitoring.js";
import { Cap } from "../gates/cap.js";
import { Gates } from "../gates/gates.js";
import { goesBefore, type Waking } from "../gates/line.js";
import { Attempt, isWaiting, type Stage, type Task } from "../task/task.js";
import { afterMicrotasks, soon } from "../task/timing.js";
import { findNeededTask } from "./deadlock.js";
import { stopWatching, warnIfStuckAtExit } from "./exit-warning.js";
import { Lane } from "./lane.js";
import { type Settings, settingsOf } from "./settings.js";
import { TaskList } from "./task-list.js";
import { TimeSlice } from "./time-slice.js";

/** Tasks that submit tasks start them within their own call only this deep, which spares the stack. */
const MAX_DEPTH = 16;

/**
 * Decides whether a task may start, and is the one place where a task changes its stage.
 *
 * It runs the user's code only by starting a task. Whatever else frees a slot or opens a gate just wakes it, and it
 * fills the slots a microtask later, when its caller has finished its own bookkeeping.
 */
export class Scheduler implements Waking {
  readonly backend: BackendFactory;
  readonly io: Lane;
  readonly compute: Lane;
  readonly gates = new Gates(this);
  readonly tasks = new TaskList();
  isPaused = false;
  private readonly run: (attempt: Attempt) => void;
  private readonly slice = new TimeSlice(() => this.fill());
  /** How many task functions are on the stack. */
  private depth = 0;
  private isFillDue = false;
  private isReviewDue = false;
  private isWatched = false;

  constructor(settings: Settings, backend: BackendFactory, run: (attempt: Attempt) => void) {
    this.backend = backend;
    this.io = new Lane("io", settingsOf(settings, "io"), this, () => this.fill());
    this.compute = new Lane("compute", settingsOf(settings, "compute"), this, () => this.fill());
    this.gates.setLimits(settings.limits);
    this.run = run;
  }

  laneOf({ options }: Task): Lane {
    return options.lane === "io" ? this.io : this.compute;
  }

  orderOf(lane: LaneName): Order {
    return this[lane].settings.order;
  }

  configure(settings: Settings): void {
    for (const lane of [this.io, this.compute]) {
      const next = settingsOf(settings, lane.name);
      const own = (): Task[] => this.tasks.toArray().filter((task) => this.laneOf(task) === lane);
      // For a new order, every task leaves the dispatcher and the gates' lines, and joins them afresh.
      const tasks = next.order === lane.settings.order ? [] : own();
      const moved = tasks.filter(({ stage }) => stage === "ready" || stage === "blocked");
      for (const task of moved) task.gate?.leave(task);
      for (const task of moved) this.move(task, lane, "blocked");
      lane.configure(next, () => own().filter(({ stage }) => isWaiting(stage)));
      for (const task of tasks) {
        lane.reservePlace(task);
        if (task.stage === "blocked") this.advance(task, lane);
      }
    }
    this.gates.setLimits(settings.limits);
    this.fill();
  }

  add(task: Task): void {
    this.laneOf(task).submitted++;
    this.tasks.add(task);
  }

  /** Starts a new task within the call if nothing is in its way, and otherwise queues it. */
  schedule(task: Task): void {
    const lane = this.laneOf(task);
    const { parent } = task;
    if (parent !== undefined) this.laneOf(parent).slots.track(parent);
    lane.reservePlace(task);
    const mayStart = lane.hasSlotFor(task) && this.mayStart && this.depth < MAX_DEPTH;
    if (mayStart && task.gate?.blocker(task) === undefined) {
      this.start(task, lane, parent);
      return;
    }
    this.advance(task, lane);
    if (!this.isWatched && !this.isPaused) {
      this.isWatched = true;
      warnIfStuckAtExit(this.tasks);
    }
  }

  wake(task: Task): void {
    if (task.stage === "blocked") this.makeReady(task, this.laneOf(task));
  }

  /** An attempt's function has ended. Follow this with {@link refill}, once the task has had its next step. */
  release(task: Task): void {
    const lane = this.laneOf(task);
    task.stage = "draining";
    lane.releaseSlot(task);
    task.gate?.release(task);
  }

  backOff(task: Task, delay: number): void {
    const lane = this.laneOf(task);
    this.move(task, lane, "backing-off");
    clearTimeout(task.timer);
    const wait = (left: number): void => {
      const next = left > MAX_DELAY ? () => wait(left - MAX_DELAY) : () => this.advance(task, lane);
      task.timer = setTimeout(next, Math.min(left, MAX_DELAY));
    };
    wait(delay);
  }

  /** A task has its outcome and no running function. It is `done`, or `holding` for its descendants. */
  finish(task: Task, stage: "holding" | "done"): void {
    const lane = this.laneOf(task);
    if (task.stage !== "holding") lane.countEnd(task.outcome as Outcome);
    if (task.stage === "draining") {
      task.stage = stage;
    } else {
      this.move(task, lane, stage);
      this.fillSoon();
    }
    lane.queue.ended(task);
    if (stage === "holding") return;
    task.gate?.leave(task);
    task.gate = undefined;
    this.tasks.remove(task);
    if (this.isWatched && this.tasks.isEmpty) {
      this.isWatched = false;
      stopWatching(this.tasks);
    }
  }

  /**
   * Fills the slot that a task has left. If its composition may have a next step, that would be older than the tasks
   * in line. So the slot is kept until the microtasks have run, which is when the task's result has reached its caller.
   */
  refill(task: Task): void {
    const lane = this.laneOf(task);
    if (
      task.sharesComposition &&
      lane.ready > 0 &&
      lane.hasFreeSlot &&
      lane.settings.order === "oldest-first"
    ) {
      lane.reserved++;
      this.reviewLater();
    }
    this.fill();
  }

  /** Starts tasks until a limit says no. From inside a task, that waits a microtask. */
  fill(): void {
    if (this.depth > 0) {
      this.fillSoon();
      return;
    }
    this.startAll();
    if (this.hasParents) this.watchForDeadlock();
  }

  /** Whether a lane's queue is past its limit, leaving out the tasks that have a free slot and are about to start. */
  isOverfull({ queue, ready, slots, rate }: Lane): boolean {
    const { excess } = queue;
    if (excess <= 0) return false;
    return this.isPaused || excess > Math.min(ready, slots.limit - slots.taken, rate?.available ?? Infinity);
  }

  private get mayStart(): boolean {
    return !this.isPaused && !this.slice.isSpent;
  }

  /** While a parent runs, any change may let a child borrow its slot, or close a deadlock. */
  private get hasParents(): boolean {
    return this.io.slots.hasTracked || this.compute.slots.hasTracked;
  }

  private startAll(): void {
    while (this.mayStart) {
      const task = this.takeNext();
      if (task === undefined) break;
      this.offerSlot(task, task.parent);
    }
    if (this.io.queue.holdsProducers) this.io.queue.admit();
    if (this.compute.queue.holdsProducers) this.compute.queue.admit();
  }

  private takeNext(): Task | undefined {
    const { io, compute } = this;
    if (compute.ready > 0 && this.isComputeNext()) return compute.take();
    if (io.canTake) return io.take();
    return this.hasParents ? (io.nextBorrower() ?? compute.nextBorrower()) : undefined;
  }

  /** The lanes share their gates, so the one with the better claim goes first. */
  private isComputeNext(): boolean {
    const { io, compute } = this;
    return compute.canTake && (!io.canTake || goesBefore(compute.peek(), io.peek(), this));
  }

  private offerSlot(task: Task, lender: Task | undefined): void {
    const lane = this.laneOf(task);
    if (this.blocks(task, lane)) this.slice.step();
    else this.start(task, lane, lender);
  }

  private start(task: Task, lane: Lane, lender: Task | undefined): void {
    this.move(task, lane, "running");
    lane.slots.take(task, lender);
    lane.rate?.acquire();
    task.gate?.acquire(task);
    if (task.attempt === undefined) lane.queue.started(task);
    task.attempt = new Attempt(task);
    this.slice.step();
    this.depth++;
    this.run(task.attempt);
    this.depth--;
  }

  private advance(task: Task, lane: Lane): void {
    if (!this.blocks(task, lane)) this.makeReady(task, lane);
    if (this.hasParents) this.fillSoon();
  }

  /** Puts a task in line at a closed gate, if it has one. */
  private blocks(task: Task, lane: Lane): boolean {
    const blocker = task.gate?.blocker(task);
    if (blocker === undefined) return false;
    this.move(task, lane, "blocked");
    task.gate?.wait(task, blocker);
    return true;
  }

  private makeReady(task: Task, lane: Lane): void {
    this.move(task, lane, "ready");
    lane.push(task);
    if (lane.hasFreeSlot || this.hasParents) this.fillSoon();
  }

  private move(task: Task, lane: Lane, stage: Stage): void {
    const before = task.stage;
    task.stage = stage;
    if (before === "ready") lane.withdraw(task);
    if (before === "backing-off" || stage === "backing-off") lane.queue.countBackOff(task);
    const waits = isWaiting(stage);
    if (waits === isWaiting(before)) return;
    if (waits) lane.queue.enter(task);
    else lane.queue.leave(task);
  }

  private fillSoon(): void {
    if (this.isFillDue) return;
    this.isFillDue = true;
    soon(this.fillNow);
  }

  private readonly fillNow = (): void => {
    this.isFillDue = false;
    this.fill();
  };

  private watchForDeadlock(): void {
    const { io, compute, gates } = this;
    if (io.slots.mayBeStuck || compute.slots.mayBeStuck || gates.contendedCaps.size > 0) this.reviewLater();
  }

  private reviewLater(): void {
    if (this.isReviewDue) return;
    this.isReviewDue = true;
    afterMicrotasks(this.review);
  }

  /** Everyone has had their chance to submit. Gives up the reserved slots, and ends any deadlock. */
  private readonly review = (): void => {
    this.isReviewDue = false;
    this.io.reserved = this.compute.reserved = 0;
    do this.startAll();
    while (this.mayStart && this.lendToNeededTask());
  };

  /** Returns whether there was a deadlock. The task that it lacked gets the slot or place of a parent that is stuck. */
  private lendToNeededTask(): boolean {
    const { io, compute, gates } = this;
    if (!this.hasParents) return false;
    for (const permits of [
      io.slots,
      compute.slots,
      ...[...gates.contendedCaps].map(({ places }) => places),
    ]) {
      const task = findNeededTask(permits, this);
      if (task === undefined) continue;
      const lane = this.laneOf(task);
      if (task.stage === "blocked") {
        const blocker = task.gate?.blocker(task);
        if (blocker instanceof Cap) blocker.makeWayFor(task);
        this.wake(task);
        return true;
      }
      if (!lane.passesRate()) continue;
      this.offerSlot(task, lane.slots.anyLender);
      return true;
    }
    return false;
  }
}
