import type { Backend, BackendFactory, Ticket } from "./backend.js";
import { checkFunction, checkTask, checkTicket } from "./checks.js";
import { callListener } from "./emitter.js";

/** The lines of all the queues that one factory makes. */
class Trace {
  queues = 0;
  pushes = 0;
  private current = 1;
  private readonly write: (line: string) => void;

  constructor(write: (line: string) => void) {
    this.write = write;
  }

  /** An error from `write` must not reach the queue's caller, who would lose the task that was taken. */
  add(queue: number, line: string): void {
    if (queue !== this.current) callListener(this.write, `queue ${queue}\n`);
    this.current = queue;
    callListener(this.write, `${line}\n`);
  }
}

interface Numbered<T> {
  readonly task: T;
  /** Which of the trace's pushes queued it, from 1. */
  readonly number: number;
}

interface NumberedTicket {
  readonly inner?: Ticket;
  readonly number: number;
}

class Recorder<T> implements Backend<T> {
  /** Only if the inner backend has it, so that a host treats the two alike. */
  readonly rewrite: Backend<T>["rewrite"];
  private readonly inner: Backend<Numbered<T>>;
  private readonly trace: Trace;
  private readonly queue: number;

  constructor(inner: Backend<Numbered<T>>, trace: Trace) {
    this.inner = inner;
    this.trace = trace;
    this.queue = ++trace.queues;
    this.rewrite =
      inner.rewrite &&
      ((replace) =>
        inner.rewrite?.(({ task, number }, composition) => ({ task: replace(task, composition), number })));
  }

  get size(): number {
    return this.inner.size;
  }

  push(composition: number, task: T): Ticket {
    checkTask(task);
    const inner = this.inner.push(composition, { task, number: this.trace.pushes + 1 });
    const ticket: NumberedTicket = { inner, number: ++this.trace.pushes };
    this.trace.add(this.queue, `push ${composition}`);
    return ticket;
  }

  peek(): T | undefined {
    this.trace.add(this.queue, "peek");
    return this.inner.peek()?.task;
  }

  shift(): T | undefined {
    this.trace.add(this.queue, "shift");
    return this.inner.shift()?.task;
  }

  take(match: (task: T) => boolean): T | undefined {
    checkFunction("match", match);
    return this.takeMany(1, match)[0];
  }

  takeMany(limit: number, match?: (task: T) => boolean): T[] {
    if (match !== undefined) {
      checkFunction("match", match);
      return this.removed(this.inner.takeMany(limit, ({ task }) => match(task)));
    }
    return this.inner.takeMany(limit).map(({ task }) => {
      this.trace.add(this.queue, "shift");
      return task;
    });
  }

  remove(ticket: Ticket): boolean {
    checkTicket(ticket);
    const { inner, number } = ticket as NumberedTicket;
    if (inner === undefined || !this.inner.remove(inner)) return false;
    this.trace.add(this.queue, `remove ${number}`);
    return true;
  }

  removeComposition(composition: number): T[] {
    return this.removed(this.inner.removeComposition(composition));
  }

  clear(): void {
    this.takeMany(Infinity);
  }

  [Symbol.iterator](): Iterator<T> {
    // Made now, and not at a generator's first step, so that it notices a change from now on.
    const walk = this.inner[Symbol.iterator]();
    const iterator: IterableIterator<T> = {
      next() {
        const step = walk.next();
        return step.done ? step : { done: false, value: step.value.task };
      },
      [Symbol.iterator]: () => iterator,
    };
    return iterator;
  }

  private removed(entries: Numbered<T>[]): T[] {
    for (const { number } of entries) this.trace.add(this.queue, `remove ${number}`);
    return entries.map(({ task }) => task);
  }
}

/**
 * A backend that works as the given one does, and calls `write` with a line for each push, peek, shift and removal.
 * `npm run bench -- backends --trace FILE` replays those lines. They hold composition numbers, and nothing of the tasks.
 *
 * Each task costs a record and its lines. An error from `write` surfaces as an uncaught exception.
 */
export function recording(backend: BackendFactory, write: (line: string) => void): BackendFactory {
  checkFunction("backend", backend);
  checkFunction("write", write);
  const trace = new Trace(write);
  return <T>() => new Recorder<T>(backend(), trace);
}
