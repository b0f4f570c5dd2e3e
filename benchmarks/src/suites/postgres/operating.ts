// What someone does to a queue that has backed up.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { NewJob } from "@dispatchq/postgres";
import { type Lookup, type Subject, type Target, trial, type Workload } from "../../harness/index.js";
import { fill, type Queues, withQueues } from "./queues.js";
import { OURS } from "./subjects.js";

const NAMES = 8;
const FAILED = 5000;

/** The two kinds that `status` has to group: jobs on 700 keys, and in the limits of 200 tenants. */
function inSomeLine(n: number): NewJob {
  const line = n >> 1;
  const options = n % 2 === 0 ? { key: line % 700 } : { uses: { tenant: `tenant ${line % 200}` } };
  return { name: `task ${n % NAMES}`, payload: { n }, ...options };
}

function status(url: string): Subject {
  return withQueues(url, async (queues, size) => {
    const { producer, schema } = queues;
    await producer.setLimit("tenant", { concurrency: 5 });
    await fill(producer, size, inSomeLine);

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
        "`dispatchq status`, from the start of its process to its end, with no vacuum by hand. Half of the jobs are on 700 keys, and half in 200 tenants' limits.",
      per: "command",
      sizeLabel: "jobs",
      timing: { samples: 3, budgetMs: 300_000 },
      sizes: [1000, 1_000_000],
      quickSizes: [],
      subjects: { [OURS]: status(url) },
    },
    {
      name: "retry-many",
      description: "One `retryMany` finds failed jobs by their error, and retries them.",
      per: "job",
      sizeLabel: "jobs",
      timing: { warmupMs: 0, sampleMs: 2000, samples: 1, budgetMs: 120_000 },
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
    name: "The time for dispatchq status on a million jobs",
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
