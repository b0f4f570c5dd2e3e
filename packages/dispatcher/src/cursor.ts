import TinyQueue from "tinyqueue";
import { type Entry, hasLeft } from "./entry.js";

/** Gives the next item of a sequence, or `undefined` at its end. A step through generators costs ten times as much. */
export type Cursor<T> = () => T | undefined;

type Comparator<T> = (a: T, b: T) => number;

export function cursorOf<T>(items: Iterable<T>): Cursor<T> {
  const iterator = items[Symbol.iterator]();
  return () => iterator.next().value;
}

export function* itemsOf<T>(next: Cursor<T>): Generator<T> {
  for (let item = next(); item !== undefined; item = next()) yield item;
}

/** Merges sorted sequences on demand. */
export function merge<T>(cursors: Cursor<T>[], compare: Comparator<T>): Cursor<T> {
  if (cursors.length === 0) return () => undefined;
  return cursors.reduce((left, right) => {
    let a = left();
    let b = right();
    return () => {
      const isLeft = b === undefined || (a !== undefined && compare(a, b) <= 0);
      const item = isLeft ? a : b;
      if (isLeft) a = left();
      else b = right();
      return item;
    };
  });
}

/** Reads a binary heap in order without changing it: the next item is always a child of one that was read. */
export function heapCursor<T>(heap: readonly T[], compare: Comparator<T>): Cursor<T> {
  const frontier = new TinyQueue<number>(heap.length > 0 ? [0] : [], (a, b) => compare(heap[a], heap[b]));
  return () => {
    const index = frontier.pop();
    if (index === undefined) return undefined;
    for (let child = 2 * index + 1; child <= 2 * index + 2 && child < heap.length; child++)
      frontier.push(child);
    return heap[index];
  };
}

/** `head` and then the rest, without the entries that have left. */
export function queued<T>(head: Entry<T> | undefined, rest: Cursor<Entry<T>>): Cursor<Entry<T>> {
  return () => {
    let entry = head ?? rest();
    head = undefined;
    while (entry !== undefined && hasLeft(entry)) entry = rest();
    return entry;
  };
}
