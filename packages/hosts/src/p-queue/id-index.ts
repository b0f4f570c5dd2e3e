import type { Entry } from "./entry.js";

/** Queued tasks by id. `add` and `delete` are O(1); a look-up is O(k) for the k tasks that share the id. */
export class IdIndex {
  /** A reused id has a set, never empty, which is in queue order within one priority and composition. */
  private readonly byId = new Map<string | undefined, Entry | Set<Entry>>();

  constructor(entries: Iterable<Entry>) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry): void {
    const found = this.byId.get(entry.id);
    if (found instanceof Set) found.add(entry);
    else this.byId.set(entry.id, found === undefined ? entry : new Set([found, entry]));
  }

  delete(entry: Entry): void {
    const found = this.byId.get(entry.id);
    if (found instanceof Set && found.size > 1) found.delete(entry);
    else this.byId.delete(entry.id);
  }

  /** Of the tasks with this id, the one that would start first. */
  first(id: string): Entry | undefined {
    let first: Entry | undefined;
    for (const entry of this.withId(id)) {
      if (first === undefined || startsBefore(entry, first)) first = entry;
    }
    return first;
  }

  /** Of the aborted tasks with this id, the one added first: a signal calls its listeners in that order. */
  firstAborted(id: string): Entry | undefined {
    let first: Entry | undefined;
    for (const entry of this.withId(id)) {
      if ((first === undefined || entry.sequence < first.sequence) && entry.signal?.aborted) first = entry;
    }
    return first;
  }

  private withId(id: string): Iterable<Entry> {
    const found = this.byId.get(id) ?? new Set<Entry>();
    return found instanceof Set ? found : [found];
  }
}

function startsBefore(a: Entry, b: Entry): boolean {
  return a.priority === b.priority ? a.composition < b.composition : a.priority > b.priority;
}
