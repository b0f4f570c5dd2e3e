import { LANES } from "@dispatchq/core";
import type { Attempt, Task } from "../task/task.js";
import type { Waking } from "./line.js";
import { LinedGate } from "./lined-gate.js";
import { Permits } from "./permits.js";

/** The `concurrency` of one `compose` or `map`, across both lanes. A parent lends its place as it does its slot. */
export class Cap extends LinedGate {
  private readonly places: Permits;
  /** The executor's caps under which a parent runs. */
  private readonly withParents: Set<Cap>;

  constructor(limit: number, waking: Waking, withParents: Set<Cap>) {
    super(waking);
    this.places = new Permits(limit);
    this.withParents = withParents;
  }

  /** Its places, if a task waits for one. */
  get contended(): Permits | undefined {
    return this.hasLines ? this.places : undefined;
  }

  admits(task: Task): boolean {
    return !this.places.isFull || this.lenderFor(task) !== undefined;
  }

  acquire({ task }: Attempt): void {
    this.places.take(task, this.lenderFor(task));
  }

  release(task: Task): void {
    const lender = this.places.release(task)?.attempt?.lender;
    if (!this.places.hasParents) this.withParents.delete(this);
    this.wakeFirsts();
    if (lender === undefined) return;
    for (const lane of LANES) {
      const child = this.firstOfFamily(lender, lane);
      if (child !== undefined) this.waking.wake(child);
    }
  }

  addParent(task: Task): void {
    this.places.addParent(task);
    this.withParents.add(this);
  }

  holdersAgainst(): Iterable<Task> | undefined {
    return this.places.ifAllParents;
  }

  private lenderFor({ parent, needs }: Task): Task | undefined {
    if (this.places.canLend(parent)) return parent;
    return needs?.endsDeadlock && this.places.isFull ? this.places.anyLender : undefined;
  }
}
