import { Block, CAPACITY } from "./block.js";

/** About 0.9 MB, for all the queues of a thread. */
const MOST_SPARES = 512;
/** Many queues only ever hold a few tasks. */
const FIRST_CAPACITY = 8;

// A slice of these is far cheaper to make than a typed array. The fraction makes V8 store the keys as doubles.
const KEYS = Array.from({ length: 2 * CAPACITY }, () => 0.5);
const TASKS = Array.from({ length: CAPACITY }, () => undefined);

/** Sorting and splitting free as many blocks as they fill. Reusing those spares a deep queue most garbage collection. */
const spares: Block<unknown>[] = [];

export function emptyBlock<T>(): Block<T> {
  return (spares.pop() as Block<T> | undefined) ?? new Block(KEYS.slice(), TASKS.slice());
}

/** A small block, for a queue that has none. */
export function firstBlock<T>(): Block<T> {
  return new Block(KEYS.slice(0, 2 * FIRST_CAPACITY), TASKS.slice(0, FIRST_CAPACITY));
}

/** Takes back a block whose tasks have all been taken. */
export function recycle(block: Block<unknown>): void {
  block.reset();
  if (block.capacity() === CAPACITY && spares.length < MOST_SPARES) spares.push(block);
}
