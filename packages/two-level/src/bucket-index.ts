import { Bitset } from "@dispatchq/core";
import { NONE, type SlotList } from "./slot-list.js";
import { type Stretch, spread, stretchEndingAt } from "./stretch.js";

/** Enough that most tasks with numbers of their own have a bucket to themselves. */
const BUCKETS_PER_TASK = 10;
/** The range is at least this many times as wide as its tasks are spread, so that new ones fit for a while. */
const REACH = 2;
/** The share of the range that lies before the oldest task. It is small because compositions mostly rise. */
const BEHIND = 1 / 8;
/** Storage is made this much larger than it need be, so that the next index can use it too. */
const SLACK = 1.5;
const FEWEST_BUCKETS = 128;
/** How many buckets of sliding each placed task pays for. */
const SLIDE_PER_TASK = 64;

/**
 * Finds where a composition belongs in a stretch of the list, mostly in one step.
 *
 * As in a calendar queue, a range of compositions is cut into equal *buckets*, and slides forward as they rise. The
 * index knows each bucket's last slot. The buckets at the two ends also take whatever falls outside the range.
 *
 * As in a ladder queue, a crowded bucket gets an index of its own. But an index that has placed more tasks than it
 * began with asks to be replaced instead, which those tasks have paid for. So indexes nest O(log n) deep at worst.
 *
 * Shifts do not tell the index, so the buckets before the first task are *stale*. Only the search for a new first task
 * gets that far back. Every slot is then free or younger, so it takes the detour, which clears them.
 */
export class BucketIndex {
  // Declared only: a field that starts as `undefined` costs V8 a check at each use.
  declare private readonly list: SlotList<unknown>;
  /** The last slot of each bucket in use. Bucket 0 holds no task, and ends every search with `NONE`. */
  declare private readonly lasts: Int32Array;
  declare private readonly used: Bitset;
  declare private readonly lastBucket: number;
  /** Where the range began, before any sliding. */
  declare private readonly origin: number;
  /** Buckets to a composition: at most 1. */
  declare private readonly scale: number;
  /** How many tasks it began with. */
  declare private readonly count: number;
  declare private readonly includes: Stretch["includes"];
  /** The indexes of crowded buckets. */
  private inner: Map<number, BucketIndex> | undefined = undefined;
  /** How many buckets the range has moved by. */
  private slid = 0;
  private placed = 0;
  /** How many tasks had to be placed inside a bucket, and not at its end. */
  private searches = 0;

  /** Uses the storage of the index that it replaces, if that will do. O(count). */
  constructor(list: SlotList<unknown>, stretch: Stretch, replaced?: BucketIndex) {
    const { first, count, includes } = stretch;
    const { oldest, span } = spread(list, stretch);
    const range = REACH * span;
    const needed = Math.min(range, (BUCKETS_PER_TASK * count) / SLACK);
    const fits = replaced !== undefined && replaced.lasts.length >= needed;
    this.list = list;
    this.lasts = fits ? replaced.lasts : new Int32Array(Math.max(FEWEST_BUCKETS, Math.ceil(needed * SLACK)));
    this.used = fits ? replaced.used : new Bitset(this.lasts.length);
    this.lastBucket = this.lasts.length - 1;
    this.scale = Math.min(1, this.lasts.length / range);
    this.origin = oldest - Math.ceil((BEHIND * this.lasts.length) / this.scale);
    this.count = count;
    this.includes = includes;
    this.used.clear();
    for (let slot = first, left = count; left > 0; slot = list.next(slot), left--) {
      const bucket = this.bucketOf(list.composition(slot));
      this.lasts[bucket] = slot;
      this.used.add(bucket);
    }
  }

  /**
   * Takes in a new slot, and returns the one that it must follow: `NONE` if it goes before the whole stretch.
   * Returns `undefined` if the index no longer fits its tasks, and must be replaced.
   */
  place(slot: number, composition: number): number | undefined {
    const position = this.positionOf(composition);
    const bucket = (position >= 1 && position < this.lastBucket ? position : this.reachFor(composition)) | 0;
    const nearest = this.used.add(bucket);
    const last = this.lasts[nearest];
    this.placed++;
    if (this.list.composition(last) > composition || this.inner?.has(bucket)) {
      return this.detour(slot, composition, bucket, nearest === bucket);
    }
    this.lasts[bucket] = slot | 0;
    return last;
  }

  /** Drops a slot that is about to be removed. */
  forget(slot: number): void {
    const bucket = this.bucketOf(this.list.composition(slot));
    this.inner?.get(bucket)?.forget(slot);
    if (this.lasts[bucket] !== slot) return;
    const previous = this.list.previous(slot);
    if (this.holds(bucket, previous)) this.lasts[bucket] = previous;
    else this.vacate(bucket);
  }

  private detour(slot: number, composition: number, bucket: number, wasUsed: boolean): number | undefined {
    const oldest = this.list.composition(this.list.first());
    if (composition < oldest) {
      this.clearStale(oldest);
      wasUsed = this.used.add(bucket) === bucket;
    }
    const last = wasUsed ? this.lasts[bucket] : NONE;
    const previous = wasUsed ? this.placeInside(slot, composition, bucket) : NONE;
    if (previous === last) this.lasts[bucket] = slot;
    return previous === NONE ? this.lasts[this.used.below(bucket)] : previous;
  }

  private placeInside(slot: number, composition: number, bucket: number): number | undefined {
    if (++this.searches > this.count) return undefined;
    const inner = this.inner?.get(bucket);
    const previous = inner
      ? inner.place(slot, composition)
      : this.list.search(this.lasts[bucket], composition);
    if (previous !== undefined || this.placed > this.count) return previous;
    return this.subdivide(bucket).place(slot, composition);
  }

  private subdivide(bucket: number): BucketIndex {
    const stretch = stretchEndingAt(this.list, this.lasts[bucket], (slot) => this.holds(bucket, slot));
    this.inner ??= new Map();
    const inner = new BucketIndex(this.list, stretch, this.inner.get(bucket));
    this.inner.set(bucket, inner);
    return inner;
  }

  /** The bucket of a composition that is outside the range, which first slides towards it if it can. */
  private reachFor(composition: number): number {
    if (this.bucketOf(composition) === this.lastBucket) this.slide();
    return this.bucketOf(composition);
  }

  /** Moves the range up to the first task, if that gains much and moves no task to another bucket. */
  private slide(): void {
    const { list, lastBucket } = this;
    if (this.inner !== undefined || this.used.has(lastBucket)) return;
    const words = (this.bucketOf(list.composition(list.first())) - BEHIND * lastBucket) >> 5;
    const buckets = 32 * words;
    if (buckets < BEHIND * lastBucket || this.slid + buckets > SLIDE_PER_TASK * this.placed) return;
    this.lasts.copyWithin(1, 1 + buckets);
    this.used.dropWords(words);
    this.slid += buckets;
  }

  private clearStale(oldest: number): void {
    const first = this.bucketOf(oldest);
    for (let bucket = this.used.below(first); bucket > 0; bucket = this.used.below(bucket))
      this.vacate(bucket);
    this.inner?.get(first)?.clearStale(oldest);
  }

  private vacate(bucket: number): void {
    this.used.delete(bucket);
    this.inner?.delete(bucket);
  }

  private holds(bucket: number, slot: number): boolean {
    return this.includes(slot) && this.bucketOf(this.list.composition(slot)) === bucket;
  }

  private bucketOf(composition: number): number {
    const position = this.positionOf(composition);
    if (position < 1) return 1;
    return position < this.lastBucket ? position | 0 : this.lastBucket;
  }

  /** Rounding does no harm, since a younger composition still never gets an earlier position. */
  private positionOf(composition: number): number {
    return (composition - this.origin) * this.scale - this.slid;
  }
}
