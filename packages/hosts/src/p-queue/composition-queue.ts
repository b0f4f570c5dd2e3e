import { type BackendFactory, invalid } from "@dispatchq/core";
import type { Queue, QueueAddOptions } from "p-queue";
import { Compositions } from "../compositions.js";
import { Entry, type Run } from "./entry.js";
import { IdIndex } from "./id-index.js";
import { Levels } from "./levels.js";

/** p-queue's options for `add`, `addAll` and `sizeBy`, and a composition. */
export type AddOptions = QueueAddOptions & {
  /**
   * The request that the task belongs to: any safe integer. Within a priority, the lowest goes first.
   * Without it, the task is younger than every composition so far.
   */
  readonly composition?: number | undefined;
};

/** The queue inside a `PQueue`: highest priority first, then oldest composition, then earliest task. */
export class CompositionQueue implements Queue<Run, AddOptions> {
  private readonly levels: Levels;
  private readonly compositions = new Compositions();
  /** Built by the first look-up and dropped when the queue drains, as most callers never name an id. */
  private ids: IdIndex | undefined = undefined;
  private added = 0;
  private hasSeenSignal = false;

  constructor(backend: BackendFactory) {
    this.levels = new Levels(backend);
  }

  get size(): number {
    return this.levels.size;
  }

  /** The backend's `push`, and O(log p) for a new one among p priorities. What it throws rejects `add`. */
  enqueue(run: Run, options: Partial<AddOptions> = {}): void {
    const { priority = 0 } = options;
    checkPriority(priority);
    const composition = this.compositions.resolve(options.composition);
    if (options.signal) this.hasSeenSignal = true;
    this.insert(new Entry(run, options, priority, composition, this.added++));
  }

  /** The backend's `shift`, and O(log p) when a priority has run out. */
  dequeue(): Run | undefined {
    const entry = this.levels.shift();
    if (entry === undefined) return undefined;
    if (this.levels.size === 0) this.ids = undefined;
    this.ids?.delete(entry);
    return entry.run;
  }

  /** The tasks of a priority, a composition or both. O(tasks of that priority), or O(n) without one. */
  filter({ priority, composition }: Readonly<Partial<AddOptions>>): Run[] {
    const runs: Run[] = [];
    if (priority === undefined && composition === undefined) return runs;
    for (const entry of priority === undefined ? this.levels.all() : this.levels.at(priority)) {
      if (composition === undefined || entry.named === composition) runs.push(entry.run);
    }
    return runs;
  }

  /** Moves the first task with this id to the end of its composition at a priority. A `remove` and a `push`. */
  setPriority(id: string, priority: number): void {
    checkPriority(priority);
    const entry = this.index().first(id);
    // The type and the words are p-queue's own, since callers may match on either.
    if (entry === undefined) {
      throw new ReferenceError(`No promise function with the id "${id}" exists in the queue.`);
    }
    this.extract(entry);
    entry.priority = priority;
    this.insert(entry);
  }

  /**
   * The backend's `remove`. p-queue reports an abort by id alone, and ids may be reused, so it is the signal
   * that tells which task is meant. In a queue without signals, it is the first task with the id.
   */
  remove(id: string): void {
    const entry = this.hasSeenSignal ? this.index().firstAborted(id) : this.index().first(id);
    if (entry !== undefined) this.extract(entry);
  }

  private index(): IdIndex {
    this.ids ??= new IdIndex(this.levels.all());
    return this.ids;
  }

  private insert(entry: Entry): void {
    this.levels.push(entry);
    this.ids?.add(entry);
  }

  private extract(entry: Entry): void {
    this.levels.remove(entry);
    this.ids?.delete(entry);
  }
}

/** The infinities pass, as they do in p-queue's own `add`. */
function checkPriority(value: unknown): void {
  if (typeof value !== "number" || Number.isNaN(value)) {
    throw invalid("priority", "a number other than NaN", value, "number");
  }
}
