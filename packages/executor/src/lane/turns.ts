import Denque from "denque";

/**
 * Round robin between compositions. Each has one task in a FIFO line, and the rest are held back here.
 * When that one leaves the line, the next joins its end. Every step is O(1), amortised.
 */
export class Turns<Task extends { readonly composition: number }> {
  /** Has every composition with a task in line. Most hold nothing back, and get no deque. */
  private readonly heldBack = new Map<number, Denque<Task> | null>();

  /** Keeps the task and returns `true`, unless it is the one to stand in line for its composition. */
  holdsBack(task: Task): boolean {
    const tasks = this.heldBack.get(task.composition);
    if (tasks === undefined) this.heldBack.set(task.composition, null);
    else if (tasks === null) this.heldBack.set(task.composition, new Denque([task]));
    else tasks.push(task);
    return tasks !== undefined;
  }

  /** The task that stands in line in place of one that has left it. */
  successorOf(task: Task): Task | undefined {
    const successor = this.heldBack.get(task.composition)?.shift();
    if (successor === undefined) this.heldBack.delete(task.composition);
    return successor;
  }
}
