import { type Claim, Conflicts } from "@dispatchq/ordering";
import type { Attempt, Gate, Needs, Task } from "../task/task.js";
import { Bucket } from "./bucket.js";
import { Cap, mayBeAwaited } from "./cap.js";
import { Limits } from "./limits.js";
import { Lines, type Waking } from "./line.js";
import { countMiss } from "./turn.js";

/**
 * The one account of what each task waits for, other than a slot.
 *
 * The invariant: between the scheduler's steps, every blocked task has a cause that will wake it, which is one of these.
 *
 * 1. An earlier task on one of its keys or paths, which wakes it when that is done.
 * 2. The first task of a line that it stands in, which wakes the next as it leaves.
 * 3. If it is first in a gate's line, that gate is closed to it. The gate then has a running task, an alarm or a turn,
 *    and looks at its lines again when any of them ends.
 *
 * A task passes all of its gates together, as it starts, and stands in line at only one. Tasks with the same gates
 * wait as a group, of which only the first stands there. Otherwise they would all move over, one by one, each time
 * that another of their gates became the closed one.
 */
export class Waiting {
  readonly conflicts = new Conflicts<Task>();
  readonly limits: Limits;
  /** The caps that could be part of a deadlock. Searching from the others would cost each step every open request. */
  readonly suspectCaps = new Set<Cap>();
  private readonly groups: Lines<string>;
  /** Tasks with a lender that have been woken since the slots were last filled. */
  private readonly woken: Task[] = [];
  private readonly waking: Waking;

  constructor(waking: Waking) {
    this.waking = waking;
    this.limits = new Limits(waking);
    this.groups = new Lines(waking);
  }

  cap(limit = Infinity): Cap | undefined {
    return limit === Infinity ? undefined : new Cap(limit, this.waking, this.suspectCaps);
  }

  /**
   * Gives a new task its gates, and its place in line for its keys and paths. It keeps that place until it is done:
   * through its retries, and for its descendants.
   */
  add(task: Task, claim: Claim | undefined, mapCap: Gate | undefined): void {
    if (claim !== undefined) task.place = this.conflicts.enter(task, claim);
    if (task.terms.uses !== undefined || task.origin?.cap !== undefined || mapCap !== undefined)
      task.needs = this.needsOf(task, mapCap);
  }

  /** The first of a task's gates that is closed to it. It is a cap only if every named limit has room. */
  closedGate(task: Task): Gate | undefined {
    return task.needs && firstClosed(task.needs, task);
  }

  /** Puts a blocked task in line at a closed gate. `hadSlot` says that nothing else kept it from starting. */
  waitAt(task: Task, gate: Gate, hadSlot: boolean): void {
    const needs = task.needs as Needs;
    if (needs.waitsAt !== gate) this.leaveGate(task, needs);
    if (needs.gates.length > 1) needs.group ??= groupOf(task, needs);
    const isFirst = needs.group === undefined || this.groups.join(needs.group, task);
    if (isFirst || needs.waitsAt === gate) {
      needs.waitsAt = gate;
      gate.enter(task);
    }
    if (hadSlot && gate instanceof Bucket) countMiss(task, needs, this.waking);
  }

  /** The first of the line that a task stands in for a gate, unless that is the task itself. */
  firstAhead(task: Task): Task | undefined {
    const { waitsAt, group } = task.needs as Needs;
    return waitsAt === undefined ? this.groups.firstOf(group as string) : waitsAt.firstAhead(task);
  }

  /** Notes that a blocked task is ready. It stays in line, so that those behind it sleep on. */
  noteWoken(task: Task): void {
    if (task.origin?.lender !== undefined && task.needs?.waitsAt !== undefined) this.woken.push(task);
  }

  /**
   * Call it when no more tasks can start. A woken task that found no slot lets the next family try, whose parent may
   * have one to lend. Returns whether there was any to look at.
   */
  stepAside(): boolean {
    const task = this.woken.pop();
    if (task?.stage === "ready") task.needs?.waitsAt?.stepAside(task);
    return task !== undefined;
  }

  acquire(attempt: Attempt, needs: Needs): void {
    for (const gate of needs.gates) gate.acquire(attempt);
    needs.misses = needs.turns = 0;
    this.leaveLines(attempt.task);
  }

  release(task: Task, needs: Needs): void {
    for (const gate of needs.gates) gate.release(task);
  }

  /** Takes a task out of every line but those of its keys and paths. */
  leaveLines(task: Task): void {
    const { needs } = task;
    if (needs === undefined) return;
    needs.endsDeadlock = false;
    this.leaveGate(task, needs);
    needs.turn?.end();
    const next = needs.group === undefined ? undefined : this.groups.leave(needs.group, task);
    needs.group = undefined;
    if (next !== undefined) this.waking.wake(next);
  }

  /** The task is done. */
  remove(task: Task): void {
    const { needs, place } = task;
    if (needs !== undefined) {
      this.leaveLines(task);
      for (const gate of needs.gates) if (gate instanceof Bucket) gate.count(-1);
      task.needs = undefined;
    }
    if (place === undefined) return;
    task.place = undefined;
    for (const freed of this.conflicts.leave(place)) this.waking.wake(freed);
  }

  private leaveGate(task: Task, needs: Needs): void {
    const gate = needs.waitsAt;
    needs.waitsAt = undefined;
    gate?.leave(task);
  }

  private needsOf({ terms, origin }: Task, mapCap: Gate | undefined): Needs {
    let gates: Gate[] =
      terms.uses?.map(({ limit, key }) => {
        const bucket = this.limits.named(limit).bucketOf(key);
        bucket.count(1);
        return bucket;
      }) ?? [];
    if (origin?.cap !== undefined) gates = [...gates, origin.cap];
    if (mapCap !== undefined) gates = [...gates, mapCap];
    return {
      gates,
      waitsAt: undefined,
      group: undefined,
      misses: 0,
      turns: 0,
      turn: undefined,
      endsDeadlock: false,
    };
  }
}

function firstClosed({ gates }: Needs, task: Task): Gate | undefined {
  for (const gate of gates) if (!gate.admits(task)) return gate;
  return undefined;
}

/** The lane and the lender decide which slots a task can have. And a cap must see any task that may be awaited. */
function groupOf(task: Task, { gates }: Needs): string {
  let name = `${task.terms.lane} ${task.origin?.lender?.id ?? mayBeAwaited(task)}`;
  for (const { id } of gates) name += ` ${id}`;
  return name;
}
