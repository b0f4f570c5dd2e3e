import type { Task } from "../task/task.js";
import { Lines, NO_TASKS, type Waking } from "./line.js";

/** One permit passes from lender to borrower along a chain. It is in use by the last, and free when all have ended. */
interface Permit {
  user: Holder | undefined;
}

interface Holder {
  readonly task: Task;
  readonly permit: Permit;
  lender: Holder | undefined;
  borrower: Holder | undefined;
  /** Its children that want to borrow. */
  children: Lines | undefined;
}

/**
 * A fixed number of permits, each of which a parent can lend to one task at a time: a lane's slots, or the places
 * under a cap. Holders that may lend are tracked, and the others are only counted. Every step is O(1).
 */
export class Permits {
  limit: number;
  taken = 0;
  private readonly waking: Waking;
  private readonly holders = new Map<Task, Holder>();
  private readonly tracked = new Set<Permit>();

  constructor(limit: number, waking: Waking) {
    this.limit = limit;
    this.waking = waking;
  }

  get isFull(): boolean {
    return this.taken >= this.limit;
  }

  get hasTracked(): boolean {
    return this.holders.size > 0;
  }

  /** Whether it is full, and of nothing but tracked holders. Otherwise a permit will come free without any help. */
  get mayBeStuck(): boolean {
    return this.isFull && this.tracked.size === this.taken;
  }

  /** The tracked holders that have not lent their permit. */
  *[Symbol.iterator](): Iterator<Task> {
    for (const { user } of this.tracked) yield (user as Holder).task;
  }

  get anyLender(): Task | undefined {
    const [first] = this;
    return first;
  }

  /** All the tracked holders, lenders too. */
  get all(): Iterable<Task> {
    return this.holders.keys();
  }

  /** Lets a holder lend from now on. */
  track(task: Task): void {
    if (this.holders.has(task)) return;
    const permit = { user: undefined };
    this.tracked.add(permit);
    this.hold(task, permit, undefined);
  }

  canLend(task: Task | undefined): task is Task {
    const holder = this.holderOf(task);
    return holder !== undefined && holder.borrower === undefined;
  }

  hasLent(task: Task): boolean {
    return this.holders.get(task)?.borrower !== undefined;
  }

  /** Borrows from `lender` if it can lend, and otherwise takes a permit of its own. */
  take(task: Task, lender: Task | undefined): void {
    const from = this.holderOf(lender);
    if (from === undefined || from.borrower !== undefined) this.taken++;
    else from.borrower = this.hold(task, from.permit, from);
  }

  /** Returns the lender, if it has its permit back. If the task had lent it on, the borrower keeps it. */
  release(task: Task): Task | undefined {
    const holder = this.hasTracked ? this.holders.get(task) : undefined;
    if (holder !== undefined) {
      const { permit, lender, borrower } = holder;
      this.holders.delete(task);
      if (lender !== undefined) lender.borrower = borrower;
      if (borrower !== undefined) {
        borrower.lender = lender;
        return undefined;
      }
      permit.user = lender;
      if (lender !== undefined) return lender.task;
      this.tracked.delete(permit);
    }
    this.taken--;
    return undefined;
  }

  /** Puts a child in line for its parent's permit, if the parent has one here. */
  addBorrower(child: Task): void {
    const holder = this.holderOf(child.parent);
    if (holder === undefined) return;
    holder.children ??= new Lines(this.waking);
    holder.children.add(child);
  }

  deleteBorrower(child: Task): void {
    this.holderOf(child.parent)?.children?.delete(child);
  }

  /** The first in each lane of the children that could borrow from this parent now. */
  nextBorrowers(parent: Task | undefined): readonly Task[] {
    const holder = this.holderOf(parent);
    return (holder?.borrower === undefined && holder?.children?.heads) || NO_TASKS;
  }

  private holderOf(task: Task | undefined): Holder | undefined {
    return task && this.holders.get(task);
  }

  private hold(task: Task, permit: Permit, lender: Holder | undefined): Holder {
    permit.user = { task, permit, lender, borrower: undefined, children: undefined };
    this.holders.set(task, permit.user);
    return permit.user;
  }
}
