import { Bitset } from "@dispatchq/core";
import type { Bag } from "./bag.js";
import type { Block } from "./block.js";
import { firstKeyFrom } from "./keys.js";
import { logarithm } from "./long-tail.js";

/** An even rung reaches this many times as far as its tasks are spread, so that new ones fit for a while. */
const REACH = 8;
/** How many pushes to deeper rungs each task that a rung begins with entitles it to. */
const CREDIT_PER_TASK = 2;

export type Node<T> = Bag<T> | Rung<T>;

/**
 * Ranges of keys, in order, with a child for each that holds tasks. The first and the last range are open-ended, so
 * any key has a place in any rung.
 */
export abstract class Rung<T> {
  // Declared only: a field that starts as `undefined` costs V8 a check at each use.
  /** The number of ranges. */
  declare readonly length: number;
  /** How many more pushes may pass through it to a deeper rung. By then they have paid for flattening it. */
  declare credit: number;
  declare private readonly children: (Node<T> | undefined)[];
  /** Holds `length - index` for each child, since a bitset searches downwards. Its 0 ends every search. */
  declare private readonly used: Bitset;
  declare private childCount: number;

  /** O(length). */
  constructor(length: number, tasks: number) {
    this.length = length;
    this.credit = CREDIT_PER_TASK * tasks;
    this.children = new Array(length);
    this.used = new Bitset(length + 1);
    this.childCount = 0;
  }

  /** The range that a key is in. */
  abstract indexOf(composition: number, stamp: number): number;

  isBlock(): this is Block<T> {
    return false;
  }

  child(index: number): Node<T> | undefined {
    return this.children[index];
  }

  set(index: number, child: Node<T>): void {
    if (this.children[index] === undefined) {
      this.used.add(this.length - index);
      this.childCount++;
    }
    this.children[index] = child;
  }

  /** Drops a child. Returns what should now stand in the rung's place: itself, or its only other child. */
  without(index: number): Node<T> {
    this.children[index] = undefined;
    this.used.delete(this.length - index);
    return --this.childCount > 1 ? this : (this.children[this.next(0)] as Node<T>);
  }

  /** The first index from this one on that has a child, or `length`. O(log length) to base 32. */
  next(index: number): number {
    return this.length - this.used.below(this.length - index + 1);
  }
}

/** Ranges of compositions that are equally wide, so `indexOf` is O(1). */
export class EvenRung<T> extends Rung<T> {
  declare private readonly oldest: number;
  /** One over a range's width, so at most 1. */
  declare private readonly scale: number;

  /** Cuts the compositions from `oldest` to `youngest` into at most so many ranges. */
  constructor(oldest: number, youngest: number, mostParts: number, tasks: number) {
    const span = youngest - oldest + 1;
    const parts = Math.min(mostParts, span) | 0;
    super(REACH * parts + 2, tasks);
    this.oldest = oldest;
    this.scale = parts / span;
  }

  /** Rounding does no harm, since a younger composition still never gets an earlier range. */
  indexOf(composition: number): number {
    const position = (composition - this.oldest) * this.scale + 1;
    const last = this.length - 1;
    return position < 1 ? 0 : position < last ? position | 0 : last;
  }
}

/** For compositions with a long tail: it is the logarithms of their distances from a centre that it cuts evenly. */
export class WideningRung<T> extends EvenRung<T> {
  declare private readonly centre: number;

  constructor(oldest: number, youngest: number, mostParts: number, tasks: number, centre: number) {
    super(logarithm(oldest - centre), logarithm(youngest - centre), mostParts, tasks);
    this.centre = centre;
  }

  override indexOf(composition: number): number {
    return super.indexOf(logarithm(composition - this.centre));
  }
}

/** Blocks that are in order already. Each range starts at its block's first key, so `indexOf` is O(log length). */
export class SortedRung<T> extends Rung<T> {
  /** The first key of each range. */
  declare private readonly starts: number[];
  /** What the latest search found. The next steps of one request keep asking for the same range. */
  private latest = 0;

  /** O(blocks). */
  constructor(blocks: Block<T>[], tasks: number) {
    super(blocks.length, tasks);
    this.starts = [-Infinity, -Infinity];
    for (let index = 0; index < blocks.length; index++) {
      const block = blocks[index];
      block.older = undefined;
      this.set(index, block);
      if (index > 0) this.starts.push(block.composition(block.head), block.stamp(block.head));
    }
  }

  indexOf(composition: number, stamp: number): number {
    const { starts, latest, length } = this;
    if (composition > starts[2 * length - 2]) return length - 1;
    if (composition > starts[2 * latest] && composition < starts[2 * latest + 2]) return latest;
    this.latest = firstKeyFrom(starts, 1, length, composition, stamp + 1) - 1;
    return this.latest;
  }
}
