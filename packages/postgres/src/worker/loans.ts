import type { Run } from "./run.js";

/**
 * Who runs in whose slot. A handler that awaits `job.call` keeps its slot, and lends it to one job at a time: its
 * child, or a job that its child waits for. If it ends first, the borrower keeps the slot. Every operation is O(1).
 */
export class Loans {
  /** By the id of the job that made them: the calls that are still out. */
  private readonly callers = new Map<number, { readonly run: Run; calls: number }>();
  private readonly borrowers = new Map<Run, Run>();
  private readonly lenders = new Map<Run, Run>();

  /** How many runs have no slot of their own. */
  get size(): number {
    return this.lenders.size;
  }

  /** The ids of the jobs that have a slot to lend. O(callers). */
  offers(): number[] {
    const ids: number[] = [];
    for (const [id, { run }] of this.callers) if (!this.borrowers.has(run)) ids.push(id);
    return ids;
  }

  /** Offers the slot of `run` for as long as `call`, which its job `id` made, is out. */
  async during<T>(run: Run, id: number, call: Promise<T>): Promise<T> {
    const caller = this.callers.get(id) ?? { run, calls: 0 };
    this.callers.set(id, caller);
    caller.calls++;
    try {
      return await call;
    } finally {
      if (--caller.calls === 0 && this.callers.get(id) === caller) this.callers.delete(id);
    }
  }

  /** Gives `borrower` the slot that job `id` offered, and tells whether the offer still stood. */
  lend(id: number, borrower: Run): boolean {
    const lender = this.callers.get(id)?.run;
    if (lender === undefined || this.borrowers.has(lender)) return false;
    this.link(lender, borrower);
    return true;
  }

  /** Returns whether that gave a slot back to its lender. */
  end(run: Run): boolean {
    if (this.callers.size === 0 && this.lenders.size === 0) return false;
    for (const { row } of run.leases) if (this.callers.get(row.id)?.run === run) this.callers.delete(row.id);
    const [lender, borrower] = [this.lenders.get(run), this.borrowers.get(run)];
    this.lenders.delete(run);
    this.borrowers.delete(run);
    if (lender !== undefined) this.borrowers.delete(lender);
    if (borrower !== undefined) this.lenders.delete(borrower);
    if (lender !== undefined && borrower !== undefined) this.link(lender, borrower);
    return lender !== undefined;
  }

  private link(lender: Run, borrower: Run): void {
    this.borrowers.set(lender, borrower);
    this.lenders.set(borrower, lender);
  }
}
