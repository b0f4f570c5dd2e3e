import type { NewJob, PostgresQueue } from "@dispatchq/postgres";
import type { Subject, Trial } from "../../harness/index.js";
import { atDistance } from "./distance.js";
import { type Scratch, scratch } from "./scratch.js";

const CHUNK = 100_000;

export interface Queues extends Scratch {
  producer: PostgresQueue;
  consumer: PostgresQueue;
}

/** A case for `PostgresQueue` alone. With `roundTrip`, the consumer is so many ms further from the server. */
export function withQueues(
  url: string,
  setUp: (queues: Queues, size: number) => Trial | Promise<Trial>,
  roundTrip?: number,
): Subject {
  return async (size) => {
    const { PostgresQueue } = await import("@dispatchq/postgres");
    const place = await scratch(url);
    const { schema } = place;
    const producer = await PostgresQueue.open({ url, schema });
    const consumer = await PostgresQueue.open({
      url: roundTrip ? await atDistance(url, roundTrip) : url,
      schema,
    });
    const steps = await setUp({ ...place, producer, consumer }, size);
    return { ...steps, close: () => Promise.all([producer.close(), consumer.close()]).then(place.close) };
  };
}

export async function fill(queue: PostgresQueue, size: number, job: (n: number) => NewJob): Promise<void> {
  for (let added = 0; added < size; added += CHUNK) {
    await queue.addMany(Array.from({ length: Math.min(CHUNK, size - added) }, (_, n) => job(added + n)));
  }
}
