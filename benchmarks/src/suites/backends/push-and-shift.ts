import assert from "node:assert/strict";
import { type Trial, trial } from "../../harness/index.js";
import { FEWEST_TASKS, generate, type Pattern } from "./patterns.js";
import { Fifo } from "./peers.js";
import type { Compositions, Queue, QueueFactory } from "./queues.js";

export function fill(queue: Queue, compositions: Compositions, start: number, end: number): void {
  for (let task = start; task < end; task++) queue.push(compositions[task], task);
}

/** An empty queue gives -1, which no check accepts. */
export function drain(queue: Queue, taken: Int32Array, start: number, end: number): void {
  for (let index = start; index < end; index++) taken[index] = queue.shift() ?? -1;
}

export function cycle(queue: Queue, compositions: Compositions, taken: Int32Array, depth: number): void {
  for (let task = depth; task < compositions.length; task++) {
    taken[task - depth] = queue.shift() ?? -1;
    queue.push(compositions[task], task);
  }
}

/** Throws unless the tasks are real, distinct, and in order of composition and then arrival. */
export function checkOrder(queue: Queue, compositions: Compositions, taken: Int32Array): void {
  const ordered = !(queue instanceof Fifo);
  for (let index = 0; index < taken.length; index++) {
    const task = taken[index];
    if (compositions[task] === undefined) assert.fail(`take ${index} gave no task`);
    if (index === 0) continue;
    const previous = taken[index - 1];
    const rise = (ordered && compositions[task] - compositions[previous]) || task - previous;
    if (rise <= 0) assert.fail(`task ${task} came out after task ${previous}`);
  }
}

/** One long-lived queue fills to `depth` and drains, batch after batch. */
export function burst(create: QueueFactory, pattern: Pattern, depth: number): Trial {
  const compositions = generate(pattern, depth, FEWEST_TASKS);
  const taken = new Int32Array(compositions.length);
  const queue = create(compositions);
  return trial({
    operations: taken.length,
    run() {
      for (let start = 0; start < taken.length; start += depth) {
        fill(queue, compositions, start, start + depth);
        drain(queue, taken, start, start + depth);
      }
    },
    check() {
      for (let start = 0; start < taken.length; start += depth) {
        checkOrder(queue, compositions, taken.subarray(start, start + depth));
      }
      assert.equal(queue.shift(), undefined);
    },
  });
}

/**
 * A queue stays at `depth` while shifts and pushes alternate.
 * No task may be older than one taken before it arrives, so that the right output is simply sorted.
 */
export function steady(create: QueueFactory, compositions: Compositions, depth: number): Trial {
  const taken = new Int32Array(compositions.length - depth);
  let queue: Queue;
  return trial({
    operations: taken.length,
    prepare() {
      queue = create(compositions);
      fill(queue, compositions, 0, depth);
    },
    run: () => cycle(queue, compositions, taken, depth),
    check: () => checkOrder(queue, compositions, taken),
  });
}

/** Runs every queue on small and large compositions first, so that shared code has seen them all. */
export function afterOthers(others: QueueFactory[], patterns: Pattern[]): void {
  for (const pattern of patterns) {
    for (const create of others) burst(create, pattern, 100).run();
  }
}
