import type { Gate, Task } from "../task/task.js";
import { Cap } from "./cap.js";
import { Keys } from "./keys.js";
import { Line, type Waking } from "./line.js";

/**
 * The gates of a task that has several, which it passes together or not at all. It stands in line at one that is closed.
 *
 * Tasks with the same caps and limit keys wait as a group, and only the first stands in a gate's line. Otherwise
 * they would all move over, one by one, each time that another of their gates became the closed one.
 */
export class AllOf implements Gate {
  private readonly gates: readonly Gate[];
  private readonly groups: Map<string, Line>;
  private readonly waking: Waking;
  /** Where it stands in line. */
  private waitsAt: Gate | undefined = undefined;
  /** The name of its group, while it is in one. */
  private group: string | undefined = undefined;

  constructor(gates: readonly Gate[], groups: Map<string, Line>, waking: Waking) {
    this.gates = gates;
    this.groups = groups;
    this.waking = waking;
  }

  blocker(task: Task): Gate | undefined {
    return this.gates.find((gate) => gate.blocker(task) !== undefined);
  }

  wait(task: Task, blocker: Gate): void {
    if (blocker instanceof Keys) return;
    if (this.waitsAt !== blocker) {
      this.waitsAt?.leave(task);
      this.waitsAt = undefined;
      if (this.joinGroup(task).first !== task) return;
    }
    this.waitsAt = blocker;
    blocker.wait(task, blocker);
  }

  leave(task: Task): void {
    for (const gate of this.gates) gate.leave(task);
    this.leaveGroup(task);
  }

  acquire(task: Task): void {
    for (const gate of this.gates) gate.acquire(task);
    this.leaveGroup(task);
  }

  release(task: Task): void {
    for (const gate of this.gates) gate.release(task);
  }

  private joinGroup(task: Task): Line {
    this.group ??= this.groupOf(task);
    const group =
      this.groups.get(this.group) ?? new Line(this.waking.backend, this.waking.orderOf(task.options.lane));
    this.groups.set(this.group, group);
    group.add(task);
    return group;
  }

  private leaveGroup(task: Task): void {
    this.waitsAt = undefined;
    if (this.group === undefined) return;
    const group = this.groups.get(this.group) as Line;
    const wasFirst = group.first === task;
    group.delete(task);
    if (group.size === 0) this.groups.delete(this.group);
    else if (wasFirst) this.waking.wake(group.first as Task);
    this.group = undefined;
  }

  /** Under a cap the parent counts too, since only its children can borrow its place. */
  private groupOf(task: Task): string {
    let name: string = task.options.lane;
    for (const gate of this.gates) if (gate instanceof Cap) name += ` ${gate.id}.${task.parent?.id}`;
    for (const { limit, key } of task.options.uses ?? [])
      name += ` ${limit.length}.${key.length}:${limit}${key}`;
    return name;
  }
}
