import type { Backend, Ticket } from "@dispatchq/core";

/** Where the model throws this, a backend may throw either a `TypeError` or a `RangeError`. */
export const BAD_ARGUMENT = new TypeError("a bad argument");
/** Where the model throws this, a backend must throw a `TypeError`. */
export const CHANGED_DURING_WALK = new TypeError("a change during a walk");

interface Entry<T> {
  readonly composition: number;
  task: T;
}

function accept(valid: boolean): void {
  if (!valid) throw BAD_ARGUMENT;
}

/**
 * The contract as a sorted array, whose entries are their own tickets.
 * It shares no code with any backend, `WalkingBackend` and the argument checks included, since it judges them.
 */
export class Model<T> implements Backend<T> {
  protected entries: Entry<T>[] = [];
  private changes = 0;

  get size(): number {
    return this.entries.length;
  }

  push(composition: number, task: T): Ticket {
    accept(Number.isSafeInteger(composition) && task !== undefined);
    const entry = { composition, task };
    this.entries.splice(this.countUpTo(composition), 0, entry);
    this.changes++;
    return entry;
  }

  peek(): T | undefined {
    return this.entries[0]?.task;
  }

  shift(): T | undefined {
    if (this.size > 0) this.changes++;
    return this.entries.shift()?.task;
  }

  take(match: (task: T) => boolean): T | undefined {
    accept(match !== undefined);
    return this.takeMany(1, match)[0];
  }

  takeMany(limit: number, match: (task: T) => boolean = () => true): T[] {
    accept((limit === Infinity || (Number.isInteger(limit) && limit >= 0)) && typeof match === "function");
    const found = new Set<Entry<T>>();
    for (const entry of this.walk()) {
      if (found.size === limit) break;
      if (match(entry.task)) found.add(entry);
    }
    return this.extract((entry) => found.has(entry));
  }

  remove(ticket: Ticket): boolean {
    accept(typeof ticket === "object" && ticket !== null);
    const index = this.entries.indexOf(ticket as Entry<T>);
    if (index < 0) return false;
    this.entries.splice(index, 1);
    this.changes++;
    return true;
  }

  removeComposition(composition: number): T[] {
    accept(Number.isSafeInteger(composition));
    return this.extract((entry) => entry.composition === composition);
  }

  clear(): void {
    this.extract(() => true);
  }

  *[Symbol.iterator](): Iterator<T> {
    for (const entry of this.walk()) yield entry.task;
  }

  private *walk(): Generator<Entry<T>> {
    const { changes } = this;
    for (const entry of this.entries) {
      yield entry;
      if (this.changes !== changes) throw CHANGED_DURING_WALK;
    }
  }

  private extract(leaves: (entry: Entry<T>) => boolean): T[] {
    const tasks = this.entries.filter(leaves).map((entry) => entry.task);
    this.entries = this.entries.filter((entry) => !leaves(entry));
    this.changes += tasks.length;
    return tasks;
  }

  /** How many entries are in this composition or an older one. */
  private countUpTo(composition: number): number {
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.entries[middle].composition <= composition) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** The model of a backend that has the optional `rewrite`. */
export class RewritingModel<T> extends Model<T> {
  rewrite(replace: (task: T, composition: number) => T): void {
    for (const entry of this.entries) entry.task = replace(entry.task, entry.composition);
  }
}
