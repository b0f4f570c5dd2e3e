import { setTimeout as sleep } from "node:timers/promises";
import type { NewJob, PostgresQueue, WorkOptions } from "@dispatchq/postgres";
import type { Subject, Trial } from "../../harness/index.js";
import { atDistance } from "./distance.js";
import { type Scratch, scratch, signal } from "./scratch.js";

const CHUNK = 50_000;

export interface Queues extends Scratch {
  producer: PostgresQueue;
  consumer: PostgresQueue;
}

/** Two queues on a new schema. With `roundTrip`, the consumer is so many ms further from the server. */
export async function openQueues(url: string, roundTrip?: number): Promise<Queues> {
  const { PostgresQueue } = await import("@dispatchq/postgres");
  const place = await scratch(url);
  const { schema } = place;
  const producer = await PostgresQueue.open({ url, schema });
  const consumer = await PostgresQueue.open({
    url: roundTrip ? await atDistance(url, roundTrip) : url,
    schema,
  });
  const close = (): Promise<void> => Promise.all([producer.close(), consumer.close()]).then(place.close);
  return { ...place, producer, consumer, close };
}

/** A case for `PostgresQueue` alone. */
export function withQueues(
  url: string,
  setUp: (queues: Queues, size: number) => Trial | Promise<Trial>,
  roundTrip?: number,
): Subject {
  return async (size) => {
    const queues = await openQueues(url, roundTrip);
    const steps = await setUp(queues, size);
    const close = async (): Promise<void> => {
      await steps.close?.();
      await queues.close();
    };
    return { ...steps, close };
  };
}

/** Adds many jobs, two chunks at a time, and so not quite in order. */
export async function fill(queue: PostgresQueue, size: number, job: (n: number) => NewJob): Promise<void> {
  let next = 0;
  async function addChunks(): Promise<void> {
    while (next < size) {
      const first = next;
      next += CHUNK;
      await queue.addMany(Array.from({ length: Math.min(CHUNK, size - first) }, (_, n) => job(first + n)));
    }
  }
  await Promise.all([addChunks(), addChunks()]);
}

/** Starts a worker for these names, and stops it once it has run so many jobs. Each waits for `ms`, if that is given. */
export async function runJobs(
  { consumer }: Queues,
  names: string[],
  jobs: number,
  options?: WorkOptions,
  ms?: number,
): Promise<number> {
  const done = signal();
  let ran = 0;
  const count = (): void => {
    if (++ran === jobs) done.resolve();
  };
  const handle = ms === undefined ? count : () => sleep(ms).then(count);
  const worker = consumer.work(Object.fromEntries(names.map((name) => [name, handle])), options);
  await done.promise;
  await worker.stop();
  return ran;
}
