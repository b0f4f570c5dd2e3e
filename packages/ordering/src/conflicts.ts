import type { Claim } from "./holds.js";
import { append, Entry, type Lock, type Mode, mayHold, mayShare, Party, type Turn, unlink } from "./lock.js";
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
 * A task joins all of its locks at once, so there is no deadlock and no starvation. `enter` and `leave` are O(holds), however many tasks wait, plus the
 * holds that `leave` passes on. Memory follows the tasks in the table, down to nothing. No callback is ever run.
 */
export class Conflicts<T> {
  private readonly locks = new LockTable<T>();
  private entered = 0;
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
    entry.parties = locks.slice(1).map((lock) => this.joinParty(entry, lock));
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
    const { writes, reads } = typeof claim === "string" ? { writes: [claim], reads: NONE } : claim;
    for (const name of writes) {
      const lock = this.locks.named(name);
      this.ask(lock, "exclusive", locks);
      this.ask(lock.readersBelow, "exclusive", locks);
      for (let above = lock.parent; above !== undefined; above = above.parent) {
        this.ask(above, "write-below", locks);
      }
    }
    for (const name of reads) {
      const lock = this.locks.named(name);
      this.ask(lock, "read", locks);
      for (let above = lock.parent; above !== undefined; above = above.parent) {
        this.ask(above.readersBelow, "read", locks);
      }
    }
    return locks;
  }

  /** A task that needs one lock in two modes conflicts with everyone there. */
  private ask(lock: Lock<T> | undefined, mode: Mode, locks: Lock<T>[]): void {
    if (lock === undefined) return;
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

  private joinParty(entry: Entry<T>, lock: Lock<T>): Party<T> {
    const { last, askedMode } = lock;
    const party =
      last instanceof Party && mayShare(last.mode, askedMode) ? last : new Party(lock, askedMode, entry);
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
