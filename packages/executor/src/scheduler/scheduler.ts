import { type BackendFactory, MAX_DELAY } from "@dispatchq/core";
import type { Order } from "@dispatchq/dispatcher";
import type { Outcome } from "../api/monitoring.js";
import { Cap } from "../gates/cap.js";
import { goesBefore, type Waking } from "../gates/line.js";
import type { Permits } from "../gates/permits.js";
import { Waiting } from "../gates/waiting.js";
import type { LaneName } from "../task/options.js";
import { Attempt, isWaiting, type Needs, type Stage, type Task } from "../task/task.js";
import { afterMicrotasks, soon } from "../task/timing.js";
import { findNeededTask } from "./deadlock.js";
import { stopWatching, warnIfStuckAtExit } from "./exit-warning.js";
import { Lane } from "./lane.js";
import { addGuest, stopLending } from "./lending.js";
import { Roster } from "./roster.js";
import { type LaneSettings, type Settings, settingsOf, unlimited } from "./settings.js";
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
  readonly permits: Lane;
  readonly waiting = new Waiting(this);
  readonly tasks = new Roster<Task>();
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
    this.io = new Lane("io", settingsOf(settings, "io"), this);
    this.compute = new Lane("compute", settingsOf(settings, "compute"), this);
    this.permits = new Lane("permits", unlimited(this.io.settings.order), this);
    this.run = run;
  }

  laneOf({ terms }: Task): Lane {
    return terms.lane === "io" ? this.io : this[terms.lane];
  }

  orderOf(lane: LaneName): Order {
    return this[lane].settings.order;
  }

  /** Follow this with {@link fill}. */
  configure(settings: Settings): void {
    this.configureLane(this.io, settingsOf(settings, "io"));
    this.configureLane(this.compute, settingsOf(settings, "compute"));
    this.configureLane(this.permits, unlimited(this.io.settings.order));
  }

  /** For a task that is waiting. */
  setPriority(task: Task, priority: number): void {
    const lane = this.laneOf(task);
    this.reorder(lane, [task], () => {
      task.terms = { ...task.terms, priority };
      lane.queue.reorder(task);
    });
  }

  add(task: Task): void {
    this.laneOf(task).submitted++;
    this.tasks.add(task);
  }

  /** Starts a new task within the call if nothing is in its way, and otherwise queues it. */
  schedule(task: Task): void {
    const lane = this.laneOf(task);
    if (task.origin !== undefined) addGuest(task);
    const mayStart = lane.hasSlotFor(task) && this.mayStart && this.depth < MAX_DEPTH;
    if (mayStart && !task.place?.blocked && this.waiting.closedGate(task) === undefined) {
      this.start(task, lane, task.parent);
      return;
    }
    this.advance(task, lane);
    if (!this.isWatched && !this.isPaused) {
      this.isWatched = true;
      warnIfStuckAtExit(this.tasks);
    }
  }

  wake(task: Task): void {
    if (task.stage !== "blocked") return;
    this.makeReady(task, this.laneOf(task));
    this.waiting.noteWoken(task);
  }

  /** An attempt's function has ended. Follow this with {@link refill}, once the task has had its next step. */
  release({ task, lender }: Attempt): void {
    const lane = this.laneOf(task);
    task.stage = "draining";
    lane.releaseSlot(task);
    if (task.needs !== undefined) this.waiting.release(task, task.needs);
    if (lender !== undefined) stopLending(lender);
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
    if (task.stage !== "holding") lane.ended[task.outcome as Outcome]++;
    if (task.stage === "draining") {
      task.stage = stage;
    } else {
      this.move(task, lane, stage);
      this.fillSoon();
    }
    lane.queue.ended(task);
    if (stage === "holding") return;
    if (task.isGated) this.waiting.remove(task);
    if (task.origin !== undefined) task.host?.guests?.delete(task);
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

  fillSoon(): void {
    if (this.isFillDue) return;
    this.isFillDue = true;
    soon(this.fillNow);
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
    return this.io.slots.hasParents || this.compute.slots.hasParents;
  }

  private startAll(): void {
    while (this.mayStart) {
      const task = this.takeNext();
      if (task !== undefined) this.offerSlot(task);
      else if (!this.waiting.stepAside()) break;
    }
    this.io.queue.admit();
    this.compute.queue.admit();
  }

  private takeNext(): Task | undefined {
    const { io, compute } = this;
    if (this.permits.ready > 0 && this.isPermitNext()) return this.permits.take();
    if (compute.ready > 0 && this.isComputeNext()) return compute.take();
    if (io.canTake) return io.take();
    return this.hasParents ? (io.nextBorrower() ?? compute.nextBorrower()) : undefined;
  }

  /** The lanes share their gates, so the one with the better claim goes first. */
  private isComputeNext(): boolean {
    const { io, compute } = this;
    return compute.canTake && (!io.canTake || goesBefore(compute.peek(), io.peek(), this));
  }

  private isPermitNext(): boolean {
    const permit = this.permits.peek();
    return [this.io, this.compute].every((lane) => !lane.canTake || goesBefore(permit, lane.peek(), this));
  }

  private configureLane(lane: Lane, settings: LaneSettings): void {
    const waiting = (): Task[] =>
      this.tasks.toArray().filter((task) => this.laneOf(task) === lane && isWaiting(task.stage));
    this.reorder(lane, settings.order === lane.settings.order ? [] : waiting(), () =>
      lane.configure(settings, waiting),
    );
  }

  /** Takes tasks out of their lines for a change to their order, and has them join afresh. */
  private reorder(lane: Lane, tasks: Task[], change: () => void): void {
    const moved = tasks.filter(({ stage }) => stage === "ready" || stage === "blocked");
    for (const task of moved) this.waiting.leaveLines(task);
    for (const task of moved) this.move(task, lane, "blocked");
    change();
    for (const task of moved) if (task.stage === "blocked") this.advance(task, lane);
  }

  private offerSlot(task: Task): void {
    const lane = this.laneOf(task);
    if (task.isGated && this.blocks(task, lane, true)) this.slice.step();
    else this.start(task, lane, task.parent);
  }

  private start(task: Task, lane: Lane, lender: Task | undefined): void {
    this.move(task, lane, "running");
    lane.slots.take(task, lender);
    lane.rate?.record();
    if (task.attempt === undefined) lane.queue.started(task);
    task.attempt = new Attempt(task);
    if (task.needs !== undefined) this.waiting.acquire(task.attempt, task.needs);
    this.slice.step();
    this.depth++;
    this.run(task.attempt);
    this.depth--;
  }

  private advance(task: Task, lane: Lane): void {
    if (!task.isGated || !this.blocks(task, lane, false)) this.makeReady(task, lane);
    if (this.hasParents) this.fillSoon();
  }

  /** Makes a task wait for its keys and paths, or else at a closed gate, if it has to. */
  private blocks(task: Task, lane: Lane, hasSlot: boolean): boolean {
    const isBehind = task.place?.blocked === true;
    const gate = isBehind ? undefined : this.waiting.closedGate(task);
    if (!isBehind && gate === undefined) return false;
    this.move(task, lane, "blocked");
    if (gate !== undefined) this.waiting.waitAt(task, gate, hasSlot);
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

  private readonly fillNow = (): void => {
    this.isFillDue = false;
    this.fill();
  };

  private watchForDeadlock(): void {
    const { io, compute, waiting } = this;
    if (io.slots.ifAllParents || compute.slots.ifAllParents || waiting.suspectCaps.size > 0)
      this.reviewLater();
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
    while (this.mayStart && this.hasParents && this.endAnyDeadlock());
  };

  private endAnyDeadlock(): boolean {
    if (this.endDeadlock(this.io.slots) || this.endDeadlock(this.compute.slots)) return true;
    for (const cap of this.waiting.suspectCaps) if (this.endDeadlock(cap.places)) return true;
    return false;
  }

  /**
   * Takes a task that stuck parents need one step further, and returns whether there was one. Each step starts it, or
   * moves it to what is really in its way, so the steps come to an end.
   */
  private endDeadlock(permits: Permits): boolean {
    const task = permits.ifAllParents && findNeededTask(permits, this);
    if (task === undefined) return false;
    const lane = this.laneOf(task);
    const gate = this.waiting.closedGate(task);
    if (task.stage === "ready" && gate === undefined) {
      if (!lane.passesRate()) return false;
      this.start(task, lane, lane.slots.anyLender);
    } else {
      if (task.stage === "blocked" && gate instanceof Cap) (task.needs as Needs).endsDeadlock = true;
      if (!this.blocks(task, lane, false)) this.wake(task);
    }
    return true;
  }
}
