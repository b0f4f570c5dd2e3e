import { type Block, CAPACITY, CAPACITY_BITS, ROOMY } from "./block.js";
import { crowdedAt, logarithm } from "./long-tail.js";
import { emptyBlock, recycle } from "./spares.js";

/** The most tasks in one sort. Its working arrays then stay in the processor's cache. */
export const MOST_SORTED = 3072;
/** Enough that most tasks with numbers of their own have a bucket to themselves. */
const BUCKETS_PER_TASK = 2;
/** A bucket with more tasks than this is sorted in its turn, and a smaller one by insertion. */
const CROWD = 16;

/** Tasks while they are sorted: each one's composition, and where it lies as `block × CAPACITY + at`. */
interface Table {
  readonly compositions: Float64Array;
  readonly origins: Int32Array;
}

const table = (): Table => ({
  compositions: new Float64Array(MOST_SORTED),
  origins: new Int32Array(MOST_SORTED),
});

// Every queue shares these, which is safe because no user's code runs during a sort.
const MAIN = table();
const SPARE = table();
const buckets = new Int32Array(MOST_SORTED);
const tally = new Int32Array(BUCKETS_PER_TASK * MOST_SORTED + 1);

/** Moves the tasks, in order, to new blocks that each have some room left. Recycles the old ones. */
export function sortBlocks<T>(blocks: Block<T>[]): Block<T>[] {
  const { compositions, origins } = MAIN;
  let count = 0;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    for (let at = block.head; at < block.end; at++, count++) {
      compositions[count] = block.composition(at);
      origins[count] = index * CAPACITY + at;
    }
  }
  sortRows(MAIN, SPARE, 0, count, true);

  const sorted: Block<T>[] = [];
  const each = Math.ceil(count / Math.ceil(count / ROOMY));
  for (let row = 0; row < count; ) {
    const block = emptyBlock<T>();
    for (const end = Math.min(count, row + each); row < end; row++) {
      block.appendFrom(blocks[origins[row] >> CAPACITY_BITS], origins[row] & (CAPACITY - 1));
    }
    block.sorted = block.end;
    sorted.push(block);
  }
  for (const block of blocks) recycle(block);
  return sorted;
}

/**
 * A stable bucket sort of some rows, by way of a spare table. O(rows) for each level of crowds. Each level after the
 * first narrows the range of compositions more than 32 times, so there are at most 12.
 */
function sortRows(rows: Table, spare: Table, start: number, end: number, isWhole: boolean): void {
  const { compositions, origins } = rows;
  const lastBucket = assignBuckets(compositions, start, end, isWhole);
  if (lastBucket === 0) return;
  for (let bucket = 0; bucket <= lastBucket; bucket++) tally[bucket] = 0;
  for (let row = start; row < end; row++) tally[buckets[row]]++;
  const crowds = layOutBuckets(start, lastBucket);
  const { compositions: spareCompositions, origins: spareOrigins } = spare;
  for (let row = start; row < end; row++) {
    const to = tally[buckets[row]]++;
    spareCompositions[to] = compositions[row];
    spareOrigins[to] = origins[row];
  }
  for (let at = 0; at < crowds.length; at += 2) sortRows(spare, rows, crowds[at], crowds[at + 1], false);
  insertRows(spare, rows, start, end);
}

/** Fills in `buckets` for some rows, and returns the last bucket: 0 if the rows are all alike. */
function assignBuckets(compositions: Float64Array, start: number, end: number, isWhole: boolean): number {
  let oldest = Infinity;
  let youngest = -Infinity;
  for (let row = start; row < end; row++) {
    if (compositions[row] < oldest) oldest = compositions[row];
    if (compositions[row] > youngest) youngest = compositions[row];
  }
  const span = youngest - oldest;
  if (span === 0) return 0;
  const last = Math.min(span, BUCKETS_PER_TASK * (end - start)) | 0;
  const centre = isWhole && last < span ? crowdedAt(oldest, youngest, end, mainComposition) : undefined;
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

function mainComposition(row: number): number {
  return MAIN.compositions[row];
}

/** Turns each bucket's tally into its first row. Returns the start and the end of each crowd. */
function layOutBuckets(start: number, lastBucket: number): number[] {
  const crowds: number[] = [];
  for (let bucket = 0, row = start; bucket <= lastBucket; bucket++) {
    const size = tally[bucket];
    if (size > CROWD) crowds.push(row, row + size);
    tally[bucket] = row;
    row = (row + size) | 0;
  }
  return crowds;
}

/** An insertion sort from one table into another, of rows that are each near their place. */
function insertRows(from: Table, into: Table, start: number, end: number): void {
  const { compositions, origins } = into;
  const { compositions: fromCompositions, origins: fromOrigins } = from;
  for (let row = start; row < end; row++) {
    const composition = fromCompositions[row];
    let to = row;
    for (; to > start && compositions[to - 1] > composition; to--) {
      compositions[to] = compositions[to - 1];
      origins[to] = origins[to - 1];
    }
    compositions[to] = composition;
    origins[to] = fromOrigins[row];
  }
}
