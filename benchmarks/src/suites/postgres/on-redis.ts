import type { Redis } from "ioredis";
import { Callers, CONCURRENCY, type Entrant, type Storage, type Task } from "./contender.js";

export async function connectRedis(url: string): Promise<Redis> {
  const { Redis } = await import("ioredis");
  // Both libraries block on a connection, and ask for this setting. A server that is gone fails the case.
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: null, lazyConnect: true });
  await redis.connect();
  return redis;
}

/** Counting takes one step here, so the last job is on record when no job is left. */
function under(redis: Redis, prefix: string, countUnfinished: () => Promise<number>): Storage {
  return {
    async clear(): Promise<void> {
      for await (const keys of redis.scanStream({ match: `${prefix}:*`, count: 10_000 })) {
        if (keys.length > 0) await redis.del(keys);
      }
    },
    settle: async () => {},
    countUnfinished,
    isUnfinished: async () => (await countUnfinished()) > 0,
  };
}

/** It removes a job as it completes, which is its fastest set-up. */
export function bullMq(url: string): Entrant {
  return async ({ schema: name }) => {
    const { Queue, Worker } = await import("bullmq");
    const [producer, consumer] = [await connectRedis(url), await connectRedis(url)];
    const queue = new Queue<Task>(name, {
      connection: producer,
      defaultJobOptions: { removeOnComplete: true },
    });
    await queue.waitUntilReady();
    const storage = under(producer, `bull:${name}`, () => queue.getJobCountByTypes("waiting", "active"));
    const callers = new Callers();
    const add = (task: Task): Promise<unknown> => queue.add("task", task);
    return {
      storage,
      add,
      addMany: (tasks) => queue.addBulk(tasks.map((data) => ({ name: "task", data }))),
      call: (task) => callers.wait(task, add),
      async work(handle) {
        const worker = new Worker<Task>(
          name,
          async ({ data, id = "" }) => callers.answer(data, await handle(data, { id })),
          { connection: consumer, concurrency: CONCURRENCY },
        );
        await worker.waitUntilReady();
        return () => worker.close();
      },
      async close(): Promise<void> {
        await storage.clear();
        await queue.close();
        for (const redis of [producer, consumer]) redis.disconnect();
      },
    };
  };
}

/** A key is a group. */
export function groupMq(url: string): Entrant {
  return async ({ schema: namespace }) => {
    const { Queue, Worker } = await import("groupmq");
    const [producer, consumer] = [await connectRedis(url), await connectRedis(url)];
    // Its types are those of an older ioredis, though it accepts this one.
    const [queue, working] = [producer, consumer].map(
      (redis) => new Queue<Task>({ redis: redis as never, namespace }),
    );
    const storage = under(producer, queue.namespace, async () => {
      return (await queue.getActiveCount()) || (await queue.getWaitingCount());
    });
    const callers = new Callers();
    const add = (data: Task): Promise<unknown> => queue.add({ groupId: data.key ?? String(data.n), data });
    return {
      storage,
      add,
      addMany: (tasks) => Promise.all(tasks.map(add)),
      call: (task) => callers.wait(task, add),
      async work(handle) {
        const worker = new Worker<Task>({
          queue: working,
          concurrency: CONCURRENCY,
          handler: async (job) => callers.answer(job.data, await handle(job.data, job)),
        });
        void worker.run();
        return () => worker.close();
      },
      async close(): Promise<void> {
        await storage.clear();
        for (const redis of [producer, consumer]) redis.disconnect();
      },
    };
  };
}
