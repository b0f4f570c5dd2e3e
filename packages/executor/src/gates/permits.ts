import type { Task } from "../task/task.js";

/** One permit passes from lender to borrower along a chain. It is in use by the last, and free when all have ended. */
interface Permit {
  user: Holder | undefined;
}

interface Holder {
  readonly task: Task;
  readonly permit: Permit;
  lender: Holder | undefined;
  borrower: Holder | undefined;
}

/**
 * A fixed number of permits, each of which a parent can lend to one task at a time: a lane's slots, or the places
 * under a cap. Parents and their borrowers are known by name, and the others are only counted. Every step is O(1).
 */
export class Permits {
  limit: number;
  taken = 0;
  private readonly holders = new Map<Task, Holder>();
  private readonly chains = new Set<Permit>();

  constructor(limit: number) {
    this.limit = limit;
  }

  get isFull(): boolean {
    return this.taken >= this.limit;
  }

  get hasParents(): boolean {
    return this.holders.size > 0;
  }

  /** Itself, if it is full and a parent took every permit. Otherwise one will come free without any help. */
  get ifAllParents(): this | undefined {
    return this.isFull && this.chains.size === this.taken ? this : undefined;
  }

  /** The parents and borrowers that have not lent their permit. */
  *[Symbol.iterator](): Iterator<Task> {
    for (const { user } of this.chains) yield (user as Holder).task;
  }

  /** One that has tasks to wait for, and so can spare its permit. */
  get anyLender(): Task | undefined {
    for (const task of this) if (task.attempt?.awaited !== undefined) return task;
    return undefined;
  }

  /** Lets a holder lend from now on. */
  addParent(task: Task): void {
    if (this.holders.has(task)) return;
    const permit = { user: undefined };
    this.chains.add(permit);
    this.hold(task, permit, undefined);
  }

  canLend(task: Task | undefined): boolean {
    const holder = task && this.holders.get(task);
    return holder !== undefined && holder.borrower === undefined;
  }

  hasLent(task: Task): boolean {
    return this.holders.get(task)?.borrower !== undefined;
  }

  /** Borrows from `lender` if it can lend, and otherwise takes a permit of its own. */
  take(task: Task, lender: Task | undefined): void {
    const from = lender && this.holders.get(lender);
    if (from === undefined || from.borrower !== undefined) this.taken++;
    else from.borrower = this.hold(task, from.permit, from);
  }

  /** Returns the lender, if it has its permit back. If the task had lent it on, the borrower keeps it. */
  release(task: Task): Task | undefined {
    const holder = this.hasParents ? this.holders.get(task) : undefined;
    if (holder !== undefined) return this.leaveChain(holder);
    this.taken--;
    return undefined;
  }

  private leaveChain({ task, permit, lender, borrower }: Holder): Task | undefined {
    this.holders.delete(task);
    if (lender !== undefined) lender.borrower = borrower;
    if (borrower !== undefined) {
      borrower.lender = lender;
      return undefined;
    }
    permit.user = lender;
    if (lender !== undefined) return lender.task;
    this.chains.delete(permit);
    this.taken--;
    return undefined;
  }

  private hold(task: Task, permit: Permit, lender: Holder | undefined): Holder {
    permit.user = { task, permit, lender, borrower: undefined };
    this.holders.set(task, permit.user);
    return permit.user;
  }
}
