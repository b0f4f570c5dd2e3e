import { type Backend, type BackendFactory, checkOptions, type Ticket } from "@dispatchq/core";
import { queueOptionsSymbol, type TaskQueue } from "piscina";
import { Compositions } from "../compositions.js";

/** What a task carries under Piscina's `queueOptionsSymbol`. */
export interface TaskOptions {
  /**
   * The request that the task belongs to: any safe integer. The lowest goes first.
   * Without it, the task is younger than every composition so far.
   */
  readonly composition?: number | undefined;
}

type Task = Parameters<TaskQueue["push"]>[0];

/** Piscina's tasks have this method, which settles the promise from `run`, though its types omit it. */
interface Settleable {
  done(error: unknown): void;
}

interface Entry {
  readonly task: Task;
  readonly composition: number;
}

/** The queue inside a Piscina pool. Each operation costs what the backend's does. */
export class CompositionTaskQueue implements TaskQueue {
  private readonly backend: Backend<Entry>;
  private readonly tickets = new Map<Task, Ticket>();
  private readonly compositions = new Compositions();
  /**
   * Tasks that the pool took and put back, the next to go last. A backend has no way in at the front of
   * a composition, so they wait here: ahead of their own composition, yet behind any older one.
   */
  private readonly returned: Entry[] = [];
  private lastComposition = 0;

  constructor(backend: BackendFactory) {
    this.backend = backend<Entry>();
  }

  get size(): number {
    return this.backend.size + this.returned.length;
  }

  push(task: Task): void {
    try {
      const options: TaskOptions = task[queueOptionsSymbol] ?? {};
      checkOptions("the value of queueOptionsSymbol", options);
      const composition = this.compositions.resolve(options.composition);
      this.tickets.set(task, this.backend.push(composition, { task, composition }));
    } catch (error) {
      // Piscina would let the error fly out of `run`, where its callers expect a rejection.
      (task as Task & Settleable).done(error);
    }
  }

  shift(): Task | null {
    const entry = this.isReturnedFirst() ? this.returned.pop() : this.backend.shift();
    if (entry === undefined) return null;
    this.tickets.delete(entry.task);
    this.lastComposition = entry.composition;
    return entry.task;
  }

  /** Puts back the task that `shift` just gave, which the pool does whenever no thread is free. O(1). */
  unshift(task: Task): void {
    this.returned.push({ task, composition: this.lastComposition });
  }

  /** The pool calls this for every aborted task that has not started, queued here or not. */
  remove(task: Task): void {
    const ticket = this.tickets.get(task);
    if (ticket !== undefined) {
      this.tickets.delete(task);
      this.backend.remove(ticket);
      return;
    }
    const index = this.returned.findIndex((entry) => entry.task === task);
    if (index !== -1) this.returned.splice(index, 1);
  }

  private isReturnedFirst(): boolean {
    const returned = this.returned.at(-1);
    return returned !== undefined && returned.composition <= (this.backend.peek()?.composition ?? Infinity);
  }
}
