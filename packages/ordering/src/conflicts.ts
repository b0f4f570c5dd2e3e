import type { Claim } from "./holds.js";
import { Lock, lineOf, Request } from "./lock.js";

/** A task's place in a {@link Conflicts} table. */
export interface Place {
  /** Whether an earlier task that conflicts with this one is still in the table. */
  readonly blocked: boolean;
}

const NONE: readonly never[] = Object.freeze([]);

/**
 * Decides which tasks may run: those that no earlier task in the table conflicts with.
 *
 * Each key and each path node is a FIFO readers-writer lock, and a task joins all of its locks at once, so
 * there is no deadlock and no starvation. `enter` and `leave` are O(holds), however many tasks wait, plus the
 * holds that `leave` passes on. A lock exists only while a task is in its line. No callback is ever run.
 */
export class Conflicts<T> {
  private readonly locks = new Map<string, Lock<T>>();
  private entered = 0;

  /** The number of keys and path nodes that are held or awaited. */
  get size(): number {
    return this.locks.size;
  }

  /** Puts a task behind every task in the table. The claim comes from `claimOf`. */
  enter(task: T, claim: Claim): Place {
    const sequence = this.entered++;
    if (typeof claim === "string") return new Request(this.lockNamed(claim), true, task, sequence);

    const lead = new Request(this.lockNamed(claim[0].name), claim[0].exclusive, task, sequence);
    for (let i = 1, last = lead; i < claim.length; i++) {
      last.sibling = new Request(this.lockNamed(claim[i].name), claim[i].exclusive, task, sequence, lead);
      last = last.sibling;
    }
    return lead;
  }

  /**
   * Takes a task out, blocked or not, and returns the tasks that this unblocks, in the order they entered.
   * Leaving twice does nothing.
   */
  leave(place: Place): readonly T[] {
    let freed: Request<T>[] | undefined;
    for (
      let request = place as Request<T> | undefined;
      request?.lock !== undefined;
      request = request.sibling
    ) {
      const { lock } = request;
      let behind = request.unlink();
      if (lock.last === undefined) this.locks.delete(lock.name);
      for (; behind !== undefined && !behind.granted && behind.mayHold(); behind = behind.next) {
        behind.granted = true;
        if (--behind.lead.awaited > 0) continue;
        if (freed === undefined) freed = [behind];
        else freed.push(behind);
      }
    }
    if (freed === undefined) return NONE;
    return freed.length === 1 ? [freed[0].task] : tasksInOrder(freed);
  }

  /**
   * Maps each blocked task to the earlier tasks that it conflicts with: the earliest `limit` of them, in order.
   * O(holds × limit). Without a limit, n tasks on one key make n²/2 entries.
   */
  waitsFor(limit = Infinity): Map<T, T[]> {
    const blockers = new Map<T, Request<T>[]>();
    for (const lock of this.locks.values()) {
      if (lock.last?.granted) continue;
      const all: Request<T>[] = [];
      const exclusive: Request<T>[] = [];
      for (const request of lineOf(lock)) {
        if (!request.granted) {
          const found = blockers.get(request.task) ?? [];
          for (const earlier of request.exclusive ? all : exclusive) found.push(earlier);
          blockers.set(request.task, found);
        }
        if (all.length < limit) all.push(request.lead);
        if (request.exclusive && exclusive.length < limit) exclusive.push(request.lead);
      }
    }
    const waits = new Map<T, T[]>();
    for (const [task, found] of blockers) waits.set(task, tasksInOrder([...new Set(found)]).slice(0, limit));
    return waits;
  }

  private lockNamed(name: string): Lock<T> {
    let lock = this.locks.get(name);
    if (lock === undefined) {
      lock = new Lock(name);
      this.locks.set(name, lock);
    }
    return lock;
  }
}

function tasksInOrder<T>(requests: Request<T>[]): T[] {
  return requests.sort((a, b) => a.sequence - b.sequence).map((request) => request.task);
}
