import type { Attempt } from "./attempt.js";
import { givePlaceBack, takePlace } from "./gates.js";
import { Scope } from "./scope.js";
import type { Task } from "./task.js";

/** The children of one attempt. It lends them the parent's slot, and gets the slot back after the last. */
export class Family extends Scope {
  declare readonly parent: Attempt;
  /** The ancestor that is no one's child. */
  readonly root: Task;
  /** Whether an ancestor holds keys or paths for these children. */
  readonly underHold: boolean;
  /** How many children have no outcome yet. */
  private unsettled = 0;
  /** The last child and its result or error, kept back until the parent has a slot to go on in. */
  private lastChild: Task | undefined = undefined;
  private lastValue: unknown = undefined;

  constructor(parent: Attempt) {
    const { task } = parent;
    const outer = task.extras?.scope;
    super(task.composition, outer?.cap, parent);
    this.root = outer instanceof Family ? outer.root : task;
    this.underHold = task.extras?.place !== undefined || (outer instanceof Family && outer.underHold);
  }

  /** A child may come later, from a callback that the parent left behind. It then runs on its own. */
  get isOpen(): boolean {
    return this.parent.task.stage !== "done";
  }

  protected get isOwnerRunning(): boolean {
    return !this.parent.ended;
  }

  override add(child: Task): void {
    super.add(child);
    this.unsettled++;
    if (this.parent.ended) return;
    const { task } = this.parent;
    task.lane.move(task, "suspended");
    task.lane.wake();
    givePlaceBack(task);
    this.deliverLast();
  }

  /** Notes a child's outcome. Returns whether it is kept back, for {@link deliverLast}. */
  keepsBack(child: Task, value: unknown): boolean {
    if (--this.unsettled > 0 || this.parent.ended) return false;
    const { task } = this.parent;
    if (task.lane.engine.lifecycle.terminated) return false;
    this.lastChild = child;
    this.lastValue = value;
    task.lane.move(task, "resuming");
    if (takePlace(task)) task.lane.enqueueParent(task);
    return true;
  }

  deliverLast(): void {
    const { lastChild, lastValue } = this;
    if (lastChild === undefined) return;
    this.lastChild = this.lastValue = undefined;
    deliver(lastChild, lastValue);
  }
}

/** Hands a task's result or error to whoever waits for it. */
export function deliver(task: Task, value: unknown): void {
  if (task.outcome === "completed") task.job.fulfil(value);
  else task.job.fail(value);
}
