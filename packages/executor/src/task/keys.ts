import { type Claim, Conflicts, type Place } from "@dispatchq/ordering";
import { Fifo } from "../fifo.js";
import type { KeyedJob } from "./promised-job.js";
import type { Task } from "./task.js";

/**
 * An executor's conflict table. Work enters it in submission order, but not always at once.
 *
 * Whether a job is blocked does not matter until it is offered a slot. By then most of the jobs that it conflicts
 * with have left, so putting its entry off keeps the table small and in cache, however deep the queue is.
 */
export class Keys {
  private readonly conflicts = new Conflicts<Task | KeyedJob<unknown>>();
  /** The jobs that have yet to enter, in submission order. All are later than those in the table. */
  private readonly postponed = new Fifo<KeyedJob<unknown>>();

  /** O(holds), amortised. */
  enter(task: Task, claim: Claim): Place {
    this.catchUp();
    return this.conflicts.enter(task, claim);
  }

  postpone(job: KeyedJob<unknown>): void {
    this.postponed.push(job);
  }

  /** Whether a job that was postponed has to wait for an earlier one. O(holds), amortised. */
  blocks(job: KeyedJob<unknown>): boolean {
    while (job.place === undefined) this.enterNext();
    return job.place.blocked;
  }

  /** Returns the work that this frees, in submission order. */
  leave(place: Place): readonly (Task | KeyedJob<unknown>)[] {
    return this.conflicts.leave(place);
  }

  /** All the blocked work, each with the earliest `limit` of those that it waits for. */
  waitsFor(limit: number): Map<Task | KeyedJob<unknown>, (Task | KeyedJob<unknown>)[]> {
    this.catchUp();
    return this.conflicts.waitsFor(limit);
  }

  private catchUp(): void {
    while (!this.postponed.isEmpty) this.enterNext();
  }

  private enterNext(): void {
    const job = this.postponed.shift() as KeyedJob<unknown>;
    job.place = this.conflicts.enter(job, job.claim);
  }
}
