// Queues of an awkward shape, on which a cost could grow with something other than the work.
import assert from "node:assert/strict";
import { type Subject, seeded, type Target, trial, type Workload } from "../../harness/index.js";
import { inTables, OUR_TABLES } from "./on-postgres.js";
import { fill, runJobs, withQueues } from "./queues.js";
import { signal } from "./scratch.js";
import { OURS } from "./subjects.js";
import { ONCE } from "./workloads.js";

const JOBS = 20_000;
const PREFERRING = "dispatchq with prefer";
const LOG = "bytes of log a job";

function manyNames(url: string, prefer?: string): Subject {
  return withQueues(url, (queues, size) => {
    const { producer, client } = queues;
    const storage = inTables(queues, OUR_TABLES);
    const names = Array.from({ length: size }, (_, n) => `task-${n}`);
    const random = seeded();
    const logged = async (): Promise<number> =>
      Number((await client.query("select pg_current_wal_insert_lsn() - '0/0' as bytes")).rows[0].bytes);
    let before = 0;
    return trial({
      operations: JOBS,
      async prepare() {
        await storage.clear();
        await fill(producer, JOBS, () => ({ name: names[random.below(size)], locality: prefer }));
        await storage.settle();
        before = await logged();
      },
      run: () => runJobs(queues, names, JOBS, { prefer }),
      check: (ran) => assert.equal(ran, JOBS),
      figures: async () => ({ [LOG]: ((await logged()) - before) / JOBS }),
    });
  });
}

function behindOthersKeys(url: string): Subject {
  return withQueues(url, async (queues, size) => {
    await fill(queues.producer, size, (key) => ({ name: "unhandled", key }));
    await queues.producer.add("task", null, { key: "its own" });
    const started = signal();
    return trial({
      operations: 1,
      run() {
        queues.consumer.work({ task: () => started.resolve() });
        return started.promise;
      },
      check: async () => assert.equal((await queues.producer.stats({ name: "unhandled" })).succeeded, 0),
    });
  });
}

function failingFarApart(url: string): Subject {
  return withQueues(url, async (queues, size) => {
    const { producer, consumer } = queues;
    const ids = [await producer.add("fail")];
    await fill(producer, size, () => ({ name: "task" }));
    ids.push(await producer.add("fail"));
    await runJobs(queues, ["task"], size);
    await inTables(queues, [...OUR_TABLES, "finished"]).settle();
    return trial({
      operations: 1,
      prepare: () => Promise.all(ids.map((id) => producer.retry(id))),
      async run() {
        const started = signal();
        const worker = consumer.work({ fail: () => Promise.reject(started.resolve()) });
        await started.promise;
        await worker.stop();
      },
      check: async () => assert.equal((await producer.failed()).length, 2),
    });
  });
}

export function shapes(url: string): Workload[] {
  return [
    {
      name: "names",
      description:
        "A drain of 20,000 jobs, spread at random over so many names. With `prefer`, all have the worker's locality.",
      per: "job",
      sizeLabel: "names",
      timing: { samples: 3, budgetMs: 60_000 },
      sizes: [1, 100, 1000],
      quickSizes: [],
      subjects: { [OURS]: manyNames(url), [PREFERRING]: manyNames(url, "here") },
    },
    {
      name: "behind-keys",
      description:
        "The time until a job with a key of its own starts, behind new keyed jobs that no worker takes.",
      per: "job",
      sizeLabel: "jobs before it",
      timing: ONCE,
      sizes: [300_000],
      quickSizes: [],
      subjects: { [OURS]: behindOthersKeys(url) },
    },
    {
      name: "far-failures",
      description: "A worker starts, fails an old and a new job together, and stops.",
      per: "pair",
      sizeLabel: "finished jobs between them",
      timing: { budgetMs: 200_000 },
      sizes: [1000, 1_000_000],
      quickSizes: [],
      subjects: { [OURS]: failingFarApart(url) },
    },
  ];
}

export const SHAPE_TARGETS: Target[] = [
  {
    name: "The time for a job among 1,000 names, against one name",
    atMost: 2,
    value: (results) => results.ns("names", OURS, 1000) / results.ns("names", OURS, 1),
  },
  {
    name: "The log that a job writes with prefer among 100 names, against one name",
    atMost: 2,
    value: (results) =>
      results.figure("names", PREFERRING, 100, LOG) / results.figure("names", PREFERRING, 1, LOG),
  },
  {
    name: "The time to start behind 300,000 new keyed jobs",
    atMost: 1000,
    unit: "ms",
    value: (results) => results.ns("behind-keys", OURS, 300_000) / 1e6,
  },
  {
    name: "Two failures with a million finished jobs between them, against a thousand",
    atMost: 1.5,
    value: (results) => results.ns("far-failures", OURS, 1_000_000) / results.ns("far-failures", OURS, 1000),
  },
];
