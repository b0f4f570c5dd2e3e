import { type Trial, trial } from "../../harness/index.js";
import { FEWEST_TASKS, generate, shuffled } from "./patterns.js";
import { checkOrder, drain, fill } from "./push-and-shift.js";
import type { QueueFactory } from "./queues.js";

/** Each batch of `depth` tasks gets a new queue. */
export function fewTasks(create: QueueFactory, depth: number): Trial {
  const compositions = generate(shuffled, depth, FEWEST_TASKS);
  const taken = new Int32Array(compositions.length);
  return trial({
    operations: taken.length,
    run() {
      for (let start = 0; start < taken.length; start += depth) {
        const queue = create(compositions);
        fill(queue, compositions, start, start + depth);
        drain(queue, taken, start, start + depth);
      }
    },
    // Each batch is younger than the last, so the whole output is sorted.
    check: () => checkOrder(create(compositions), compositions, taken),
  });
}
