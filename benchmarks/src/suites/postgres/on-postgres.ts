import type { WorkOptions } from "pg-boss";
import {
  Callers,
  CONCURRENCY,
  type Entrant,
  type Storage,
  type Task,
  TENANT_LIMIT,
  tenantName,
} from "./contender.js";
import { countRows, type Scratch } from "./scratch.js";

/** Where `PostgresQueue` keeps its unfinished jobs. */
export const OUR_TABLES = ["jobs", "lines", "key_lines"];

/** The jobs of the first table for which `unfinished` holds are not yet recorded as done. */
export function inTables(scratch: Scratch, names: string[], unfinished = "true"): Storage {
  const { schema, client, finds } = scratch;
  const tables = names.map((name) => `${schema}.${name}`);
  const [table] = tables;
  return {
    clear: () => client.query(`truncate ${tables.join()} cascade`),
    settle: () => client.query(`vacuum analyze ${tables.join()}`),
    countUnfinished: () => countRows(scratch, names[0], unfinished),
    // By id, since a scan over all the dead rows would be a large part of the time.
    isUnfinished: (id) => finds(`select from ${table} where ${unfinished} and id = '${id}'`),
  };
}

/** `ownLimits` is how many tenants have the limit as a setting of their own. */
export function dispatchq({ keep, ownLimits = 0 }: { keep?: number; ownLimits?: number } = {}): Entrant {
  return async (scratch) => {
    const { url, schema } = scratch;
    const { PostgresQueue } = await import("@dispatchq/postgres");
    const [producer, consumer] = [
      await PostgresQueue.open({ url, schema, keep }),
      await PostgresQueue.open({ url, schema, keep }),
    ];
    await producer.setLimit("tenant", { concurrency: TENANT_LIMIT });
    for (let n = 0; n < ownLimits; n++)
      await producer.setLimit("tenant", { concurrency: TENANT_LIMIT }, { key: tenantName(n) });
    return {
      storage:
        keep === undefined
          ? inTables(scratch, OUR_TABLES)
          : { ...inTables(scratch, [...OUR_TABLES, "kept"]), countKept: () => countRows(scratch, "kept") },
      add: (task) => producer.add("task", task, { key: task.key }),
      addMany: (tasks) =>
        producer.addMany(
          tasks.map((task) => ({
            name: "task",
            payload: task,
            key: task.key,
            uses: task.tenant === undefined ? undefined : { tenant: task.tenant },
          })),
        ),
      call: (task) => producer.call("task", task, { key: task.key }),
      async work(handle) {
        const worker = consumer.work({ task: handle }, { concurrency: CONCURRENCY });
        return () => worker.stop();
      },
      close: () => Promise.all([producer.close(), consumer.close()]),
    };
  };
}

/** A key is a named queue. */
function graphileWith(tuning: GraphileConfig.WorkerOptions): Entrant {
  return async (scratch) => {
    const { url, schema } = scratch;
    const { Logger, makeWorkerUtils, run } = await import("graphile-worker");
    const shared = { connectionString: url, schema, logger: new Logger(() => () => {}) };
    const producer = await makeWorkerUtils(shared);
    await producer.migrate();
    const callers = new Callers();
    const add = (task: Task): Promise<unknown> => producer.addJob("task", task, { queueName: task.key });
    return {
      storage: inTables(scratch, ["_private_jobs"]),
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
/** As its performance guide advises, and with the fast poll. */
export const graphileTuned = graphileWith({
  pollInterval: 20,
  localQueue: { size: 500 },
  completeJobBatchDelay: 0,
  failJobBatchDelay: 0,
  maxPoolSize: CONCURRENCY + 2,
});

/** Two workers, woken by notifications, which fetch again at once after any batch. A tenant is a group. */
export function pgBoss(tuning: WorkOptions): Entrant {
  return async (scratch) => {
    const { url, schema } = scratch;
    const { PgBoss } = await import("pg-boss");
    const boss = new PgBoss({
      connectionString: url,
      schema,
      supervise: false,
      schedule: false,
      useListenNotify: true,
    });
    await boss.start();
    await boss.createQueue("task", { notify: true });
    const callers = new Callers();
    const add = (task: Task): Promise<unknown> => boss.send("task", task);
    return {
      storage: inTables(scratch, ["job"], "state < 'completed'"),
      add,
      addMany: (tasks) =>
        boss.insert(
          "task",
          tasks.map((data) => (data.tenant === undefined ? { data } : { data, group: { id: data.tenant } })),
        ),
      call: (task) => callers.wait(task, add),
      async work(handle) {
        const polling = {
          burstWhenBatchFull: true,
          pollingIntervalSeconds: 0.5,
          notifyPollingIntervalSeconds: 0.5,
        };
        for (let worker = 0; worker < 2; worker++) {
          const id: string = await boss.work<Task>("task", { ...polling, ...tuning }, async (jobs) => {
            for (const job of jobs) callers.answer(job.data, await handle(job.data, job));
            boss.notifyWorker(id);
          });
        }
        return () => boss.offWork("task");
      },
      close: () => boss.stop({ graceful: false }),
    };
  };
}
