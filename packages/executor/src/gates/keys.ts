import type { Claim, Conflicts, Place } from "@dispatchq/ordering";
import type { Gate, Task } from "../task/task.js";
import type { Waking } from "./line.js";

/**
 * One task's keys and paths. It stands in their lines from its submission, so that nothing reorders them, and holds
 * them until it is done: through its retries, and for its descendants.
 */
export class Keys implements Gate {
  private readonly conflicts: Conflicts<Task>;
  private readonly waking: Waking;
  private readonly place: Place;

  constructor(task: Task, claim: Claim, conflicts: Conflicts<Task>, waking: Waking) {
    this.conflicts = conflicts;
    this.waking = waking;
    this.place = conflicts.enter(task, claim);
  }

  /** One of the tasks that it waits behind. */
  get ahead(): Task {
    return this.conflicts.oneAheadOf(this.place) as Task;
  }

  blocker(): Gate | undefined {
    return this.place.blocked ? this : undefined;
  }

  leave(task: Task): void {
    if (task.stage !== "done") return;
    for (const freed of this.conflicts.leave(this.place)) this.waking.wake(freed);
  }

  wait(): void {}
  acquire(): void {}
  release(): void {}
}
