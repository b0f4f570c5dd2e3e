import type { Queue, Worker } from "bullmq";
import { Callers, CONCURRENCY, type Contender, type Entrant, type Storage, type Task } from "./contender.js";
import { inTables } from "./on-postgres.js";
import { connectRedis, under } from "./on-redis.js";

/** Removing a job as it completes is its fastest set-up. */
const PRODUCING = { defaultJobOptions: { removeOnComplete: true } };
const WORKING = { concurrency: CONCURRENCY };

type Processor = (job: { data: Task; id?: string }) => Promise<void>;

function contender(
  queue: Pick<Queue<Task>, "add" | "addBulk">,
  startWorker: (processor: Processor) => Pick<Worker, "waitUntilReady" | "close">,
  storage: Storage,
  close: () => Promise<unknown>,
): Contender {
  const callers = new Callers();
  const add = (task: Task): Promise<unknown> => queue.add("task", task);
  return {
    storage,
    add,
    addMany: (tasks) => queue.addBulk(tasks.map((data) => ({ name: "task", data }))),
    call: (task) => callers.wait(task, add),
    async work(handle) {
      const worker = startWorker(async ({ data, id = "" }) =>
        callers.answer(data, await handle(data, { id })),
      );
      await worker.waitUntilReady();
      return () => worker.close();
    },
    close,
  };
}

export function bullMqOnRedis(url: string): Entrant {
  return async ({ schema: name }) => {
    const { Queue, Worker } = await import("bullmq");
    const [producer, consumer] = [await connectRedis(url), await connectRedis(url)];
    const queue = new Queue<Task>(name, { connection: producer, ...PRODUCING });
    await queue.waitUntilReady();
    const storage = under(producer, `bull:${name}`, () => queue.getJobCountByTypes("waiting", "active"));
    return contender(
      queue,
      (processor) => new Worker<Task>(name, processor, { connection: consumer, ...WORKING }),
      storage,
      async () => {
        await storage.clear();
        await queue.close();
        for (const redis of [producer, consumer]) redis.disconnect();
      },
    );
  };
}

export const bullMqOnPostgres: Entrant = async (scratch) => {
  const { createPostgresBackend, Queue, Worker } = await import("bullmq");
  const connection = {
    connectionString: scratch.url,
    schema: scratch.schema,
    migrate: true,
    max: CONCURRENCY,
  };
  const queue = new Queue("tasks", { connection, ...PRODUCING }, createPostgresBackend);
  await queue.waitUntilReady();
  return contender(
    queue,
    (processor) => new Worker("tasks", processor, { connection, ...WORKING }, createPostgresBackend),
    inTables(scratch, ["job"]),
    () => queue.close(),
  );
};
