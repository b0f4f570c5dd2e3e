import { type Block, CAPACITY, ROOMY } from "./block.js";
import { emptyBlock, recycle } from "./spares.js";

/** Tasks in no particular order: a chain of blocks, named by the newest. */
export type Bag<T> = Block<T>;

/** The bag with room at its end, or a new one. O(1), amortised. */
export function withRoom<T>(bag: Bag<T> | undefined): Bag<T> {
  if (bag === undefined) return emptyBlock();
  return bag.end < bag.capacity() ? bag : extended(bag);
}

/** Oldest first. O(blocks). */
export function blocksOf<T>(bag: Bag<T>): Block<T>[] {
  const blocks = [bag];
  for (let block = bag.older; block !== undefined; block = block.older) blocks.push(block);
  return blocks.reverse();
}

/** Moves all of one bag's tasks to the end of another, and returns that. O(tasks). */
export function pour<T>(from: Bag<T>, into: Bag<T>): Bag<T> {
  for (const block of blocksOf(from)) {
    for (let at = block.head; at < block.end; at++) {
      into = withRoom(into);
      into.appendFrom(block, at);
    }
    recycle(block);
  }
  return into;
}

/** Makes room in a bag whose newest block has none at its end. */
function extended<T>(bag: Bag<T>): Bag<T> {
  if (bag.capacity() < CAPACITY && bag.head === 0) return pour(bag, emptyBlock());
  if (bag.size() <= ROOMY) {
    bag.closeUp();
    return bag;
  }
  // Now, while the block is in the cache. In a deep queue it will have left long before the bag is opened.
  bag.extendSorted();
  const block = emptyBlock<T>();
  block.older = bag;
  return block;
}
