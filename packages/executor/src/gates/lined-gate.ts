import type { LaneName } from "../task/options.js";
import type { Attempt, Gate, Lender, Task } from "../task/task.js";
import { type Line, Lines, type Waking } from "./line.js";

const NO_LINES: readonly Line[] = [];
let lastId = 0;

/** One number for a lane and something else. */
function inLane(lane: LaneName, number: number): number {
  return 3 * number + (lane === "io" ? 0 : lane === "compute" ? 1 : 2);
}

function frontOf(task: Task): number {
  return inLane(task.terms.lane, task.nesting);
}

/**
 * A gate's lines. Only the first of a line is woken, and it wakes the next as it leaves, so a step costs O(log n)
 * however many tasks wait.
 *
 * That first task may then wait for a slot, and must hold up nobody who has one. So each lane has lines of its own.
 * And the tasks that can borrow from one parent wait as a family, of which only the first stands in the common line.
 */
export abstract class LinedGate implements Gate {
  readonly id = ++lastId;
  protected readonly waking: Waking;
  /** The common lines, by lane and nesting. */
  private fronts: Lines<number> | undefined = undefined;
  /** By lane and lender. */
  private families: Lines<number> | undefined = undefined;

  constructor(waking: Waking) {
    this.waking = waking;
  }

  abstract admits(task: Task): boolean;
  abstract acquire(attempt: Attempt): void;
  abstract release(task: Task): void;
  abstract addParent(task: Task): void;
  abstract holdersAgainst(task: Task): Iterable<Task> | undefined;

  enter(task: Task): void {
    const lender = task.origin?.lender;
    if (lender !== undefined) {
      this.families ??= new Lines(this.waking);
      if (!this.families.join(inLane(task.terms.lane, lender.id), task)) return;
    }
    this.stepForward(task);
  }

  leave(task: Task): void {
    const lender = task.origin?.lender;
    const next = lender && this.families?.leave(inLane(task.terms.lane, lender.id), task);
    this.fronts?.leave(frontOf(task), task);
    if (next?.stage === "blocked") this.stepForward(next);
    else this.wakeFirsts();
  }

  stepAside(task: Task): void {
    this.fronts?.leave(frontOf(task), task);
    this.wakeFirsts();
  }

  firstAhead(task: Task): Task | undefined {
    const front = frontOf(task);
    const first = this.fronts?.has(front, task)
      ? this.fronts.firstOf(front)
      : this.firstOfFamily(task.origin?.lender as Lender, task.terms.lane);
    return first === task ? undefined : first;
  }

  /** Call it after any change that may open the gate. */
  wakeFirsts(): void {
    if (this.fronts?.isEmpty) this.fronts = undefined;
    for (const { first } of this.lines) if (this.admits(first as Task)) this.waking.wake(first as Task);
  }

  protected get lines(): Iterable<Line> {
    return this.fronts?.all() ?? NO_LINES;
  }

  protected get hasLines(): boolean {
    return this.fronts !== undefined;
  }

  protected firstOfFamily({ id }: Lender, lane: LaneName): Task | undefined {
    return this.families?.firstOf(inLane(lane, id));
  }

  private stepForward(task: Task): void {
    this.fronts ??= new Lines(this.waking);
    this.fronts.join(frontOf(task), task);
    this.wakeFirsts();
  }
}
