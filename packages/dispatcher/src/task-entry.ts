import { RackEntry } from "./rack.js";

/** A composition as its caller knows it: by a number, by a handle, or not at all. */
export type CompositionKey = number | object | undefined;

/** A task in a lane. */
export class TaskEntry<T> extends RackEntry<T> {
  composition: CompositionKey = undefined;
  /** How often `prefer` has passed over it. */
  skips = 0;
}

/** Entries by composition, for removing a whole one in time that grows only with its size. */
export class CompositionIndex<T> {
  private readonly entries = new Map<CompositionKey, Set<TaskEntry<T>>>();

  constructor(entries: Iterable<TaskEntry<T>>) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: TaskEntry<T>): void {
    const { composition } = entry;
    if (composition === undefined) return;
    const others = this.entries.get(composition);
    if (others === undefined) this.entries.set(composition, new Set([entry]));
    else others.add(entry);
  }

  delete(entry: TaskEntry<T>): void {
    const entries = this.entries.get(entry.composition);
    if (entries?.delete(entry) && entries.size === 0) this.entries.delete(entry.composition);
  }

  of(composition: CompositionKey): TaskEntry<T>[] {
    return [...(this.entries.get(composition) ?? [])];
  }
}
