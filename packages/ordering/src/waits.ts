import { Entry, type Lock } from "./lock.js";

/** The earliest tasks in one lock's line. */
interface Earliest<T> {
  readonly all: Entry<T>[];
  readonly exclusive: Entry<T>[];
}

/** Works out who waits for whom by replaying the entries in order, since the locks do not keep that. */
export function waitsAmong<T>(locks: Iterable<Lock<T>>, limit: number): Map<T, T[]> {
  const waits = new Map<T, T[]>();
  const lines = new Map<Lock<T>, Earliest<T>>();
  for (const entry of entriesIn(locks)) {
    const blockers = new Set<Entry<T>>();
    for (const { lock, exclusive } of [entry, ...(entry.parties ?? [])]) {
      const line = lines.get(lock) ?? { all: [], exclusive: [] };
      lines.set(lock, line);
      for (const earlier of exclusive ? line.all : line.exclusive) blockers.add(earlier);
      if (line.all.length < limit) line.all.push(entry);
      if (exclusive && line.exclusive.length < limit) line.exclusive.push(entry);
    }
    if (entry.blocked) waits.set(entry.task as T, tasksInOrder([...blockers]).slice(0, limit));
  }
  return waits;
}

export function tasksInOrder<T>(entries: Entry<T>[]): T[] {
  return entries.sort(bySequence).map(({ task }) => task as T);
}

function entriesIn<T>(locks: Iterable<Lock<T>>): Entry<T>[] {
  const entries: Entry<T>[] = [];
  for (const lock of locks) {
    for (let turn = lock.last; turn !== undefined; turn = turn.previous)
      if (turn instanceof Entry) entries.push(turn);
  }
  return entries.sort(bySequence);
}

function bySequence<T>(a: Entry<T>, b: Entry<T>): number {
  return a.sequence - b.sequence;
}
