import TinyQueue from "tinyqueue";
import type { Cursor } from "./cursor.js";
import { type Entry, hasLeft } from "./entry.js";

/** Entries that share a turn, last first, and the number that the turn had when they were queued. */
interface Group<T> {
  readonly priority: number;
  number: number;
  readonly entries: Entry<T>[];
}

/**
 * The entries that pass a test and that `limit` takes in a row could reach: the first `limit` that pass or, with
 * turns, the first `limit` of each of the first `limit` compositions that have any. Finding them changes nothing.
 */
export class Candidates<T> {
  private readonly groups: TinyQueue<Group<T>>;

  /** `walk` reads the entries in order, passing over those of the turns that it is given. */
  constructor(
    walk: (finished: ReadonlySet<unknown>) => Cursor<Entry<T>>,
    limit: number,
    passes: (task: T) => boolean,
  ) {
    const groups: Group<T>[] = [];
    const finished = new Set<unknown>();
    const next = walk(finished);
    let previous: Entry<T> | undefined;
    for (let entry = next(); entry !== undefined; entry = next()) {
      // A name that was given twice puts an entry on its shelf twice.
      if (entry === previous) continue;
      previous = entry;
      if (!passes(entry.item as T)) continue;
      const { priority, turn } = entry;
      const last = groups.at(-1)?.entries;
      if (turn === undefined || turn !== last?.[0].turn) {
        if (groups.push({ priority, number: turn?.number ?? groups.length, entries: [entry] }) === limit)
          break;
      } else if (last.push(entry) === limit) finished.add(turn);
    }
    for (const { entries } of groups) entries.reverse();
    this.groups = new TinyQueue(groups, (a, b) => b.priority - a.priority || a.number - b.number);
  }

  /** The first that has not left, as turns now stand. */
  first(): Entry<T> | undefined {
    for (let group = this.groups.peek(); group !== undefined; group = this.groups.peek()) {
      const entry = group.entries.at(-1);
      if (entry === undefined) this.groups.pop();
      else if (hasLeft(entry)) group.entries.pop();
      else if (entry.turn === undefined || entry.turn.number === group.number) return entry;
      else {
        this.groups.pop();
        group.number = entry.turn.number;
        this.groups.push(group);
      }
    }
    return undefined;
  }
}
