/**
 * A FIFO readers-writer lock: a doubly linked line of requests, of which the granted ones are always a prefix.
 * That prefix is one exclusive request or any number of shared ones.
 */
export class Lock<T> {
  readonly name: string;
  last: Request<T> | undefined = undefined;

  constructor(name: string) {
    this.name = name;
  }
}

/** One task's place in the line of one lock. A task's first request also keeps the task's own state. */
export class Request<T> {
  readonly task: T;
  /** Rises with each task that enters. */
  readonly sequence: number;
  readonly exclusive: boolean;
  /** The task's first request. */
  readonly lead: Request<T>;
  /** `undefined` once the request has left the line. */
  lock: Lock<T> | undefined;
  previous: Request<T> | undefined;
  next: Request<T> | undefined = undefined;
  /** The task's request for another lock. */
  sibling: Request<T> | undefined = undefined;
  granted: boolean;
  /** On the lead: how many of the task's requests are not granted yet. */
  awaited = 0;

  /** Joins the end of the lock's line. O(1). */
  constructor(lock: Lock<T>, exclusive: boolean, task: T, sequence: number, lead?: Request<T>) {
    this.task = task;
    this.sequence = sequence;
    this.exclusive = exclusive;
    this.lead = lead ?? this;
    this.lock = lock;
    this.previous = lock.last;
    this.granted = this.mayHold();
    if (!this.granted) this.lead.awaited++;
    if (lock.last !== undefined) lock.last.next = this;
    lock.last = this;
  }

  get blocked(): boolean {
    return this.awaited > 0;
  }

  /** Whether no earlier request conflicts. The neighbour tells, because granted requests are a prefix. */
  mayHold(): boolean {
    const { previous } = this;
    return previous === undefined || (!this.exclusive && !previous.exclusive && previous.granted);
  }

  /** Leaves the line and returns the request that stood behind this one. O(1). */
  unlink(): Request<T> | undefined {
    const { previous, next } = this;
    if (previous !== undefined) previous.next = next;
    if (next !== undefined) next.previous = previous;
    else (this.lock as Lock<T>).last = previous;
    this.lock = this.previous = this.next = undefined;
    return next;
  }
}

/** A lock's requests, the earliest first. O(n). */
export function lineOf<T>(lock: Lock<T>): Request<T>[] {
  const line: Request<T>[] = [];
  for (let request = lock.last; request !== undefined; request = request.previous) line.push(request);
  return line.reverse();
}
