import assert from "node:assert/strict";
import type { BackendFactory } from "@dispatchq/core";
import { type AddOptions, type CompositionQueue, queueClass } from "@dispatchq/hosts/p-queue";
import PQueue from "p-queue";
import { type Random, seeded, type Trial, trial } from "../../harness/index.js";

/** The backend to swap in, or `undefined` for the host's own queue. */
export type Swap = BackendFactory | undefined;

/** Small loads are repeated on one queue until a run has this many tasks. */
const TASKS_PER_RUN = 1000;
const PRIORITIES = 10;
const TASKS_PER_COMPOSITION = 10;

export const onePriority = (): AddOptions => ({});
export const fewPriorities = (random: Random): AddOptions => ({ priority: random.below(PRIORITIES) });
export const distinctPriorities = (random: Random): AddOptions => ({ priority: random.fraction() });

/** A queue of one slot, whose tasks record the order that they start in. */
class Recorder {
  readonly queue: PQueue<CompositionQueue, AddOptions>;
  started: number[] = [];

  constructor(swap: Swap) {
    this.queue = new PQueue({ concurrency: 1, ...(swap && { queueClass: queueClass(swap) }) });
  }

  /** Queues tasks without starting them. The index of each is its name. */
  fill(tasks: AddOptions[]): Promise<unknown>[] {
    this.started = [];
    this.queue.pause();
    return tasks.map((options, index) => this.queue.add(() => this.started.push(index), options));
  }

  async drain(): Promise<number[]> {
    await this.queue.start().onIdle();
    return this.started;
  }
}

function startOrder(tasks: AddOptions[], indexes = [...tasks.keys()]): number[] {
  const rank = (index: number): number => tasks[index].composition ?? -(tasks[index].priority ?? 0);
  return indexes.toSorted((a, b) => rank(a) - rank(b));
}

function addAndDrain(swap: Swap, tasks: AddOptions[]): Trial {
  const recorder = new Recorder(swap);
  const rounds = Math.ceil(TASKS_PER_RUN / tasks.length);
  const expected = startOrder(tasks);
  return trial({
    operations: rounds * tasks.length,
    async run(): Promise<void> {
      for (let round = 0; round < rounds; round++) {
        recorder.fill(tasks);
        await recorder.drain();
      }
    },
    check: () => assert.deepEqual(recorder.started, expected),
  });
}

export function priorities(swap: Swap, size: number, options: (random: Random) => AddOptions): Trial {
  const random = seeded();
  return addAndDrain(
    swap,
    Array.from({ length: size }, () => options(random)),
  );
}

/** p-queue's own queue gives the same order when the negated composition is the priority. */
export function compositions(swap: Swap, size: number): Trial {
  return priorities(swap, size, (random) => {
    const composition = random.below(size / TASKS_PER_COMPOSITION);
    return swap ? { composition } : { priority: -composition };
  });
}

export function reprioritising(swap: Swap, size: number): Trial {
  const random = seeded();
  const recorder = new Recorder(swap);
  const tasks = Array.from({ length: size }, (_, index) => ({ id: `task ${index}` }));
  // Never 0, which would be no change.
  const changes = tasks.map(() => ({ priority: 1 + random.below(PRIORITIES) }));
  const order = random.shuffle([...tasks.keys()]);
  return trial({
    prepare: () => void recorder.fill(tasks),
    run(): void {
      for (const index of order) recorder.queue.setPriority(tasks[index].id, changes[index].priority);
    },
    check: async () => assert.deepEqual(await recorder.drain(), startOrder(changes, order)),
  });
}

export function aborting(swap: Swap, size: number): Trial {
  const recorder = new Recorder(swap);
  const aborted = seeded().shuffle([...Array(size).keys()]);
  const kept = aborted.splice(size / 2).sort((a, b) => a - b);
  let controllers: AbortController[];
  return trial({
    operations: aborted.length,
    prepare(): void {
      controllers = Array.from({ length: size }, () => new AbortController());
      void Promise.allSettled(recorder.fill(controllers.map(({ signal }) => ({ signal }))));
    },
    run(): void {
      for (const index of aborted) controllers[index].abort("cancelled");
    },
    async check(): Promise<void> {
      assert.equal(recorder.queue.size, kept.length);
      assert.deepEqual(await recorder.drain(), kept);
    },
  });
}
