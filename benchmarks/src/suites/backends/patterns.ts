import FlatQueue from "flatqueue";
import { type Random, seeded } from "../../harness/index.js";
import type { Compositions } from "./queues.js";

/** The mean number of tasks in a composition, where there are several. */
const GROUP = 8;
/** The fewest tasks in a run: too many for a branch predictor to learn. */
export const FEWEST_TASKS = 65_536;
const EPOCH_MS = Date.UTC(2027, 0, 1);

/** The compositions of the `depth` tasks that arrive from task number `start` on. */
export type Pattern = (start: number, depth: number, random: Random) => number[];

export function times(count: number, value: (index: number) => number): number[] {
  const values: number[] = [];
  for (let index = 0; index < count; index++) values.push(value(index));
  return values;
}

export const inOrder: Pattern = (start, depth, random) => {
  let composition = start;
  return times(depth, () => (random.below(GROUP) === 0 ? composition++ : composition));
};

export const interleaved: Pattern = (start, depth, random) =>
  times(depth, () => Math.floor((start + random.below(depth)) / GROUP));

export const ascending: Pattern = (start, depth) => times(depth, (index) => start + index);

export const shuffled: Pattern = (start, depth, random) => random.shuffle(ascending(start, depth, random));

export const sparse: Pattern = (_start, depth, random) => times(depth, () => random.below(2 ** 32));

export const sparseInterleaved: Pattern = (start, depth, random) =>
  interleaved(start, depth, random).map((composition) => composition * 1000);

/** About 2,000 apart, but ascending, so that a list can hold them too. */
export const sparseAscending: Pattern = (start, depth, random) =>
  times(depth, (index) => (start + index) * 2000 + random.below(2000));

export const reversed: Pattern = (start, depth, random) => inOrder(start, depth, random).reverse();

/** A request every 50 ms, stamped up to 200 ms before it reaches the queue. */
export const timestamps: Pattern = (start, depth, random) =>
  times(depth, (index) => EPOCH_MS + 50 * (start + index) - random.below(200));

export const oneComposition: Pattern = (_start, depth) => times(depth, () => 7);

/** Whole batches of `depth` tasks, at least `fewest` tasks in all. */
export function generate(pattern: Pattern, depth: number, fewest: number): Compositions {
  const random = seeded();
  const all = new Float64Array(Math.ceil(fewest / depth) * depth);
  for (let start = 0; start < all.length; start += depth) all.set(pattern(start, depth, random), start);
  return narrowed(all);
}

/** Small numbers reach a queue as V8's small integers, as they would from a counter. */
export function narrowed(compositions: Float64Array): Compositions {
  return compositions.every((value) => (value | 0) === value) ? new Int32Array(compositions) : compositions;
}

/** For a steady queue: each task that is taken queues the next step of its request, or ends it for a new one. */
export function followUps(depth: number, steps: number): Compositions {
  const random = seeded();
  let oldest = 0;
  return new Int32Array(depth + steps).map((_, task) => {
    if (task < depth) return task;
    return random.below(GROUP) === 0 ? depth + oldest++ : oldest;
  });
}

/** For a steady queue: the hold model of event simulation, in which a new task may land anywhere, the front too. */
export function timers(depth: number, steps: number): Compositions {
  const random = seeded();
  const due = new FlatQueue<number>();
  return new Int32Array(depth + steps).map((_, task) => {
    const now = task < depth ? 0 : (due.pop() as number);
    const time = now + Math.floor(-100 * depth * Math.log(1 - random.fraction()));
    due.push(time, time);
    return time;
  });
}
