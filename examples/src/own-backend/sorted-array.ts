import {
  type Backend,
  checkComposition,
  checkTask,
  checkTicket,
  type Ticket,
  WalkingBackend,
} from "@dispatchq/core";

interface Entry<T> {
  readonly composition: number;
  readonly task: T;
  /** An empty object: it is known by its identity, and keeps nothing alive. */
  readonly ticket: Ticket;
}

/** All tasks in one sorted array. `peek` and a push at the end are O(1); any other change is O(n). */
export function sortedArray<T>(): Backend<T> {
  return new SortedArray<T>();
}

class SortedArray<T> extends WalkingBackend<T, number> {
  protected pushes = 0;
  private entries: Entry<T>[] = [];

  get size(): number {
    return this.entries.length;
  }

  push(composition: number, task: T): Ticket {
    checkComposition(composition);
    checkTask(task);
    const ticket = {};
    const before = this.entries.findLastIndex((entry) => entry.composition <= composition);
    this.entries.splice(before + 1, 0, { composition, task, ticket });
    this.pushes++;
    return ticket;
  }

  peek(): T | undefined {
    return this.entries[0]?.task;
  }

  shift(): T | undefined {
    return this.entries.shift()?.task;
  }

  remove(ticket: Ticket): boolean {
    checkTicket(ticket);
    const index = this.entries.findIndex((entry) => entry.ticket === ticket);
    if (index >= 0) this.entries.splice(index, 1);
    return index >= 0;
  }

  removeComposition(composition: number): T[] {
    checkComposition(composition);
    const start = this.entries.findIndex((entry) => entry.composition === composition);
    if (start < 0) return [];
    let end = start + 1;
    while (this.entries[end]?.composition === composition) end++;
    return this.entries.splice(start, end - start).map((entry) => entry.task);
  }

  clear(): void {
    this.entries = [];
  }

  protected first(): number | undefined {
    return this.after(-1);
  }

  protected after(index: number): number | undefined {
    return index + 1 < this.size ? index + 1 : undefined;
  }

  protected taskAt(index: number): T {
    return this.entries[index].task;
  }

  protected removeAll(indexes: number[]): void {
    // From the back, so that no removal moves a task that is still to be removed.
    for (const index of indexes.toReversed()) this.entries.splice(index, 1);
  }
}
