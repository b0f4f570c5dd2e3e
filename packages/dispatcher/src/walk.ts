import TinyQueue from "tinyqueue";
import { byOrder, byRank, type Entry, hasLeft } from "./entry.js";

/** Merges a few sorted sequences on demand, without the entries that have left. */
export function* merge<E extends Entry<unknown>>(sequences: Iterable<E>[]): Generator<E> {
  const iterators = sequences.map((sequence) => sequence[Symbol.iterator]());
  const heads = iterators.map(nextQueued);
  for (;;) {
    let first = -1;
    for (let index = 0; index < heads.length; index++) {
      const head = heads[index];
      if (head !== undefined && (first < 0 || byOrder(head, heads[first] as E) < 0)) first = index;
    }
    if (first < 0) return;
    yield heads[first] as E;
    heads[first] = nextQueued(iterators[first]);
  }
}

function nextQueued<E extends Entry<unknown>>(iterator: Iterator<E>): E | undefined {
  let entry: E | undefined;
  do entry = iterator.next().value;
  while (entry !== undefined && hasLeft(entry));
  return entry;
}

/** Reads a binary heap in order without changing it: the next entry is always a child of one that was read. */
export function* walkHeap<E extends Entry<unknown>>(heap: readonly E[]): Generator<E> {
  const frontier = new TinyQueue<number>(heap.length > 0 ? [0] : [], (a, b) => byRank(heap[a], heap[b]));
  for (let index = frontier.pop(); index !== undefined; index = frontier.pop()) {
    yield heap[index];
    for (let child = 2 * index + 1; child <= 2 * index + 2 && child < heap.length; child++)
      frontier.push(child);
  }
}
