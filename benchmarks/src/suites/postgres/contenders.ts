import { type Scratch, signal } from "./scratch.js";

export const CONCURRENCY = 24;

export interface Task {
  n: number;
  key?: string;
}

/** One queue library, in a schema of its own. Producers and workers have separate connections. */
export interface Contender {
  /** The table of jobs, and the condition on it for those not yet recorded as done. */
  readonly table: string;
  readonly unfinished: string;
  add(task: Task): Promise<unknown>;
  addMany(tasks: Task[]): Promise<unknown>;
  /** Adds a task and waits until it has run. */
  call(task: Task): Promise<unknown>;
  /** Starts a worker, and returns the function that stops it. */
  work(handle: (task: Task, job: { id: number | string }) => unknown): Promise<() => Promise<unknown>>;
  close(): Promise<unknown>;
}

export type Entrant = (scratch: Scratch) => Promise<Contender>;

export const dispatchq: Entrant = async ({ url, schema }) => {
  const { PostgresQueue } = await import("@dispatchq/postgres");
  const [producer, consumer] = [
    await PostgresQueue.open({ url, schema }),
    await PostgresQueue.open({ url, schema }),
  ];
  return {
    table: `${schema}.jobs`,
    unfinished: "true",
    add: (task) => producer.add("task", task, { key: task.key }),
    addMany: (tasks) =>
      producer.addMany(tasks.map((task) => ({ name: "task", payload: task, key: task.key }))),
    call: (task) => producer.call("task", task, { key: task.key }),
    async work(handle) {
      const worker = consumer.work({ task: handle }, { concurrency: CONCURRENCY });
      return () => worker.stop();
    },
    close: () => Promise.all([producer.close(), consumer.close()]),
  };
};

/** A key is a named queue. */
function graphileWith(tuning: GraphileConfig.WorkerOptions): Entrant {
  return async ({ url, schema }) => {
    const { Logger, makeWorkerUtils, run } = await import("graphile-worker");
    const shared = { connectionString: url, schema, logger: new Logger(() => () => {}) };
    const producer = await makeWorkerUtils(shared);
    await producer.migrate();
    const callers = new Callers();
    const add = (task: Task): Promise<unknown> => producer.addJob("task", task, { queueName: task.key });
    return {
      table: `${schema}._private_jobs`,
      unfinished: "true",
      add,
      addMany: (tasks) =>
        producer.addJobs(tasks.map((task) => ({ identifier: "task", payload: task, queueName: task.key }))),
      call: (task) => callers.wait(task, add),
      async work(handle) {
        const runner = await run({
          ...shared,
          concurrency: CONCURRENCY,
          noHandleSignals: true,
          preset: { worker: tuning },
          taskList: {
            task: async (task, { job }) => callers.answer(task as Task, await handle(task as Task, job)),
          },
        });
        return () => runner.stop();
      },
      close: async () => producer.release(),
    };
  };
}

export const graphile = graphileWith({});
/** A named queue can fall idle with jobs in it until the next poll, which by default is two seconds away. */
export const graphilePolling = graphileWith({ pollInterval: 20 });
export const graphileTuned = graphileWith({
  localQueue: { size: 500 },
  completeJobBatchDelay: 0,
  failJobBatchDelay: 0,
  maxPoolSize: CONCURRENCY + 2,
});

/** It only polls, so it gets its shortest interval and large batches. */
export const pgBoss: Entrant = async ({ url, schema }) => {
  const { default: PgBoss } = await import("pg-boss");
  const boss = new PgBoss({ connectionString: url, schema, supervise: false, schedule: false });
  await boss.start();
  await boss.createQueue("task");
  const callers = new Callers();
  const add = (task: Task): Promise<unknown> => boss.send("task", task);
  return {
    table: `${schema}.job`,
    unfinished: "state < 'completed'",
    add,
    addMany: (tasks) => boss.insert(tasks.map((data) => ({ name: "task", data }))),
    call: (task) => callers.wait(task, add),
    async work(handle) {
      for (let worker = 0; worker < CONCURRENCY; worker++) {
        await boss.work<Task>("task", { batchSize: 500, pollingIntervalSeconds: 0.5 }, async (jobs) => {
          for (const job of jobs) callers.answer(job.data, await handle(job.data, job));
        });
      }
      return () => boss.offWork("task");
    },
    close: () => boss.stop({ graceful: false }),
  };
};

/** The peers cannot return a result, so their handlers hand it over in memory, at no cost. */
class Callers {
  private readonly waiting = new Map<number, (result: unknown) => void>();

  async wait(task: Task, add: (task: Task) => Promise<unknown>): Promise<unknown> {
    const { promise, resolve } = signal<unknown>();
    this.waiting.set(task.n, resolve);
    await add(task);
    return promise;
  }

  answer({ n }: Task, result: unknown): void {
    this.waiting.get(n)?.(result);
    this.waiting.delete(n);
  }
}
