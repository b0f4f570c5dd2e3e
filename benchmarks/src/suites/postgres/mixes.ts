// Keys and limits as real programs have them: under several names, with handlers that wait, and in floods.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { JobOptions, NewJob } from "@dispatchq/postgres";
import { type Subject, seeded, type Target, trial, type Workload } from "../../harness/index.js";
import { TENANT_LIMIT } from "./contender.js";
import { inTables, OUR_TABLES } from "./on-postgres.js";
import { fill, runJobs, withQueues } from "./queues.js";
import { signal } from "./scratch.js";
import { OURS } from "./subjects.js";

/** Each turns a random number into a job's options. */
const MIXES: Record<string, (random: number) => JobOptions> = {
  plain: () => ({}),
  "700 keys": (random) => ({ key: random % 700 }),
  "200 tenants": (random) => ({ uses: { tenant: `tenant-${random % 200}` } }),
  "2000 keys under 200 tenants": (random) => ({
    key: random % 2000,
    uses: { tenant: `tenant-${random % 200}` },
  }),
};

function drains(url: string, nameCount: number, ms?: number): Record<string, Subject> {
  const names = Array.from({ length: nameCount }, (_, n) => `task-${n}`);
  const subject = (options: (random: number) => JobOptions): Subject =>
    withQueues(url, async (queues, size) => {
      const [random, storage] = [seeded(), inTables(queues, OUR_TABLES)];
      await queues.producer.setLimit("tenant", { concurrency: TENANT_LIMIT });
      return trial({
        async prepare() {
          await storage.clear();
          await fill(queues.producer, size, () => ({
            name: names[random.below(nameCount)],
            ...options(random.below(14_000)),
          }));
          await storage.settle();
        },
        run: () => runJobs(queues, names, size, {}, ms),
        check: async () => assert.equal(await storage.countUnfinished(), 0),
      });
    });
  return Object.fromEntries(Object.entries(MIXES).map(([name, options]) => [name, subject(options)]));
}

/** The time until an urgent job starts, from when it is due, while a worker is busy with a flood that came just before. */
function behindFlood(url: string, delayed: boolean): Subject {
  return withQueues(url, async ({ producer, consumer }, size) => {
    // Long enough to add them all.
    const runAt = delayed ? new Date(Date.now() + size / 25) : undefined;
    await fill(
      producer,
      size,
      (key): NewJob => (delayed ? { name: "flood", runAt } : { name: "flood", key }),
    );
    const started = signal();
    consumer.work({ flood() {}, urgent: () => started.resolve() });
    return trial({
      operations: 1,
      async prepare() {
        if (runAt === undefined) return;
        assert(runAt.getTime() > Date.now(), "the flood fell due while it was being added");
        await producer.add("urgent", null, { runAt: new Date(runAt.getTime() + 100), priority: 1 });
        await sleep(runAt.getTime() + 100 - Date.now());
      },
      async run() {
        if (runAt === undefined) await producer.add("urgent", null, { key: "its own", priority: 1 });
        await started.promise;
      },
      check: async () => assert((await producer.stats({ name: "flood" })).succeeded < size),
    });
  });
}

export function mixes(url: string): Workload[] {
  const jobs = {
    per: "job",
    sizeLabel: "jobs",
    timing: { warmupMs: 0, sampleMs: 0, samples: 3, budgetMs: 90_000 },
  };
  return [
    {
      name: "mixes",
      description: `From a worker's start until it has recorded every job and stopped. Each tenant has a limit of ${TENANT_LIMIT}.`,
      ...jobs,
      sizes: [20_000, 200_000],
      quickSizes: [],
      subjects: { "2000 keys under 200 tenants": drains(url, 1)["2000 keys under 200 tenants"] },
    },
    {
      name: "mixes-of-names",
      description: "The same, with the jobs spread at random over eight names.",
      ...jobs,
      sizes: [20_000],
      quickSizes: [300],
      subjects: drains(url, 8),
    },
    {
      name: "mixes-of-slow-jobs",
      description:
        "The same, with handlers that wait for 10 ms. At concurrency 24, a queue that cost nothing would take 417 µs a job.",
      ...jobs,
      sizes: [3000],
      quickSizes: [],
      subjects: drains(url, 8, 10),
    },
    ...Object.entries({ "due-flood": 500_000, "keyed-flood": 200_000 }).map(([name, size]) => ({
      name,
      description: `The time until an urgent job of another name starts, behind jobs that have just ${name === "due-flood" ? "fallen due together" : "been added, each with a key"}.`,
      per: "job",
      sizeLabel: "jobs before it",
      timing: { warmupMs: 0, sampleMs: 0, samples: 1, budgetMs: 150_000 },
      sizes: [size],
      quickSizes: [],
      subjects: { [OURS]: behindFlood(url, name === "due-flood") },
    })),
  ];
}

export const MIX_TARGETS: Target[] = [
  ["500,000 jobs that fall due together", "due-flood"],
  ["200,000 new keyed jobs", "keyed-flood"],
].map(([flood, workload]) => ({
  name: `The time for an urgent job to start behind ${flood}`,
  atMost: 1000,
  unit: "ms",
  value: (results) => results.ns(workload, OURS, results.sizes(workload)[0]) / 1e6,
}));
