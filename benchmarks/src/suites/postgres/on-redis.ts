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
export function under(redis: Redis, prefix: string, countUnfinished: () => Promise<number>): Storage {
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
