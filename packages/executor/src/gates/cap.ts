import type { Gate, Task } from "../task/task.js";
import { Lines, type Waking } from "./line.js";
import { Permits } from "./permits.js";

let lastId = 0;

/** The `concurrency` of one `compose` or `map`, across both lanes. A parent lends its place as it does its slot. */
export class Cap implements Gate {
  readonly id = ++lastId;
  readonly places: Permits;
  private readonly lines: Lines;
  private readonly waking: Waking;
  /** The executor's caps at which a task is in line. */
  private readonly contended: Set<Cap>;
  /** A loan that ends a deadlock. It stands for as long as the lender has children. */
  private loan: { readonly lender: Task; readonly borrower: Task } | undefined = undefined;

  constructor(limit: number, waking: Waking, contended: Set<Cap>) {
    this.places = new Permits(limit, waking);
    this.lines = new Lines(waking);
    this.waking = waking;
    this.contended = contended;
  }

  blocker(task: Task): Gate | undefined {
    return this.places.isFull && this.lenderFor(task) === undefined ? this : undefined;
  }

  wait(task: Task): void {
    this.lines.add(task);
    this.places.addBorrower(task);
    this.contended.add(this);
  }

  leave(task: Task): void {
    if (task === this.loan?.borrower) this.loan = undefined;
    if (!this.lines.delete(task)) return;
    this.places.deleteBorrower(task);
    if (this.lines.size === 0) this.contended.delete(this);
    this.wakeNext(task.parent);
  }

  acquire(task: Task): void {
    this.places.take(task, this.lenderFor(task));
    this.places.track(task);
    this.leave(task);
  }

  release(task: Task): void {
    this.wakeNext(this.places.release(task));
  }

  /** Lets one task through although the cap is full, in the place of a parent that cannot go on without it. */
  makeWayFor(task: Task): void {
    this.loan = { lender: this.places.anyLender as Task, borrower: task };
  }

  private lenderFor(task: Task): Task | undefined {
    if (this.places.canLend(task.parent)) return task.parent;
    const lender = task === this.loan?.borrower ? this.loan.lender : undefined;
    return lender?.attempt?.hasTasks && this.places.canLend(lender) ? lender : undefined;
  }

  private wakeNext(lender: Task | undefined): void {
    if (this.lines.size === 0) return;
    for (const child of this.places.nextBorrowers(lender)) this.waking.wake(child);
    if (!this.places.isFull) for (const head of this.lines.heads) this.waking.wake(head);
  }
}
