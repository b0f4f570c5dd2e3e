import { type BackendFactory, invalid, type Ticket } from "@dispatchq/core";
import { OrderedQueue } from "@dispatchq/dispatcher";
import type { Queue } from "p-queue";
import { Compositions } from "../compositions.js";
import { IdIndex } from "./id-index.js";
import { type AddOptions, type Run, Task } from "./task.js";

/** The queue inside a `PQueue`: highest priority first, then oldest composition, then earliest task. */
export class CompositionQueue implements Queue<Run, AddOptions> {
  private readonly tasks: OrderedQueue<Task>;
  private readonly compositions = new Compositions();
  /** Built by the first look-up and dropped when the queue drains, as most callers never name an id. */
  private ids: IdIndex | undefined = undefined;
  private added = 0;
  /** Rises with each `add`, and with each change of priority. */
  private arrivals = 0;
  private hasSeenSignal = false;

  constructor(backend: BackendFactory) {
    this.tasks = new OrderedQueue(backend, "oldest-first");
  }

  get size(): number {
    return this.tasks.size;
  }

  /** The backend's `push`, or O(log n) if priorities are many. What it throws rejects `add`. */
  enqueue(run: Run, options: Partial<AddOptions> = {}): void {
    const { priority = 0 } = options;
    checkPriority(priority);
    const composition = this.compositions.resolve(options.composition);
    if (options.signal) this.hasSeenSignal = true;
    this.insert(new Task(run, options, priority, composition, this.added++));
  }

  /** The backend's `shift`, or O(log n) if priorities are many. */
  dequeue(): Run | undefined {
    const task = this.tasks.shift();
    if (task === undefined) return undefined;
    if (this.tasks.size === 0) this.ids = undefined;
    this.ids?.delete(task);
    return task.run;
  }

  /** The tasks of a priority, a composition or both. It walks no further than the last task of that priority. */
  filter({ priority, composition }: Readonly<Partial<AddOptions>>): Run[] {
    const runs: Run[] = [];
    if (priority === undefined && composition === undefined) return runs;
    for (const task of this.tasks) {
      if (priority !== undefined && task.priority < priority) break;
      if (priority !== undefined && task.priority !== priority) continue;
      if (composition === undefined || task.named === composition) runs.push(task.run);
    }
    return runs;
  }

  /** Moves the first task with this id to the end of its composition at a priority. Costs what `enqueue` does. */
  setPriority(id: string, priority: number): void {
    checkPriority(priority);
    const task = this.index().first(id);
    // The type and the words are p-queue's own, since callers may match on either.
    if (task === undefined) {
      throw new ReferenceError(`No promise function with the id "${id}" exists in the queue.`);
    }
    this.extract(task);
    task.priority = priority;
    this.insert(task);
  }

  /**
   * O(1), amortised. p-queue reports an abort by id alone, and ids may be reused, so it is the signal
   * that tells which task is meant. In a queue without signals, it is the first task with the id.
   */
  remove(id: string): void {
    const task = this.hasSeenSignal ? this.index().firstAborted(id) : this.index().first(id);
    if (task !== undefined) this.extract(task);
  }

  private index(): IdIndex {
    this.ids ??= new IdIndex(this.tasks);
    return this.ids;
  }

  private insert(task: Task): void {
    task.ticket = this.tasks.push(task, task.priority, task.composition, ++this.arrivals);
    this.ids?.add(task);
  }

  private extract(task: Task): void {
    this.tasks.remove(task.ticket as Ticket);
    this.ids?.delete(task);
  }
}

/** The infinities pass, as they do in p-queue's own `add`. */
function checkPriority(value: unknown): void {
  if (typeof value !== "number" || Number.isNaN(value)) {
    throw invalid("priority", "a number other than NaN", value, "number");
  }
}
