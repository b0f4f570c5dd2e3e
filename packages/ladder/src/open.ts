import { type Bag, blocksOf, withRoom } from "./bag.js";
import type { Block } from "./block.js";
import { crowdedAt } from "./long-tail.js";
import { EvenRung, type Node, SortedRung, WideningRung } from "./rung.js";
import { MOST_SORTED, sortBlocks } from "./sort.js";
import { recycle } from "./spares.js";

/** A bag is sorted if it has at most this many times the ideal size, and split otherwise. */
const OVERSIZE = 4;
const SMALLEST_BAG = 36;
const LARGEST_BAG = MOST_SORTED / OVERSIZE;
/** Between those, a bag should hold one of the queue's tasks in this many. */
const BAGS_PER_QUEUE = 32;

/**
 * Takes one step towards putting a bag in order, and returns what replaces it: a sorted block, or a rung.
 * O(tasks in it).
 *
 * Large bags waste less memory and miss the cache less. But a push into a range that has been sorted is slow, so a bag
 * should be a small share of the queue.
 */
export function open<T>(bag: Bag<T>, queueSize: number): Node<T> {
  if (bag.older === undefined && bag.sortLatecomers()) return bag;
  const blocks = blocksOf(bag);
  let count = 0;
  for (const block of blocks) count += block.size();
  if (areInOrder(blocks)) return new SortedRung(blocks, count);
  const ideal = Math.min(LARGEST_BAG, Math.max(SMALLEST_BAG, queueSize / BAGS_PER_QUEUE));
  if (count > OVERSIZE * ideal) return split(blocks, count, Math.ceil(count / ideal), count === queueSize);
  const sorted = sortBlocks(blocks);
  return sorted.length === 1 ? sorted[0] : new SortedRung(sorted, count);
}

function areInOrder(blocks: Block<unknown>[]): boolean {
  let previous = -Infinity;
  for (const block of blocks) {
    if (block.composition(block.head) < previous || !block.isSorted()) return false;
    previous = block.composition(block.end - 1);
  }
  return true;
}

/**
 * Deals the tasks out to a new rung. They are out of order, so they differ, and it gets at least two children.
 * `isWhole` says that they are all of the queue's, and so may be divided as a long tail.
 */
function split<T>(blocks: Block<T>[], count: number, parts: number, isWhole: boolean): EvenRung<T> {
  const { oldest, youngest } = extremes(blocks);
  const headOf = (index: number): number => blocks[index].composition(blocks[index].head);
  const centre = isWhole ? crowdedAt(oldest, youngest, blocks.length, headOf) : undefined;
  const rung =
    centre === undefined
      ? new EvenRung<T>(oldest, youngest, parts, count)
      : new WideningRung<T>(oldest, youngest, parts, count, centre);
  for (const block of blocks) deal(block, rung);
  return rung;
}

function extremes(blocks: Block<unknown>[]): { oldest: number; youngest: number } {
  let oldest = Infinity;
  let youngest = -Infinity;
  for (const block of blocks) {
    for (let at = block.head; at < block.end; at++) {
      const composition = block.composition(at);
      if (composition < oldest) oldest = composition;
      if (composition > youngest) youngest = composition;
    }
  }
  return { oldest, youngest };
}

function deal<T>(block: Block<T>, rung: EvenRung<T>): void {
  for (let at = block.head; at < block.end; at++) {
    const index = rung.indexOf(block.composition(at));
    const child = rung.child(index) as Bag<T> | undefined;
    const bag = withRoom(child);
    if (bag !== child) rung.set(index, bag);
    bag.appendFrom(block, at);
  }
  recycle(block);
}
