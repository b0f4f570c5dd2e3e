/**
 * A FIFO readers-writer lock: a doubly linked line of turns, of which the granted ones are always a prefix.
 * That prefix is one exclusive turn, or any number of shared ones.
 */
export class Lock<T> {
  readonly name: string;
  /** The lock of the path above. Every task in this line is in that one too. */
  readonly parent: Lock<T> | undefined;
  last: Turn<T> | undefined = undefined;
  /** The sequence of the last task to join, so that no task joins twice. */
  latest = -1;

  constructor(name: string, parent: Lock<T> | undefined) {
    this.name = name;
    this.parent = parent;
  }
}

/** A place in a lock's line. */
export type Turn<T> = Entry<T> | Party<T>;

/**
 * A task in the table, and at the same time its exclusive turn at its first lock, so that a task with one key
 * costs one object.
 */
export class Entry<T> {
  /** `undefined` once it has left. */
  task: T | undefined;
  /** Rises with each task that enters. */
  readonly sequence: number;
  readonly lock: Lock<T>;
  previous: Turn<T> | undefined = undefined;
  next: Turn<T> | undefined = undefined;
  granted = false;
  /** Its turns at its other locks. */
  parties: Party<T>[] | undefined = undefined;
  /** How many of its turns are not granted yet. */
  awaited = 0;

  constructor(task: T, sequence: number, lock: Lock<T>) {
    this.task = task;
    this.sequence = sequence;
    this.lock = lock;
  }

  get exclusive(): true {
    return true;
  }

  get blocked(): boolean {
    return this.awaited > 0;
  }
}

/**
 * Tasks that take one turn together. All that come in a row to share a lock make one party, which only counts
 * them once it is granted: sharing a path's ancestors allocates nothing. An exclusive party has one member.
 */
export class Party<T> {
  readonly exclusive: boolean;
  readonly lock: Lock<T>;
  previous: Turn<T> | undefined = undefined;
  next: Turn<T> | undefined = undefined;
  granted = false;
  members = 0;
  /** Until it is granted: its members, and some that have left. */
  waiting: Entry<T>[] | undefined = undefined;

  constructor(lock: Lock<T>, exclusive: boolean) {
    this.lock = lock;
    this.exclusive = exclusive;
  }

  add(entry: Entry<T>): void {
    this.members++;
    if (this.granted) return;
    entry.awaited++;
    if (this.waiting === undefined) this.waiting = [entry];
    else this.waiting.push(entry);
  }

  /** Notes that a member has left, and says whether it was the last. Amortised O(1). */
  remove(): boolean {
    if (this.waiting !== undefined && this.waiting.length > 2 * this.members) {
      this.waiting = this.waiting.filter(({ task }) => task !== undefined);
    }
    return --this.members === 0;
  }
}

/** Puts a turn at the end of its lock's line. O(1). */
export function append<T>(turn: Turn<T>): void {
  const { lock } = turn;
  turn.previous = lock.last;
  turn.granted = mayHold(turn);
  if (lock.last !== undefined) lock.last.next = turn;
  lock.last = turn;
}

/** Takes a turn out of its line, and returns the one that stood behind it. O(1). */
export function unlink<T>(turn: Turn<T>): Turn<T> | undefined {
  const { previous, next } = turn;
  if (previous !== undefined) previous.next = next;
  if (next !== undefined) next.previous = previous;
  else turn.lock.last = previous;
  turn.previous = turn.next = undefined;
  return next;
}

/** Whether no earlier turn conflicts. The neighbour tells, because granted turns are a prefix. */
export function mayHold<T>(turn: Turn<T>): boolean {
  const { previous } = turn;
  return previous === undefined || (!turn.exclusive && !previous.exclusive && previous.granted);
}
