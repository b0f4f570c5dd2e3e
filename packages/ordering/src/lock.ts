/** Turns of one mode may hold a lock together, except `exclusive` ones. Different modes never do. */
export type Mode = "exclusive" | "read" | "write-below";

/**
 * A first-come lock: a doubly linked line of turns, of which the granted ones are always a prefix.
 * That prefix is one exclusive turn, or any number of turns of one other mode.
 */
export class Lock<T> {
  first: Turn<T> | undefined = undefined;
  last: Turn<T> | undefined = undefined;
  /** The sequence of the last task to ask for it, and the mode that it needs, so that no task joins twice. */
  askedBy = -1;
  askedMode: Mode = "exclusive";
}

/** The lock of a key or a path. */
export class NamedLock<T> extends Lock<T> {
  readonly name: string;
  /** The lock of the path above. */
  readonly parent: NamedLock<T> | undefined;
  /**
   * A path's second lock, where its writers meet those who read below it. Such a reader conflicts with nobody
   * else here, so in the main line it would wait for tasks that do not concern it.
   */
  readersBelow: Lock<T> | undefined = undefined;

  constructor(name: string, parent: NamedLock<T> | undefined) {
    super();
    this.name = name;
    this.parent = parent;
  }

  get isPath(): boolean {
    return this.name[0] === "/";
  }

  get isVacant(): boolean {
    return this.last === undefined && this.readersBelow?.last === undefined;
  }
}

/** A place in a lock's line. */
export type Turn<T> = Entry<T> | Party<T>;

/** A task in the table, and at the same time its turn at its first lock, so that a task with one key costs one object. */
export class Entry<T> {
  /** `undefined` once it has left. */
  task: T | undefined;
  /** Rises with each task that enters. */
  readonly sequence: number;
  readonly lock: Lock<T>;
  readonly mode: Mode;
  previous: Turn<T> | undefined = undefined;
  next: Turn<T> | undefined = undefined;
  granted = false;
  /** Its turns at its other locks. */
  parties: Party<T>[] | undefined = undefined;
  /** How many of its turns are not granted yet. */
  awaited = 0;

  constructor(task: T, sequence: number, lock: Lock<T>, mode: Mode) {
    this.task = task;
    this.sequence = sequence;
    this.lock = lock;
    this.mode = mode;
  }

  get blocked(): boolean {
    return this.awaited > 0;
  }
}

/** Tasks that take one turn together: all that come in a row in one mode. An exclusive party has one member. */
export class Party<T> {
  readonly lock: Lock<T>;
  readonly mode: Mode;
  previous: Turn<T> | undefined = undefined;
  next: Turn<T> | undefined = undefined;
  granted = false;
  /** Its members, and some that have left. The last has not. */
  entries: Entry<T>[];
  private members = 1;

  constructor(lock: Lock<T>, mode: Mode, first: Entry<T>) {
    this.lock = lock;
    this.mode = mode;
    this.entries = [first];
  }

  add(entry: Entry<T>): void {
    this.members++;
    this.entries.push(entry);
  }

  /** Notes that a member has left, and says whether it was the last. Amortised O(1). */
  remove(): boolean {
    if (--this.members === 0) return true;
    const { entries } = this;
    while (entries[entries.length - 1].task === undefined) entries.pop();
    if (entries.length > 2 * this.members + 8)
      this.entries = entries.filter(({ task }) => task !== undefined);
    return false;
  }
}

export function mayShare(a: Mode, b: Mode): boolean {
  return a === b && a !== "exclusive";
}

/** Puts a turn at the end of its lock's line. O(1). */
export function append<T>(turn: Turn<T>): void {
  const { lock } = turn;
  turn.previous = lock.last;
  turn.granted = mayHold(turn);
  if (lock.last === undefined) lock.first = turn;
  else lock.last.next = turn;
  lock.last = turn;
}

/** Takes a turn out of its line, and returns the one that stood behind it. O(1). */
export function unlink<T>(turn: Turn<T>): Turn<T> | undefined {
  const { previous, next, lock } = turn;
  if (previous === undefined) lock.first = next;
  else previous.next = next;
  if (next === undefined) lock.last = previous;
  else next.previous = previous;
  turn.previous = turn.next = undefined;
  return next;
}

/** Whether no earlier turn conflicts. The neighbour tells, because granted turns are a prefix. */
export function mayHold<T>({ previous, mode }: Turn<T>): boolean {
  return previous === undefined || (previous.granted && mayShare(previous.mode, mode));
}
