import type { Claim } from "./holds.js";
import { append, Entry, type Lock, mayHold, Party, type Turn, unlink } from "./lock.js";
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
 * Each key and each path node is a FIFO readers-writer lock, and a task joins all of its locks at once, so
 * there is no deadlock and no starvation. `enter` and `leave` are O(holds), however many tasks wait, plus the
 * holds that `leave` passes on. Memory follows the tasks in the table, down to nothing. No callback is ever run.
 */
export class Conflicts<T> {
  private readonly locks = new LockTable<T>();
  private entered = 0;
  /** Collects what one `leave` unblocks. */
  private readonly freed: Entry<T>[] = [];

  /** The number of keys and path nodes that are held or awaited. */
  get size(): number {
    return this.locks.inUse;
  }

  /** Puts a task behind every task in the table. The claim comes from `claimOf`. */
  enter(task: T, claim: Claim): Place {
    const lock = this.locks.named(typeof claim === "string" ? claim : claim[0]);
    const entry = new Entry(task, this.entered++, lock);
    this.join(entry);
    if (!entry.granted) entry.awaited++;
    if (typeof claim !== "string" || lock.parent !== undefined) entry.parties = this.joinOthers(entry, claim);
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

  /**
   * Maps each blocked task to the earlier tasks that it conflicts with: the earliest `limit` of them, in order.
   * O(holds × limit), after a sort. Without a limit, n tasks on one key make n²/2 entries.
   */
  waitsFor(limit = Infinity): Map<T, T[]> {
    return waitsAmong(this.locks.all(), limit);
  }

  /** Joins the lines of the claim's further names, and then, to share them, those of every ancestor. */
  private joinOthers(entry: Entry<T>, claim: Claim): Party<T>[] {
    const parties: Party<T>[] = [];
    entry.lock.latest = entry.sequence;
    if (typeof claim !== "string") {
      for (let i = 1; i < claim.length; i++)
        parties.push(this.joinParty(entry, this.locks.named(claim[i]), true));
    }
    // The list grows under the loop, which so climbs to the root.
    for (let i = -1; i < parties.length; i++) {
      const { parent } = i < 0 ? entry.lock : parties[i].lock;
      if (parent !== undefined && parent.latest !== entry.sequence)
        parties.push(this.joinParty(entry, parent, false));
    }
    // The copy has no spare capacity, which would outweigh the rest of the entry.
    return parties.slice();
  }

  /** Ends a turn, and grants those behind it that can now go ahead. */
  private pass(turn: Turn<T>): void {
    let behind = unlink(turn);
    if (turn.lock.last === undefined) this.locks.inUse--;
    for (; behind !== undefined && !behind.granted && mayHold(behind); behind = behind.next) {
      behind.granted = true;
      if (behind instanceof Entry) {
        this.grant(behind);
      } else {
        for (const entry of behind.waiting as Entry<T>[]) this.grant(entry);
        behind.waiting = undefined;
      }
    }
  }

  private grant(entry: Entry<T>): void {
    if (entry.task !== undefined && --entry.awaited === 0) this.freed.push(entry);
  }

  private joinParty(entry: Entry<T>, lock: Lock<T>, exclusive: boolean): Party<T> {
    let party = lock.last;
    if (exclusive || party === undefined || party.exclusive) {
      party = new Party(lock, exclusive);
      this.join(party);
    }
    lock.latest = entry.sequence;
    party.add(entry);
    return party;
  }

  private join(turn: Turn<T>): void {
    if (turn.lock.last === undefined) this.locks.inUse++;
    append(turn);
  }
}
