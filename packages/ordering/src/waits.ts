import { Entry, type Lock, type Mode, mayShare, type NamedLock } from "./lock.js";

const MODES: readonly Mode[] = ["exclusive", "read", "write-below"];

/** For each mode, the earliest tasks in one lock's line that a turn of that mode conflicts with. */
type Rivals<T> = Record<Mode, { readonly id: number; readonly entries: Entry<T>[] }>;

/** Works out who waits for whom by replaying the entries in order, since the locks do not keep that. */
export function waitsAmong<T>(locks: Iterable<NamedLock<T>>, limit: number): Map<T, readonly T[]> {
  const waits = new Map<T, readonly T[]>();
  const lines = new Map<Lock<T>, Rivals<T>>();
  /** The answers so far, by the lists that they were made from. A list stops growing at `limit`. */
  const answers = new Map<string, readonly T[]>();
  let ids = 0;
  for (const entry of entriesIn(locks)) {
    const turns = [entry, ...(entry.parties ?? [])].filter(({ lock }) => lock.first !== lock.last);
    if (entry.blocked) {
      const lists = turns.flatMap(({ lock, mode, granted }) =>
        granted ? [] : (lines.get(lock)?.[mode] ?? []),
      );
      const source = lists.map(({ id, entries }) => `${id}:${entries.length}`).join();
      const answer =
        answers.get(source) ??
        tasksInOrder([...new Set(lists.flatMap(({ entries }) => entries))]).slice(0, limit);
      answers.set(source, answer);
      waits.set(entry.task as T, answer);
    }
    for (const { lock, mode } of turns) {
      const rivals =
        lines.get(lock) ??
        (Object.fromEntries(MODES.map((each) => [each, { id: ids++, entries: [] }])) as never);
      lines.set(lock, rivals);
      for (const other of MODES) {
        if (!mayShare(mode, other) && rivals[other].entries.length < limit) rivals[other].entries.push(entry);
      }
    }
  }
  return waits;
}

export function tasksInOrder<T>(entries: Entry<T>[]): T[] {
  return entries.sort(bySequence).map(({ task }) => task as T);
}

function entriesIn<T>(locks: Iterable<NamedLock<T>>): Entry<T>[] {
  const entries: Entry<T>[] = [];
  for (const lock of locks) {
    for (let turn = lock.first; turn !== undefined; turn = turn.next) {
      if (turn instanceof Entry) entries.push(turn);
    }
  }
  return entries.sort(bySequence);
}

function bySequence<T>(a: Entry<T>, b: Entry<T>): number {
  return a.sequence - b.sequence;
}
