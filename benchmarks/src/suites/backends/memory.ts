import { liveBytes, type Trial, trial } from "../../harness/index.js";
import { generate, type Pattern } from "./patterns.js";
import { checkOrder, cycle, drain, fill } from "./push-and-shift.js";
import type { QueueFactory } from "./queues.js";

export const BYTES = "bytes per task";
export const DRAINED = "MB once drained";

/** The queue's own memory, full and then empty. Tasks are small integers, which take none. */
export function memory(create: QueueFactory, pattern: Pattern, depth: number): Trial {
  const compositions = generate(pattern, depth, depth);
  const taken = new Int32Array(depth);
  return trial({
    run() {
      const before = liveBytes();
      const queue = create(compositions);
      fill(queue, compositions, 0, depth);
      const full = liveBytes() - before;
      drain(queue, taken, 0, depth);
      // Returning the queue keeps it alive through the measurement.
      return { full, empty: Math.max(0, liveBytes() - before), queue };
    },
    check: ({ queue }) => checkOrder(queue, compositions, taken),
    figures: ({ full, empty }) => ({ [BYTES]: full / depth, [DRAINED]: empty / 1e6 }),
  });
}

/** The queue's own memory, after as many shifts and pushes in turn as it holds tasks. */
export function steadyMemory(create: QueueFactory, pattern: Pattern, depth: number): Trial {
  const compositions = generate(pattern, depth, 2 * depth);
  const taken = new Int32Array(depth);
  return trial({
    run() {
      const before = liveBytes();
      const queue = create(compositions);
      fill(queue, compositions, 0, depth);
      cycle(queue, compositions, taken, depth);
      return { full: liveBytes() - before, queue };
    },
    check: ({ queue }) => checkOrder(queue, compositions, taken),
    figures: ({ full }) => ({ [BYTES]: full / depth }),
  });
}
