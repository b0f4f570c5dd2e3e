import type { Lane as LaneName } from "@dispatchq/core";
import { Dispatcher } from "@dispatchq/dispatcher";
import type { LaneStats, Outcome } from "../api/monitoring.js";
import type { Waking } from "../gates/line.js";
import { Permits } from "../gates/permits.js";
import { LaneRate } from "../gates/rate.js";
import type { Task } from "../task/task.js";
import { BackPressure } from "./back-pressure.js";
import type { LaneSettings } from "./settings.js";

/** One lane's slots, and the tasks that are ready for one. It says which task may start next, and starts none. */
export class Lane {
  readonly name: LaneName;
  settings: LaneSettings;
  readonly slots: Permits;
  readonly queue: BackPressure;
  rate: LaneRate | undefined = undefined;
  /** Free slots that are kept for a moment, for the next step of the composition that freed them. */
  reserved = 0;
  /** How many tasks are in the dispatcher. */
  ready = 0;
  submitted = 0;
  private readonly ended: Record<Outcome, number> = { completed: 0, failed: 0, shed: 0, cancelled: 0 };
  private dispatcher: Dispatcher<Task>;
  private readonly query: { lane: LaneName };
  /** Parents that may have both an idle slot and a ready child. */
  private readonly lenders: Task[] = [];
  private readonly waking: Waking;
  private readonly onRateOpen: () => void;

  constructor(name: LaneName, settings: LaneSettings, waking: Waking, onRateOpen: () => void) {
    this.name = name;
    this.settings = settings;
    this.slots = new Permits(settings.concurrency, waking);
    this.queue = new BackPressure(settings, waking.backend);
    this.dispatcher = new Dispatcher({ backend: waking.backend, order: settings.order });
    this.query = { lane: name };
    this.waking = waking;
    this.onRateOpen = onRateOpen;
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

  /** Whether the dispatcher's first task could start now. */
  get canTake(): boolean {
    return this.ready > 0 && this.hasFreeSlot && this.passesRate();
  }

  /** A new order needs an empty dispatcher, and new reservations. */
  configure(settings: LaneSettings, waiting: () => Task[]): void {
    const { order, rate } = settings;
    if (order !== this.settings.order)
      this.dispatcher = new Dispatcher({ backend: this.waking.backend, order });
    this.settings = settings;
    this.slots.limit = settings.concurrency;
    this.queue.configure(settings, waiting);
    if (rate === null) {
      this.rate?.leave();
      this.rate = undefined;
    } else {
      this.rate ??= new LaneRate(rate, this.onRateOpen);
      this.rate.change(rate);
    }
  }

  countEnd(outcome: Outcome): void {
    if (outcome === "completed") this.ended.completed++;
    else this.ended[outcome]++;
  }

  /** Whether the rate allows a start now. If not, the lane waits for it. */
  passesRate(): boolean {
    if (this.rate?.blocker() === undefined) return true;
    this.rate.wait();
    return false;
  }

  /** Whether a new task can skip the dispatcher: there is a slot for it, to which no other task has a claim. */
  hasSlotFor({ origin, parent }: Task): boolean {
    const { slots, rate } = this;
    if (rate !== undefined && (this.ready > 0 || rate.blocker() !== undefined)) return false;
    if (origin?.isChild) return slots.canLend(parent) && slots.nextBorrowers(parent).length === 0;
    // Retries can overfill a queue while the slots stay free, and overflow has to see that.
    return this.ready === 0 && !slots.isFull && (this.queue.excess <= 0 || this.settings.overflow === "wait");
  }

  /**
   * Keeps the place of a task that may reach the dispatcher late: from a gate, or for a retry.
   * A composition of its own already is such a place, in any order but `"fifo"`.
   */
  reservePlace(task: Task): void {
    const { retry, order } = this.settings;
    const mayBeLate = task.gate !== undefined || (task.options.retry ?? retry) !== undefined;
    const isNeeded = mayBeLate && (task.sharesComposition || order === "fifo");
    task.reservation = isNeeded ? this.dispatcher.reserve() : undefined;
  }

  push(task: Task): void {
    const { composition, priority, reservation, parent } = task;
    task.ticket = this.dispatcher.push(task, { lane: this.name, composition, priority, reservation });
    this.ready++;
    if (parent === undefined) return;
    this.slots.addBorrower(task);
    if (this.slots.canLend(parent) && this.lenders.at(-1) !== parent) this.lenders.push(parent);
  }

  /** Notes that a task is no longer ready, and removes it from the dispatcher unless {@link take} has. */
  withdraw(task: Task): void {
    if (task.ticket !== undefined) this.dispatcher.remove(task.ticket);
    task.ticket = undefined;
    if (--this.ready === 0) this.rate?.leave();
    if (task.origin !== undefined) this.slots.deleteBorrower(task);
  }

  peek(): Task {
    return this.dispatcher.peek(this.query) as Task;
  }

  take(): Task {
    const task = this.dispatcher.take(this.query) as Task;
    task.ticket = undefined;
    return task;
  }

  /** A ready child that could start now in its parent's slot. */
  nextBorrower(): Task | undefined {
    for (const { lenders } = this; lenders.length > 0; lenders.pop()) {
      const child = this.slots.nextBorrowers(lenders[lenders.length - 1]).at(0);
      if (child !== undefined) return this.passesRate() ? child : undefined;
    }
    return undefined;
  }

  releaseSlot(task: Task): void {
    const lender = this.slots.release(task);
    if (lender !== undefined && this.slots.nextBorrowers(lender).length > 0) this.lenders.push(lender);
  }
}
