import { Tuner } from "@dispatchq/core";
import type { LaneStats, Outcome } from "../api/monitoring.js";
import type { Waking } from "../gates/line.js";
import { Permits } from "../gates/permits.js";
import { LaneRate } from "../gates/rate.js";
import type { LaneName } from "../task/options.js";
import type { Task } from "../task/task.js";
import { BackPressure } from "./back-pressure.js";
import { Borrowers } from "./borrowers.js";
import { ReadyLine } from "./ready-line.js";
import { type LaneSettings, withConcurrency } from "./settings.js";

/** One lane's slots, and the tasks that are ready for one. It says which task may start next, and starts none. */
export class Lane {
  readonly name: LaneName;
  settings: LaneSettings;
  readonly slots: Permits;
  readonly queue: BackPressure;
  rate: LaneRate | undefined = undefined;
  /** Present if the concurrency is automatic. */
  tuner: Tuner | undefined = undefined;
  /** Free slots that are kept for a moment, for the next step of the composition that freed them. */
  reserved = 0;
  /** How many tasks are ready. */
  ready = 0;
  submitted = 0;
  readonly ended: Record<Outcome, number> = { completed: 0, failed: 0, shed: 0, cancelled: 0 };
  private line: ReadyLine;
  private readonly borrowers: Borrowers;
  private readonly waking: Waking;

  constructor(name: LaneName, settings: LaneSettings, waking: Waking) {
    this.name = name;
    this.settings = settings;
    this.slots = new Permits(settings.concurrency);
    this.queue = new BackPressure(settings, waking.backend);
    this.line = new ReadyLine(settings.order, waking);
    this.borrowers = new Borrowers(this.slots, waking);
    this.waking = waking;
    this.configure(settings, () => []);
  }

  get stats(): LaneStats {
    const { concurrency, queueLimit } = this.settings;
    const { completed, failed, shed, cancelled } = this.ended;
    const submitted = this.submitted - this.queue.waitingForRoom;
    const running = this.slots.taken;
    const queued = submitted - running - completed - failed - shed - cancelled;
    return { concurrency, queueLimit, submitted, queued, running, ...this.ended };
  }

  get hasFreeSlot(): boolean {
    return this.slots.taken + this.reserved < this.slots.limit;
  }

  /** Whether the first ready task could start now. */
  get canTake(): boolean {
    return this.ready > 0 && this.hasFreeSlot && this.passesRate();
  }

  /** A new order needs an empty line. */
  configure(settings: LaneSettings, waiting: () => Task[]): void {
    const { order, rate } = settings;
    if (order !== this.settings.order) this.line = new ReadyLine(order, this.waking);
    const bounds = settings.given.concurrency;
    this.tuner = typeof bounds === "object" ? (this.tuner?.within(bounds) ?? new Tuner(bounds)) : undefined;
    this.apply(
      this.tuner === undefined ? settings : withConcurrency(settings, this.tuner.concurrency),
      waiting,
    );
    if (rate === null) {
      this.rate?.stopWaiting();
      this.rate = undefined;
    } else {
      this.rate ??= new LaneRate(rate, () => this.waking.fill());
      this.rate.change(rate);
    }
  }

  /** Tells the tuner of an attempt that has ended, or has overloaded its backend. It must still hold its slot. */
  tune(startedAt: number, isOverload: boolean): void {
    const { tuner } = this;
    if (!tuner?.record(startedAt, isOverload, this.ready > 0 && !this.hasFreeSlot)) return;
    if (tuner.concurrency !== this.slots.limit)
      this.apply(withConcurrency(this.settings, tuner.concurrency), () => []);
  }

  /** Whether the rate allows a start now. If not, the lane waits for it. */
  passesRate(): boolean {
    return this.rate === undefined || this.rate.isOpenOrWait();
  }

  /** Whether a new task can skip the line: there is a slot for it, to which no other task has a claim. */
  hasSlotFor({ origin }: Task): boolean {
    const { slots, rate } = this;
    if (rate !== undefined && (this.ready > 0 || rate.available === 0)) return false;
    if (origin?.lender !== undefined && this.borrowers.isFreeFor(origin.lender)) return true;
    if (origin?.isChild) return false;
    // Retries can overfill a queue while the slots stay free, and overflow has to see that.
    return this.ready === 0 && !slots.isFull && (this.queue.excess <= 0 || this.settings.overflow === "wait");
  }

  push(task: Task): void {
    const lender = task.origin?.lender;
    this.line.push(task);
    this.ready++;
    if (lender !== undefined) this.borrowers.add(task, lender);
  }

  /** Notes that a task is no longer ready, and removes it from the line unless {@link take} has. */
  withdraw(task: Task): void {
    const lender = task.origin?.lender;
    if (task.ticket !== undefined) this.line.remove(task);
    if (--this.ready === 0) this.rate?.stopWaiting();
    if (lender !== undefined) this.borrowers.delete(task, lender);
  }

  peek(): Task {
    return this.line.peek();
  }

  take(): Task {
    return this.line.shift();
  }

  /** A ready task that could start now in its lender's slot. */
  nextBorrower(): Task | undefined {
    const task = this.ready > 0 ? this.borrowers.first : undefined;
    return task !== undefined && this.passesRate() ? task : undefined;
  }

  releaseSlot(task: Task): void {
    const lender = this.slots.release(task)?.attempt?.lender;
    if (lender !== undefined) this.borrowers.offer(lender);
  }

  private apply(settings: LaneSettings, waiting: () => Task[]): void {
    this.settings = settings;
    this.slots.limit = settings.concurrency;
    this.queue.configure(settings, waiting);
  }
}
