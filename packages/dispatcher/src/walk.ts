import TinyQueue from "tinyqueue";
import { byOrder, type Entry, hasLeft } from "./entry.js";

type Comparator<T> = (a: T, b: T) => number;

/** Merges a few sorted sequences of entries on demand, without the entries that have left. */
export function merge<T>(sequences: Iterable<Entry<T>>[]): Iterable<Entry<T>> {
  return mergeSorted(sequences, byOrder, hasLeft);
}

export function* mergeSorted<T>(
  sequences: Iterable<T>[],
  compare: Comparator<T>,
  skip?: (item: T) => boolean,
): Generator<T> {
  const iterators = sequences.map((sequence) => sequence[Symbol.iterator]());
  const read = (iterator: Iterator<T>): T | undefined => {
    let item: T | undefined;
    do item = iterator.next().value;
    while (item !== undefined && skip?.(item));
    return item;
  };
  const heads = iterators.map(read);
  for (;;) {
    let first = -1;
    for (let index = 0; index < heads.length; index++) {
      const head = heads[index];
      if (head !== undefined && (first < 0 || compare(head, heads[first] as T) < 0)) first = index;
    }
    if (first < 0) return;
    yield heads[first] as T;
    heads[first] = read(iterators[first]);
  }
}

/** Reads a binary heap in order without changing it: the next item is always a child of one that was read. */
export function* walkHeap<T>(heap: readonly T[], compare: Comparator<T>): Generator<T> {
  const frontier = new TinyQueue<number>(heap.length > 0 ? [0] : [], (a, b) => compare(heap[a], heap[b]));
  for (let index = frontier.pop(); index !== undefined; index = frontier.pop()) {
    yield heap[index];
    for (let child = 2 * index + 1; child <= 2 * index + 2 && child < heap.length; child++)
      frontier.push(child);
  }
}
