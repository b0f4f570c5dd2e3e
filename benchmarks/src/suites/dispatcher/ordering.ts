import assert from "node:assert/strict";
import type { BackendFactory } from "@dispatchq/core";
import { Dispatcher, type Order } from "@dispatchq/dispatcher";
import { seeded, type Trial, trial } from "../../harness/index.js";

const FEWEST_STEPS = 100_000;
const RANDOM_DRAWS = 2 ** 16;

/** Tasks are numbered in order of arrival, from 0. */
interface Queue {
  push(composition: number, task: number, random: number): unknown;
  take(): number | undefined;
}

export type QueueFactory = (backend: BackendFactory) => Queue;

/** A task's composition, from its number, a random fraction, and the depth of the queue. */
export type Numberer = (task: number, random: number, depth: number) => number;

export const inOrder: Numberer = (task) => task >> 3;
export const sliding: Numberer = (task, random, depth) => (task + random * depth) >> 3;
export const tenants: Numberer = (_task, random) => Math.floor(random * 100);
export const singles: Numberer = (task) => task;

export const bare: QueueFactory = (backend) => {
  const queue = backend<number>();
  return { push: (composition, task) => queue.push(composition, task), take: () => queue.shift() };
};

export function ordered(order: Order): QueueFactory {
  return (backend) => {
    const dispatcher = new Dispatcher<number>({ backend, order });
    return {
      push: (composition, task) => dispatcher.push(task, { lane: "io", composition }),
      take: () => dispatcher.take({ lane: "io" }),
    };
  };
}

export function prioritised(count: number): QueueFactory {
  return (backend) => {
    const dispatcher = new Dispatcher<number>({ backend });
    return {
      push: (composition, task, random) =>
        dispatcher.push(task, { lane: "io", composition, priority: Math.floor(random * count) }),
      take: () => dispatcher.take({ lane: "io" }),
    };
  };
}

/** Every eighth task takes its place from a reservation that is 64 tasks old. */
export const reserving: QueueFactory = (backend) => {
  const dispatcher = new Dispatcher<number>({ backend });
  const reservations = Array.from({ length: 8 }, () => dispatcher.reserve());
  return {
    push(composition, task) {
      if (task % 8 !== 0) return dispatcher.push(task, { lane: "io", composition });
      const reservation = reservations[(task >> 3) % 8];
      reservations[(task >> 3) % 8] = dispatcher.reserve();
      return dispatcher.push(task, { lane: "io", composition, reservation });
    },
    take: () => dispatcher.take({ lane: "io" }),
  };
};

/** Fills a queue to `depth`, pushes and takes in turn as often again, and drains it. */
export function fillHoldDrain(queue: Queue, numberer: Numberer, depth: number): Trial {
  const random = seeded();
  const draws = Float64Array.from({ length: RANDOM_DRAWS }, () => random.below(2 ** 20) / 2 ** 20);
  const count = 2 * depth * Math.ceil(FEWEST_STEPS / (2 * depth));
  const compositions = Int32Array.from({ length: count }, (_, task) =>
    numberer(task, draws[task % RANDOM_DRAWS], depth),
  );
  const taken = new Int32Array(count);
  return trial({
    operations: count,
    run() {
      for (let pushed = 0, done = 0; done < count; ) {
        const end = pushed + 2 * depth;
        for (; pushed < end; pushed++) {
          queue.push(compositions[pushed], pushed, draws[(pushed * 7) % RANDOM_DRAWS]);
          if (end - pushed <= depth) taken[done++] = queue.take() ?? -1;
        }
        while (done < end) taken[done++] = queue.take() ?? -1;
      }
    },
    check: () =>
      assert(
        taken.sort().every((task, index) => task === index),
        "a task was lost or repeated",
      ),
  });
}
