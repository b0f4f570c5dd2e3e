import type { Claim } from "./holds.js";
import {
  append,
  Entry,
  Lock,
  type Mode,
  mayHold,
  mayShare,
  type NamedLock,
  Party,
  type Turn,
  unlink,
} from "./lock.js";
import { LockTable } from "./lock-table.js";
import { tasksInOrder, waitsAmong } from "./waits.js";

/** A task's place in a {@link Conflicts} table. */
export interface Place {
  /** Whether an earlier task that conflicts with this one is still in the table. */
  readonly blocked: boolean;
}

const NONE: readonly never[] = [];

/**
 * Decides which tasks may run: those that no earlier task in the table conflicts with. A task is any value but
 * `undefined`.
 *
 * Each key and each path node is a first-come readers-writer lock, with intention locks on a path's ancestors.
 * A task joins all of its locks at once, so there is no deadlock and no starvation. `enter` and `leave` are O(holds),
 * however many tasks wait, plus the holds that `leave` passes on. Memory follows the tasks in the table, down to
 * nothing. No callback is ever run.
 */
export class Conflicts<T> {
  private readonly locks = new LockTable<T>();
  private entered = 0;
  /** Until a task reads a path, writers stay out of the lines where they would meet it. Most programs have none. */
  private hasPathReaders = false;
  /** Collects what one `leave` unblocks. */
  private readonly freed: Entry<T>[] = [];

  /** The number of keys and path nodes that are held or awaited. O(size). */
  get size(): number {
    return [...this.locks.all()].filter(({ isVacant }) => !isVacant).length;
  }

  /** Puts a task behind every task in the table. The claim comes from `claimOf`. */
  enter(task: T, claim: Claim): Place {
    const sequence = ++this.entered;
    if (typeof claim === "string" && claim[0] !== "/") {
      return this.join(new Entry(task, sequence, this.locks.named(claim), "exclusive"));
    }
    const locks = this.locksFor(claim);
    const entry = this.join(new Entry(task, sequence, locks[0], locks[0].askedMode));
    entry.parties = new Array(locks.length - 1);
    for (let index = 1; index < locks.length; index++)
      entry.parties[index - 1] = this.joinParty(entry, locks[index], locks[index].askedMode);
    return entry;
  }

  /**
   * Takes a task out, blocked or not, and returns the tasks that this unblocks, in the order they entered.
   * Leaving twice does nothing.
   */
  leave(place: Place): readonly T[] {
    const entry = place as Entry<T>;
    const { parties } = entry;
    if (entry.task === undefined) return NONE;
    entry.task = entry.parties = undefined;
    this.pass(entry);
    if (parties !== undefined) for (const party of parties) if (party.remove()) this.pass(party);
    this.locks.tidy();

    const { freed } = this;
    if (freed.length === 0) return NONE;
    return freed.length === 1 ? [freed.pop()?.task as T] : tasksInOrder(freed.splice(0));
  }

  /** One of the earlier tasks that a blocked task waits for, from the head of a line that it stands in. O(holds). */
  oneAheadOf(place: Place): T | undefined {
    const entry = place as Entry<T>;
    const head = [entry, ...(entry.parties ?? [])].find(({ granted }) => !granted)?.lock.first;
    return (head instanceof Party ? head.entries.at(-1) : head)?.task;
  }

  /**
   * Maps each blocked task to the earlier tasks that it conflicts with: the earliest `limit` of them, in order.
   * Tasks far down one line share one array. O(holds × limit) at most, after a sort.
   */
  waitsFor(limit = Infinity): Map<T, readonly T[]> {
    return waitsAmong(this.locks.all(), limit);
  }

  /** The locks that the entering task needs, each once, with its `askedMode` set. */
  private locksFor(claim: Claim): Lock<T>[] {
    const locks: Lock<T>[] = [];
    if (typeof claim === "string") {
      this.askToWrite(this.locks.named(claim), locks);
      return locks;
    }
    if (!this.hasPathReaders && claim.reads.some((name) => name[0] === "/")) this.expectPathReaders();
    for (const name of claim.writes) this.askToWrite(this.locks.named(name), locks);
    for (const name of claim.reads) this.askToRead(this.locks.named(name), locks);
    return locks;
  }

  private askToWrite(lock: NamedLock<T>, locks: Lock<T>[]): void {
    this.ask(lock, "exclusive", locks);
    if (this.hasPathReaders && lock.isPath) this.ask(readersBelow(lock), "exclusive", locks);
    for (let above = lock.parent; above !== undefined; above = above.parent)
      this.ask(above, "write-below", locks);
  }

  private askToRead(lock: NamedLock<T>, locks: Lock<T>[]): void {
    this.ask(lock, "read", locks);
    for (let above = lock.parent; above !== undefined; above = above.parent)
      this.ask(readersBelow(above), "read", locks);
  }

  /** Puts the writers that are here already into those lines, in order. O(holds), once. */
  private expectPathReaders(): void {
    this.hasPathReaders = true;
    for (const lock of this.locks.all()) {
      for (let turn = lock.first; lock.isPath && turn !== undefined; turn = turn.next) {
        if (turn.mode !== "exclusive") continue;
        const entry = turn instanceof Entry ? turn : turn.entries[0];
        entry.parties?.push(this.joinParty(entry, readersBelow(lock), "exclusive"));
      }
    }
  }

  /** A task that needs one lock in two modes conflicts with everyone there. */
  private ask(lock: Lock<T>, mode: Mode, locks: Lock<T>[]): void {
    if (lock.askedBy !== this.entered) {
      lock.askedBy = this.entered;
      lock.askedMode = mode;
      locks.push(lock);
    } else if (lock.askedMode !== mode) {
      lock.askedMode = "exclusive";
    }
  }

  /** Ends a turn, and grants those behind it that can now go ahead. */
  private pass(turn: Turn<T>): void {
    let behind = unlink(turn);
    if (turn.lock.last === undefined) this.locks.inUse--;
    for (; behind !== undefined && !behind.granted && mayHold(behind); behind = behind.next) {
      behind.granted = true;
      if (behind instanceof Entry) this.grant(behind);
      else for (const entry of behind.entries) this.grant(entry);
    }
  }

  private grant(entry: Entry<T>): void {
    if (entry.task !== undefined && --entry.awaited === 0) this.freed.push(entry);
  }

  private join(entry: Entry<T>): Entry<T> {
    this.append(entry);
    if (!entry.granted) entry.awaited++;
    return entry;
  }

  private joinParty(entry: Entry<T>, lock: Lock<T>, mode: Mode): Party<T> {
    const { last } = lock;
    const party = last instanceof Party && mayShare(last.mode, mode) ? last : new Party(lock, mode, entry);
    if (party === last) party.add(entry);
    else this.append(party);
    if (!party.granted) entry.awaited++;
    return party;
  }

  private append(turn: Turn<T>): void {
    if (turn.lock.last === undefined) this.locks.inUse++;
    append(turn);
  }
}

function readersBelow<T>(lock: NamedLock<T>): Lock<T> {
  lock.readersBelow ??= new Lock();
  return lock.readersBelow;
}
