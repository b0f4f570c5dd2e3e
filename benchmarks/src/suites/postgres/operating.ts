// What someone does to a queue that has backed up.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { NewJob } from "@dispatchq/postgres";
import { type Lookup, type Subject, type Target, trial, type Workload } from "../../harness/index.js";
import { fill, putInLine, type Queues, withQueues } from "./queues.js";
import { OURS } from "./subjects.js";

const NAMES = 8;
const FAILED = 5000;

/** What the backlog of `status` is made of. */
const BACKLOGS: Record<string, (n: number) => Partial<NewJob>> = {
  queued: () => ({}),
  "on 700 keys": (n) => ({ key: n % 700 }),
  "in 200 tenants' limits": (n) => ({ uses: { tenant: `tenant ${n % 200}` } }),
};

function status(url: string, options: (n: number) => Partial<NewJob>): Subject {
  return withQueues(url, async (queues, size) => {
    const { producer, consumer, schema } = queues;
    await producer.setLimit("tenant", { concurrency: 5 });
    await fill(producer, size, (n) => ({ name: `task ${n % NAMES}`, payload: { n }, ...options(n) }));
    await putInLine(consumer, queues);

    const bin = fileURLToPath(
      new URL("bin/dispatchq.js", import.meta.resolve("@dispatchq/postgres/package.json")),
    );
    const env = { ...process.env, DATABASE_URL: url };
    return trial({
      operations: 1,
      run: () =>
        promisify(execFile)(process.execPath, [bin, "status", "--schema", schema, "--json"], { env }),
      check({ stdout }) {
        const names = Object.values<{ queued: number; blocked: number }>(JSON.parse(stdout).names);
        assert.equal(
          names.reduce((sum, { queued, blocked }) => sum + queued + blocked, 0),
          size,
        );
      },
    });
  });
}

/** Runs jobs until so many have failed. */
async function failAll({ consumer }: Queues, size: number): Promise<void> {
  const worker = consumer.work({ task: () => Promise.reject(new Error("HTTP 503")) });
  while ((await consumer.stats()).failed < size) await sleep(50);
  await worker.stop();
}

function retrying(url: string, keyed: boolean): Subject {
  return withQueues(url, async (queues, size) => {
    await fill(queues.producer, size, (n) => ({ name: "task", key: keyed ? n % 700 : undefined }));
    return trial({
      prepare: () => failAll(queues, size),
      run: () => queues.producer.retryMany({ error: "503" }, { force: true }),
      check: (retried) => assert.equal(retried, size),
    });
  });
}

export function operating(url: string): Workload[] {
  return [
    {
      name: "status",
      description:
        "`dispatchq status`, from the start of its process to its end, on a backlog of each kind with no vacuum by hand.",
      per: "command",
      sizeLabel: "jobs",
      timing: { samples: 3, budgetMs: 300_000 },
      sizes: [1000, 1_000_000],
      quickSizes: [],
      subjects: Object.fromEntries(
        Object.entries(BACKLOGS).map(([name, options]) => [name, status(url, options)]),
      ),
    },
    {
      name: "retry-many",
      description: "One `retryMany` finds failed jobs by their error, and retries them.",
      per: "job",
      sizeLabel: "jobs",
      timing: { warmupMs: 0, samples: 3, budgetMs: 120_000 },
      sizes: [FAILED, 10 * FAILED],
      quickSizes: [200],
      subjects: { [OURS]: retrying(url, false), "dispatchq on 700 keys": retrying(url, true) },
    },
  ];
}

/** The slowest subject's time for one operation, in ms. */
function slowest(results: Lookup, workload: string, size: number): number {
  const times = results.subjects(workload).map((subject) => results.ns(workload, subject, size) / 1e6);
  return times.length === 0 ? Number.NaN : Math.max(...times);
}

export const OPERATING_TARGETS: Target[] = [
  {
    name: "The time for dispatchq status on a million jobs, of the slowest kind",
    atMost: 1000,
    unit: "ms",
    value: (results) => slowest(results, "status", 1_000_000),
  },
  {
    name: "The time to retry 5,000 failed jobs",
    atMost: 1000,
    unit: "ms",
    value: (results) => FAILED * slowest(results, "retry-many", FAILED),
  },
];
