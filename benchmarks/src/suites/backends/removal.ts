import assert from "node:assert/strict";
import { seeded, type Trial, trial } from "../../harness/index.js";
import { FEWEST_TASKS, generate, inOrder, type Pattern } from "./patterns.js";
import { checkOrder, drain, fill } from "./push-and-shift.js";
import type { Queue, QueueFactory } from "./queues.js";

/** The shares of tasks, in percent, that the `cancel-` workloads remove. */
export const CANCELS = [10, 50, 90];
const CANCELLED_COMPOSITIONS = 0.9;
/** A run of searches walks past about this many tasks. */
const SEARCHED = 500_000;

/** Takes a task from the middle half by `match`, and pushes a new youngest one. */
export function takeFromMiddle(create: QueueFactory, depth: number): Trial {
  const takes = Math.ceil(SEARCHED / depth);
  const compositions = generate(inOrder, depth + takes, 1);
  const random = seeded();
  const queued = Array.from({ length: depth }, (_, task) => task);
  const wanted = Array.from({ length: takes }, (_, index) => {
    queued.push(depth + index);
    return queued.splice(Math.floor(depth / 4) + random.below(depth / 2), 1)[0];
  });
  let queue: Queue;
  return trial({
    operations: takes,
    prepare() {
      queue = create(compositions);
      fill(queue, compositions, 0, depth);
    },
    run: () =>
      wanted.map((one, index) => {
        queue.push(compositions[depth + index], depth + index);
        return queue.take((task) => task === one);
      }),
    check(taken) {
      assert.deepEqual(taken, wanted);
      assert.equal(queue.shift(), queued[0]);
    },
  });
}

/** Fills a queue, takes one task in ten in a single pass, and drains the rest. */
export function sweep(create: QueueFactory, depth: number): Trial {
  const match = (task: number): boolean => task % 10 === 0;
  return removing(create, depth, inOrder, (tasks) => ({
    removed: tasks.filter(match),
    remove: (queue) => queue.takeMany(Infinity, match),
  }));
}

/** Fills a queue, removes some tasks by ticket in random order, and drains the rest. */
export function cancelTasks(create: QueueFactory, depth: number, percent: number, pattern: Pattern): Trial {
  const random = seeded();
  return removing(create, depth, pattern, (tasks) => {
    const [start] = tasks;
    const removed = random.shuffle(tasks).slice(0, (percent * depth) / 100);
    return {
      removed,
      keepsTickets: true,
      remove(queue, tickets) {
        for (const task of removed) queue.remove(tickets[task - start]);
      },
    };
  });
}

/** Fills a queue, removes most compositions in random order, and drains the rest. */
export function cancelCompositions(create: QueueFactory, depth: number): Trial {
  const random = seeded();
  return removing(create, depth, inOrder, (tasks, compositionOf) => {
    const all = random.shuffle([...new Set(tasks.map(compositionOf))]);
    const chosen = new Set(all.slice(0, CANCELLED_COMPOSITIONS * all.length));
    return {
      removed: tasks.filter((task) => chosen.has(compositionOf(task))),
      remove(queue) {
        for (const composition of chosen) queue.removeComposition(composition);
      },
    };
  });
}

/** What to remove from one batch, and how. */
interface Removal {
  removed: number[];
  keepsTickets?: boolean;
  remove(queue: Required<Queue>, tickets: unknown[]): unknown;
}

/** With compositions in order, a list is timed on its removals and not on its pushes. */
function removing(
  create: QueueFactory,
  depth: number,
  pattern: Pattern,
  choose: (tasks: number[], compositionOf: (task: number) => number) => Removal,
): Trial {
  const compositions = generate(pattern, depth, FEWEST_TASKS);
  const batches = Array.from({ length: compositions.length / depth }, (_, batch) => {
    const tasks = Array.from({ length: depth }, (_, index) => batch * depth + index);
    const removal = choose(tasks, (task) => compositions[task]);
    return { ...removal, start: batch * depth, left: new Int32Array(depth - removal.removed.length) };
  });
  const gone = new Uint8Array(compositions.length);
  for (const { removed } of batches) for (const task of removed) gone[task] = 1;
  const queue = create(compositions) as Required<Queue>;
  const tickets: unknown[] = Array.from({ length: depth });
  return trial({
    operations: compositions.length,
    run() {
      for (const { start, keepsTickets, remove, left } of batches) {
        if (keepsTickets) fillKeeping(queue, start);
        else fill(queue, compositions, start, start + depth);
        remove(queue, tickets);
        drain(queue, left, 0, left.length);
        // This also clears out what a peer only flagged.
        assert.equal(queue.shift(), undefined);
      }
    },
    check() {
      for (const { left } of batches) {
        checkOrder(queue, compositions, left);
        assert(!left.some((task) => gone[task] === 1), "a removed task came out");
      }
    },
  });

  function fillKeeping(queue: Queue, start: number): void {
    for (let index = 0; index < depth; index++)
      tickets[index] = queue.push(compositions[start + index], start + index);
  }
}
