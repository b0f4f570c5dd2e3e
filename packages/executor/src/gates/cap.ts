import { LANES } from "@dispatchq/core";
import type { Attempt, Task } from "../task/task.js";
import type { Waking } from "./line.js";
import { LinedGate } from "./lined-gate.js";
import { Permits } from "./permits.js";

/** A parent waits for its own tasks, and for those that are ahead of them on a key or path. */
export function mayBeAwaited({ origin, place }: Task): boolean {
  return place !== undefined || origin?.lender !== undefined || origin?.isChild === true;
}

/** The `concurrency` of one `compose` or `map`, across both lanes. A parent lends its place as it does its slot. */
export class Cap extends LinedGate {
  readonly places: Permits;
  /** The tasks in line here that a parent may be waiting for. */
  private awaited: Set<Task> | undefined = undefined;
  /** The executor's caps that have any. */
  private readonly suspects: Set<Cap>;

  constructor(limit: number, waking: Waking, suspects: Set<Cap>) {
    super(waking);
    this.places = new Permits(limit);
    this.suspects = suspects;
  }

  override enter(task: Task): void {
    if (mayBeAwaited(task) || task.needs?.turn !== undefined) {
      this.awaited ??= new Set();
      this.awaited.add(task);
      this.suspects.add(this);
    }
    super.enter(task);
  }

  override leave(task: Task): void {
    if (this.awaited?.delete(task) && this.awaited.size === 0) this.suspects.delete(this);
    super.leave(task);
  }

  admits(task: Task): boolean {
    return !this.places.isFull || this.lenderFor(task) !== undefined;
  }

  acquire({ task }: Attempt): void {
    this.places.take(task, this.lenderFor(task));
  }

  release(task: Task): void {
    const lender = this.places.release(task)?.attempt?.lender;
    this.wakeFirsts();
    if (lender === undefined) return;
    for (const lane of LANES) {
      const child = this.firstOfFamily(lender, lane);
      if (child !== undefined) this.waking.wake(child);
    }
  }

  addParent(task: Task): void {
    this.places.addParent(task);
  }

  holdersAgainst(): Iterable<Task> | undefined {
    return this.places.ifAllParents;
  }

  private lenderFor({ parent, needs }: Task): Task | undefined {
    if (this.places.canLend(parent)) return parent;
    return needs?.endsDeadlock && this.places.isFull ? this.places.anyLender : undefined;
  }
}
