import { AsyncLocalStorage } from "node:async_hooks";
import { Executor } from "@dispatchq/executor";
import { newQueue } from "@henrygd/queue";
import fastq from "fastq";
import pLimit from "p-limit";
import PQueue from "p-queue";
import type { Context, Subject, Trial, Workload } from "../../harness/index.js";
import { burst, CONCURRENCY, inOrder, mixed, OURS, totalling, work } from "./job.js";
import { MINIMAL, minimalLimiter } from "./minimal.js";

type Submit = (input: number) => Promise<number>;

export const WITH_KEYS = "Executor beside keyed tasks";
export const TARGET_SIZES = [700, 50_000];
export const BURST_SIZES = [...TARGET_SIZES, 500_000];

/** Each subject's way to submit a task with no options. */
const PLAIN: Record<string, (concurrency: number) => Submit> = {
  [OURS](concurrency) {
    const executor = new Executor({ concurrency });
    return (input) => executor.run(() => work(input));
  },
  "p-queue"(concurrency) {
    const queue = new PQueue({ concurrency });
    return (input) => queue.add(() => work(input));
  },
  "p-limit"(concurrency) {
    const limit = pLimit(concurrency);
    return (input) => limit(() => work(input));
  },
  fastq(concurrency) {
    const queue = fastq.promise((task: () => Promise<number>) => task(), concurrency);
    return (input) => queue.push(() => work(input));
  },
  henrygd(concurrency) {
    const queue = newQueue(concurrency);
    return (input) => queue.add(() => work(input));
  },
};

function plain(concurrency: number, job: (size: number, submit: Submit) => Trial): Record<string, Subject> {
  return Object.fromEntries(
    Object.entries(PLAIN).map(([name, make]) => [name, (size: number) => job(size, make(concurrency))]),
  );
}

function composed(executor: Executor, compositions: number[]): Trial {
  return burst(compositions.length, (input) =>
    executor.run(() => work(input), { composition: compositions[input] }),
  );
}

function withCompositions(compositionsOf: (size: number) => number[]): Record<string, Subject> {
  return {
    [OURS]: (size) => composed(new Executor({ concurrency: CONCURRENCY }), compositionsOf(size)),
    "p-queue"(size) {
      const queue = new PQueue({ concurrency: CONCURRENCY });
      const compositions = compositionsOf(size);
      return burst(size, (input) => queue.add(() => work(input), { priority: 0 - compositions[input] }));
    },
    "p-limit": (size) => burst(size, PLAIN["p-limit"](CONCURRENCY)),
    fastq: (size) => burst(size, PLAIN.fastq(CONCURRENCY)),
  };
}

function oneByOne(size: number, submit: Submit): Trial {
  return totalling(size, async () => {
    let total = 0;
    for (let input = 0; input < size; input++) total += await submit(input);
    return total;
  });
}

function underContext(size: number, submit: Submit): Trial {
  const storage = new AsyncLocalStorage<number>();
  return burst(size, (input) => storage.run(input, submit, input));
}

function besideKeys(size: number): Trial {
  const executor = new Executor({ concurrency: CONCURRENCY });
  for (let task = 0; task < 1000; task++) {
    executor.run(() => new Promise(() => {}), { lane: "compute", key: task % 10 });
  }
  return burst(size, (input) => executor.run(() => work(input)));
}

export function runWorkloads({ backends }: Context): Workload[] {
  const inContext = plain(CONCURRENCY, underContext);
  return [
    {
      name: "run",
      description:
        "Hand each subject a burst of trivial async functions, to run 16 at a time, and await them all. " +
        "henrygd is @henrygd/queue, a FIFO with no async context. The minimal reference keeps context and order, and does nothing else.",
      sizes: BURST_SIZES,
      timing: { rounds: 3, repeatWithinMs: 10_000 },
      quickSizes: [700],
      subjects: {
        ...plain(CONCURRENCY, burst),
        [MINIMAL](size) {
          const run = minimalLimiter(CONCURRENCY);
          return burst(size, (input) => run(() => work(input)));
        },
      },
    },
    {
      name: "run-in-order",
      description:
        "The same burst, seven tasks a composition, oldest first. p-queue gets the negated composition as a priority; p-limit and fastq are FIFO.",
      sizes: TARGET_SIZES,
      quickSizes: [700],
      subjects: withCompositions(inOrder),
    },
    {
      name: "run-mixed",
      description:
        "The same compositions, submitted in random order. p-limit and fastq are still FIFO, and sort nothing.",
      sizes: BURST_SIZES,
      quickSizes: [700],
      subjects: withCompositions(mixed),
    },
    {
      name: "run-serial",
      description: "A burst with no options, one task at a time.",
      sizes: [5000],
      quickSizes: [],
      subjects: plain(1, burst),
    },
    {
      name: "run-awaited",
      description: "Await each task before submitting the next, so that nothing ever queues.",
      sizes: [5000],
      quickSizes: [],
      subjects: plain(CONCURRENCY, oneByOne),
    },
    {
      name: "run-context",
      description:
        "A burst in which each task is submitted under its own AsyncLocalStorage value, and keeps it.",
      sizes: [5000],
      quickSizes: [],
      subjects: { [OURS]: inContext[OURS], "p-limit": inContext["p-limit"] },
    },
    {
      name: "run-auto",
      description: 'A burst on an executor with concurrency: "auto". p-queue still runs 16 at a time.',
      sizes: TARGET_SIZES,
      quickSizes: [],
      subjects: {
        [OURS](size) {
          const executor = new Executor({ concurrency: "auto" });
          return burst(size, (input) => executor.run(() => work(input)));
        },
        "p-queue": plain(CONCURRENCY, burst)["p-queue"],
      },
    },
    {
      name: "run-current",
      description:
        "A burst on an executor that tracks no current task, on one that does since wrap was called, and through the wrapped function.",
      sizes: TARGET_SIZES,
      quickSizes: [700],
      subjects: {
        [OURS]: plain(CONCURRENCY, burst)[OURS],
        "Executor after wrap"(size) {
          const executor = new Executor({ concurrency: CONCURRENCY });
          executor.wrap(work);
          return burst(size, (input) => executor.run(() => work(input)));
        },
        "Executor through wrap": (size) => burst(size, new Executor({ concurrency: CONCURRENCY }).wrap(work)),
      },
    },
    {
      name: "run-beside-keys",
      description: "A burst with no options, alone and while 1,000 other tasks hold or wait for keys.",
      sizes: [5000],
      timing: { rounds: 3 },
      quickSizes: [],
      subjects: { [OURS]: plain(CONCURRENCY, burst)[OURS], [WITH_KEYS]: besideKeys },
    },
    {
      name: "run-backends",
      description: "The executor on each backend, with compositions in random order.",
      sizes: [700, 10_000],
      quickSizes: [700],
      subjects: Object.fromEntries(
        Object.entries(backends).map(([name, backend]) => [
          name,
          (size: number) => composed(new Executor({ concurrency: CONCURRENCY, backend }), mixed(size)),
        ]),
      ),
    },
  ];
}
