import { type Block, CAPACITY, ROOMY } from "./block.js";
import { crowdedAt, logarithm } from "./long-tail.js";
import { emptyBlock, recycle } from "./spares.js";

/** The most tasks in one sort. Its working arrays then stay in the processor's cache. */
export const MOST_SORTED = 3072;
/** Enough that most tasks with numbers of their own have a bucket to themselves. */
const BUCKETS_PER_TASK = 2;
/** A bucket with more tasks than this is a crowd, and is sorted in its turn. Smaller ones are sorted by insertion. */
const CROWD = 16;

// Every queue shares these arrays, which is safe because no user's code runs during a sort.
// The loops below name them directly: as arguments, V8 would look up their address and length at every step.

/** A row for each task: its composition, and where it lies as `block × CAPACITY + at`. */
const compositions = new Float64Array(MOST_SORTED);
const origins = new Int32Array(MOST_SORTED);
/** The same rows, in order of bucket. */
const dealtCompositions = new Float64Array(MOST_SORTED);
const dealtOrigins = new Int32Array(MOST_SORTED);
/** Each row's bucket. */
const buckets = new Int32Array(MOST_SORTED);
/** For each bucket, how many rows it has, and then where its next one goes. */
const tally = new Int32Array(BUCKETS_PER_TASK * MOST_SORTED + 1);

/** Moves the tasks, in order, to new blocks that each have some room left. Recycles the old ones. */
export function sortBlocks<T>(blocks: Block<T>[]): Block<T>[] {
  let count = 0;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    for (let at = block.head; at < block.end; at++, count++) {
      compositions[count] = block.composition(at);
      origins[count] = index * CAPACITY + at;
    }
  }
  sortRows(0, count, true);

  const sorted: Block<T>[] = [];
  const each = Math.ceil(count / Math.ceil(count / ROOMY));
  for (let row = 0; row < count; row += each) {
    const block = emptyBlock<T>();
    block.gather(blocks, origins, row, Math.min(each, count - row));
    sorted.push(block);
  }
  for (const block of blocks) recycle(block);
  return sorted;
}

/**
 * A stable bucket sort of some rows. O(rows) for each level of crowds. Each level after the first narrows the range of
 * compositions more than 32 times, so there are at most 12. Only the first, of the whole, may assume a long tail.
 */
function sortRows(start: number, end: number, isWhole: boolean): void {
  const lastBucket = assignBuckets(start, end, isWhole);
  if (lastBucket === 0) return;
  const crowds = dealRows(start, end, lastBucket);
  let done = start;
  for (let at = 0; at < crowds.length; at += 2) {
    insertRows(done, crowds[at]);
    done = crowds[at + 1];
    copyRows(crowds[at], done);
    sortRows(crowds[at], done, false);
  }
  insertRows(done, end);
}

/** Fills in `buckets` for some rows, and returns the last bucket: 0 if the rows are all alike. */
function assignBuckets(start: number, end: number, isWhole: boolean): number {
  let oldest = Infinity;
  let youngest = -Infinity;
  for (let row = start; row < end; row++) {
    const composition = compositions[row];
    if (composition < oldest) oldest = composition;
    if (composition > youngest) youngest = composition;
  }
  const span = youngest - oldest;
  if (span === 0) return 0;
  const last = Math.min(span, BUCKETS_PER_TASK * (end - start)) | 0;
  const centre = isWhole && last < span ? crowdedAt(oldest, youngest, end, compositionAt) : undefined;
  if (centre === undefined) {
    const scale = last / span;
    for (let row = start; row < end; row++) buckets[row] = (compositions[row] - oldest) * scale;
  } else {
    const least = logarithm(oldest - centre);
    const scale = last / (logarithm(youngest - centre) - least);
    for (let row = start; row < end; row++)
      buckets[row] = (logarithm(compositions[row] - centre) - least) * scale;
  }
  return last;
}

function compositionAt(row: number): number {
  return compositions[row];
}

/** A counting sort by bucket, into the dealt rows. Returns the start and the end of each crowd. */
function dealRows(start: number, end: number, lastBucket: number): number[] {
  for (let bucket = 0; bucket <= lastBucket; bucket++) tally[bucket] = 0;
  for (let row = start; row < end; row++) tally[buckets[row]]++;
  const crowds: number[] = [];
  // `| 0` lets V8 add in a plain register.
  for (let bucket = 0, row = start | 0; bucket <= lastBucket; bucket++) {
    const size = tally[bucket];
    if (size > CROWD) crowds.push(row, row + size);
    tally[bucket] = row;
    row = (row + size) | 0;
  }
  for (let row = start; row < end; row++) {
    const composition = compositions[row];
    const origin = origins[row];
    const to = tally[buckets[row]]++;
    dealtCompositions[to] = composition;
    dealtOrigins[to] = origin;
  }
  return crowds;
}

/** Takes dealt rows back as they are. */
function copyRows(start: number, end: number): void {
  for (let row = start; row < end; row++) {
    compositions[row] = dealtCompositions[row];
    origins[row] = dealtOrigins[row];
  }
}

/** Takes dealt rows back by an insertion sort, which is quick since each is near its place. */
function insertRows(start: number, end: number): void {
  for (let row = start; row < end; row++) {
    const composition = dealtCompositions[row];
    let to = row;
    for (; to > start && compositions[to - 1] > composition; to--) {
      compositions[to] = compositions[to - 1];
      origins[to] = origins[to - 1];
    }
    compositions[to] = composition;
    origins[to] = dealtOrigins[row];
  }
}
