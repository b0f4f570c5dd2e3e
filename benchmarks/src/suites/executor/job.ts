import assert from "node:assert/strict";
import { seeded, sum, type Trial, trial } from "../../harness/index.js";

export const OURS = "Executor";
export const CONCURRENCY = 16;
const TASKS_PER_COMPOSITION = 7;

/** The trivial async task of every workload. */
export async function work(input: number): Promise<number> {
  return input + 1;
}

/** Times a job that returns the total of `work` over the inputs from 0 up to `size`. */
export function totalling(size: number, run: () => Promise<number>): Trial {
  return trial({ run, check: (total) => assert.equal(total, (size * (size + 1)) / 2) });
}

/** Submits every input in one go, then awaits every result. */
export function burst(size: number, submit: (input: number) => Promise<number>): Trial {
  return totalling(size, async () => {
    const results = new Array<Promise<number>>(size);
    for (let input = 0; input < size; input++) results[input] = submit(input);
    return sum(await Promise.all(results));
  });
}

/** Each input's composition, oldest first. */
export function inOrder(size: number): number[] {
  return Array.from({ length: size }, (_, input) => Math.floor(input / TASKS_PER_COMPOSITION));
}

export function mixed(size: number): number[] {
  return seeded().shuffle(inOrder(size));
}

export function* count(size: number): Generator<number> {
  for (let input = 0; input < size; input++) yield input;
}
