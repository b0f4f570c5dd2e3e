import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { Executor, type ExecutorOptions } from "@dispatchq/executor";
import PQueue from "p-queue";
import { type Trial, trial, type Workload } from "../../harness/index.js";
import { CONCURRENCY, mixed, OURS, work } from "./job.js";

export const DROP_SIZES = [10_000, 100_000];
const TIMING = { samples: 3, budgetMs: 6000 };

interface Queued {
  add(input: number): Promise<unknown>;
  /** Makes every task that was added reject. */
  drop(): void;
}

/** Queues tasks, untimed, then times dropping them until the last has rejected. */
function dropping(size: number, make: () => Queued): Trial {
  let queued: Queued;
  let outcomes: Promise<PromiseSettledResult<unknown>[]>;
  return trial({
    prepare() {
      queued = make();
      outcomes = Promise.allSettled(Array.from({ length: size }, (_, input) => queued.add(input)));
    },
    run() {
      queued.drop();
      return outcomes;
    },
    check: (settled) => assert.equal(settled.filter(({ status }) => status === "rejected").length, size),
  });
}

function paused(options?: ExecutorOptions): Executor {
  const executor = new Executor({ concurrency: CONCURRENCY, ...options });
  executor.pause();
  return executor;
}

function aborting(add: (signal: AbortSignal, input: number) => Promise<unknown>): Queued {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return { add: (input) => add(controller.signal, input), drop: () => controller.abort() };
}

export function dropWorkloads(): Workload[] {
  return [
    {
      name: "abort",
      description: "Abort queued tasks of mixed compositions, which share one signal.",
      sizes: DROP_SIZES,
      quickSizes: [1000],
      timing: TIMING,
      subjects: {
        [OURS](size) {
          const compositions = mixed(size);
          return dropping(size, () => {
            const executor = paused();
            return aborting((signal, input) =>
              executor.run(() => work(input), { signal, composition: compositions[input] }),
            );
          });
        },
        "p-queue": (size) =>
          dropping(size, () => {
            const queue = new PQueue({ concurrency: CONCURRENCY, autoStart: false });
            return aborting((signal, input) => queue.add(() => work(input), { signal }));
          }),
      },
    },
    {
      name: "clear",
      description: "Clear queued tasks, which rejects each of them.",
      sizes: DROP_SIZES,
      quickSizes: [],
      timing: TIMING,
      subjects: {
        [OURS]: (size) =>
          dropping(size, () => {
            const executor = paused();
            return { add: (input) => executor.run(() => work(input)), drop: () => executor.clear() };
          }),
      },
    },
    {
      name: "shed",
      description: "Shed every task of a full queue, by submitting as many new ones.",
      sizes: DROP_SIZES,
      quickSizes: [],
      timing: TIMING,
      subjects: {
        [OURS]: (size) =>
          dropping(size, () => {
            const executor = paused({ queueLimit: size, overflow: "shed-oldest" });
            const add = (input: number): Promise<number> => executor.run(() => work(input));
            return {
              add,
              drop(): void {
                for (let input = 0; input < size; input++) add(input);
              },
            };
          }),
      },
    },
  ];
}
