import type { CompositionKey, Entry } from "./entry.js";

/** Entries by composition, for removing a whole one in time that grows only with its size. */
export class CompositionIndex<T> {
  private readonly entries = new Map<CompositionKey, Set<Entry<T>>>();

  constructor(entries: Iterable<Entry<T>>) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: Entry<T>): void {
    const { composition } = entry;
    if (composition === undefined) return;
    const others = this.entries.get(composition);
    if (others === undefined) this.entries.set(composition, new Set([entry]));
    else others.add(entry);
  }

  delete(entry: Entry<T>): void {
    const entries = this.entries.get(entry.composition);
    if (entries?.delete(entry) && entries.size === 0) this.entries.delete(entry.composition);
  }

  of(composition: CompositionKey): Entry<T>[] {
    return [...(this.entries.get(composition) ?? [])];
  }
}
