import { Readable } from "node:stream";
import { Executor } from "@dispatchq/executor";
import fastq from "fastq";
import pLimit from "p-limit";
import PQueue from "p-queue";
import { liveBytes, sum, type Trial, type Workload } from "../../harness/index.js";
import { burst, CONCURRENCY, count, OURS, totalling, work } from "./job.js";
import { MINIMAL, minimalMap } from "./minimal.js";
import { BURST_SIZES } from "./running.js";

export const HELD = "held halfway, KiB";
const QUEUE_LIMIT = 20 * CONCURRENCY;

async function totalOf(results: AsyncIterable<number>): Promise<number> {
  let total = 0;
  for await (const result of results) total += result;
  return total;
}

async function* arriving(size: number): AsyncGenerator<number> {
  for (let input = 0; input < size; input++) yield input;
}

function mapping(size: number, inputs: (size: number) => Iterable<number> | AsyncIterable<number>): Trial {
  const executor = new Executor({ concurrency: CONCURRENCY });
  return totalling(size, () => totalOf(executor.map(inputs(size), work)));
}

/** Reports what is live when the middle input is worked on. */
function weighing(size: number, job: (fn: typeof work) => Promise<number>): Trial {
  let held = 0;
  const run = (): Promise<number> => {
    const before = liveBytes();
    return job((input) => {
      if (input === size >> 1) held = liveBytes() - before;
      return work(input);
    });
  };
  return { ...totalling(size, run), figures: () => ({ [HELD]: held / 1024 }) };
}

export function streamWorkloads(): Workload[] {
  return [
    {
      name: "map",
      description:
        "Map a generator of inputs to results, in input order. The peers take all inputs at once. " +
        "The minimal reference is an async iterator over a ring of 16 promises, which keeps context and has no queue.",
      sizeLabel: "inputs",
      sizes: BURST_SIZES,
      timing: { rounds: 2 },
      quickSizes: [5000],
      subjects: {
        [OURS]: (size) => mapping(size, count),
        fastq(size) {
          const queue = fastq.promise(work, CONCURRENCY);
          return burst(size, (input) => queue.push(input));
        },
        "p-limit": (size) =>
          totalling(size, async () => sum(await pLimit(CONCURRENCY).map(count(size), work))),
        [MINIMAL]: (size) => totalling(size, () => totalOf(minimalMap(count(size), work, CONCURRENCY))),
      },
    },
    {
      name: "map-async",
      description: "Map an async generator, beside the map method of Node's streams.",
      sizeLabel: "inputs",
      sizes: [50_000],
      quickSizes: [],
      subjects: {
        [OURS]: (size) => mapping(size, arriving),
        "node:stream": (size) =>
          totalling(size, () =>
            totalOf(Readable.from(arriving(size)).map(work, { concurrency: CONCURRENCY })),
          ),
      },
    },
    {
      name: "map-memory",
      description: "The memory that a map holds halfway through its inputs.",
      sizeLabel: "inputs",
      figuresOnly: true,
      sizes: [50_000, 500_000],
      quickSizes: [],
      timing: { warmupMs: 1, sampleMs: 0, samples: 1 },
      subjects: {
        [OURS]: (size) =>
          weighing(size, (fn) => totalOf(new Executor({ concurrency: CONCURRENCY }).map(count(size), fn))),
        fastq: (size) =>
          weighing(size, async (fn) => {
            const queue = fastq.promise(fn, CONCURRENCY);
            return sum(await Promise.all(Array.from(count(size), (input) => queue.push(input))));
          }),
      },
    },
    {
      name: "submit",
      description: "One producer that waits for room before each task. p-queue's awaits onSizeLessThan.",
      sizes: [50_000],
      quickSizes: [2000],
      subjects: {
        [OURS]: (size) =>
          totalling(size, async () => {
            const executor = new Executor({ concurrency: CONCURRENCY, queueLimit: QUEUE_LIMIT });
            let total = 0;
            for (let input = 0; input < size; input++) {
              await executor.submit(() => work(input).then((result) => (total += result)));
            }
            await executor.idle();
            return total;
          }),
        "p-queue": (size) =>
          totalling(size, async () => {
            const queue = new PQueue({ concurrency: CONCURRENCY });
            let total = 0;
            for (let input = 0; input < size; input++) {
              await queue.onSizeLessThan(QUEUE_LIMIT);
              queue.add(() => work(input).then((result) => (total += result)));
            }
            await queue.onIdle();
            return total;
          }),
      },
    },
  ];
}
