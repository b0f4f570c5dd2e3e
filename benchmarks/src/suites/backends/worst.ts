// The inputs that are worst for ladder: they ask for order after every push, and keep pushing where it has just sorted.
import assert from "node:assert/strict";
import { type Trial, trial } from "../../harness/index.js";
import { generate, type Pattern, times } from "./patterns.js";
import { checkOrder, drain } from "./push-and-shift.js";
import type { Queue, QueueFactory } from "./queues.js";

type Job = (create: QueueFactory, depth: number) => Trial;
type AfterPush = (queue: Required<Queue>, ticket: unknown, task: number) => unknown;

const backwards: Pattern = (_start, depth) => times(depth, (index) => -index);
/** Not on 0, where a logarithmic scale would part them at once. */
const closingIn: Pattern = (_start, depth) =>
  times(
    depth,
    (index) => 2 ** 30 + (index % 2 === 0 ? 1 : -1) * Math.floor(2 ** (30 - (30 * index) / depth)),
  );

export const WORST: Record<string, [description: string, job: Job]> = {
  "peek-reversed": [
    "Fill, then drain. Each task is older than the last, and a peek follows each push.",
    interrupted(backwards, 1, (queue) => queue.peek()),
  ],
  "cancel-closing-in": [
    "Fill, then drain. Numbers close in on one point through every scale, and every third task is cancelled as it arrives.",
    interrupted(closingIn, 2 / 3, (queue, ticket, task) => task % 3 === 0 && queue.remove(ticket)),
  ],
};

/** `kept` is the share of the tasks that `afterPush` leaves in the queue. */
function interrupted(pattern: Pattern, kept: number, afterPush: AfterPush): Job {
  return (create, depth) => {
    const compositions = generate(pattern, depth, depth);
    const taken = new Int32Array(Math.floor(kept * depth));
    const queue = create(compositions) as Required<Queue>;
    return trial({
      run() {
        for (let task = 0; task < depth; task++) afterPush(queue, queue.push(compositions[task], task), task);
        drain(queue, taken, 0, taken.length);
        assert.equal(queue.shift(), undefined);
      },
      check: () => checkOrder(queue, compositions, taken),
    });
  };
}
