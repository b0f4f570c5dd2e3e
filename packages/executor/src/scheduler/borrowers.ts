import { Lines, type Waking } from "../gates/line.js";
import type { Permits } from "../gates/permits.js";
import type { Lender, Task } from "../task/task.js";

const OFFERS = undefined;

/** One lane's ready tasks that may borrow a slot. Each step is O(log n) or better. */
export class Borrowers {
  private readonly slots: Permits;
  /** A line for each lender, and one of `OFFERS`: the first tasks of the lenders that could lend when last asked. */
  private readonly lines: Lines<Lender | typeof OFFERS>;

  constructor(slots: Permits, waking: Waking) {
    this.slots = slots;
    this.lines = new Lines(waking);
  }

  /** Whether a new task can have its lender's slot at once. */
  isFreeFor(lender: Lender): boolean {
    return this.slots.canLend(lender.task) && this.lines.firstOf(lender) === undefined;
  }

  add(task: Task, lender: Lender): void {
    if (lender.task?.terms.lane === task.terms.lane && this.lines.join(lender, task)) this.offer(lender);
  }

  delete(task: Task, lender: Lender): void {
    this.lines.leave(OFFERS, task);
    // A task that starts takes the slot, if that is free.
    if (this.lines.leave(lender, task) !== undefined && task.stage !== "running") this.offer(lender);
  }

  /** A lender may have a slot to lend. */
  offer(lender: Lender): void {
    const first = this.lines.firstOf(lender);
    if (first !== undefined && this.slots.canLend(lender.task)) this.lines.join(OFFERS, first);
  }

  /** The first task that could start now in its lender's slot. */
  get first(): Task | undefined {
    let task = this.lines.firstOf(OFFERS);
    while (task !== undefined && !this.slots.canLend(task.parent)) task = this.lines.leave(OFFERS, task);
    return task;
  }
}
