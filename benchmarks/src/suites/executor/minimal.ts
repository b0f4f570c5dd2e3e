// The least that does each job, to show how much of the executor's time any design would take. They check nothing, and
// have no failures, limits, children, statistics or pauses for the event loop.
import { AsyncResource } from "node:async_hooks";
import { twoLevel } from "@dispatchq/two-level";

export const MINIMAL = "minimal reference";

class Task extends AsyncResource {
  readonly fn: () => Promise<number>;
  readonly resolve: (result: number) => void;

  constructor(fn: () => Promise<number>, resolve: (result: number) => void) {
    super("minimal");
    this.fn = fn;
    this.resolve = resolve;
  }
}

/** Runs functions oldest first, so many at a time, each in its submitter's async context. */
export function minimalLimiter(concurrency: number): (fn: () => Promise<number>) => Promise<number> {
  const queue = twoLevel<Task>();
  let composition = 0;
  let running = 0;

  function end(this: Task, result: number): void {
    this.resolve(result);
    const next = queue.shift();
    if (next === undefined) running--;
    else next.runInAsyncScope(call, next);
  }

  function call(this: Task): void {
    this.fn().then(end.bind(this));
  }

  return (fn) =>
    new Promise((resolve) => {
      const task = new Task(fn, resolve);
      if (running === concurrency) {
        queue.push(composition++, task);
      } else {
        running++;
        task.runInAsyncScope(call, task);
      }
    });
}

/** Yields results in input order, from a ring of promises. Each input has an async context of its own. */
export function minimalMap(
  inputs: Iterator<number>,
  fn: (input: number) => Promise<number>,
  concurrency: number,
): AsyncIterable<number> {
  const start = (): Promise<IteratorResult<number>> => {
    const step = inputs.next();
    if (step.done) return Promise.resolve(step);
    const result = new AsyncResource("minimal").runInAsyncScope(fn, undefined, step.value);
    return result.then((value) => ({ value, done: false }));
  };
  const ring = Array.from({ length: concurrency }, start);
  let taken = 0;
  const next = (): Promise<IteratorResult<number>> => {
    const place = taken++ % concurrency;
    const result = ring[place];
    ring[place] = start();
    return result;
  };
  return { [Symbol.asyncIterator]: () => ({ next }) };
}
