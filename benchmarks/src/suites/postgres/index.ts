import type { Context, Lookup, Suite, Target } from "../../harness/index.js";
import { BACKLOGS, WAITING_BACKLOGS } from "./backlog.js";
import { KEEPING_TARGETS, keeping } from "./keeping.js";
import { MEMORY_TARGETS, memory } from "./memory.js";
import { MIX_TARGETS, mixes } from "./mixes.js";
import { OPERATING_TARGETS, operating } from "./operating.js";
import { serverVersions } from "./servers.js";
import { SHAPE_TARGETS, shapes } from "./shapes.js";
import { STEP_TARGETS, steps } from "./steps.js";
import { BULL, DEFAULT, GROUP, GROUPED_BOSSES, leadOver, OURS, POLLING, TUNED } from "./subjects.js";
import { IDLE, NOISY, SHARED_LIMIT, UNBATCHED, UNDISTURBED, workloads } from "./workloads.js";

const DESCRIPTION = [
  "`PostgresQueue` with its defaults, beside graphile-worker, pg-boss and DBOS on the same server, GroupMQ on Redis, and BullMQ on Redis unless it says otherwise.",
  "They are not equally durable. Those on PostgreSQL wait for each commit to reach the disk, so a crash of the machine loses no job.",
  "Redis runs with `appendonly yes`: it answers first and flushes once a second, so such a crash can lose about the last second of jobs.",
  "The servers' settings are recorded beside their versions. pg-boss takes part on Node 22 or later.",
].join(" ");

function atLeast(ratio: number, name: string, workload: string, peer: string): Target {
  return { name, atLeast: ratio, value: (results) => leadOver(results, workload, [peer]) };
}

function claimBeside(atMost: number, backlog: string): Target {
  return {
    name: `A claim beside a million jobs ${backlog}, against a thousand`,
    atMost,
    value: (results) => results.ns("backlog", backlog, 1_000_000) / results.ns("backlog", backlog, 1000),
  };
}

/** A figure of a workload that has one size. */
function wait(results: Lookup, workload: string, subject: string, figure = "median, ms"): number {
  return results.figure(workload, subject, results.sizes(workload)[0], figure);
}

const TARGETS: Target[] = [
  atLeast(10, "Draining, against graphile-worker's default set-up", "drain", DEFAULT),
  atLeast(2.2, "Draining 20,000 jobs, against graphile-worker tuned", "drain", TUNED),
  atLeast(2.2, "Draining 200,000 jobs, against graphile-worker tuned", "drain-large", TUNED),
  atLeast(3, "Draining, against BullMQ on Redis", "drain", BULL),
  atLeast(20, "700 keys, against graphile-worker's named queues", "keys", DEFAULT),
  atLeast(1.8, "700 keys, against GroupMQ on Redis", "keys", GROUP),
  atLeast(1.8, "700 keys and 200,000 jobs, against GroupMQ on Redis", "keys-large", GROUP),
  atLeast(2, "One hot key, against one named queue with a fast poll", "hot-key", POLLING),
  atLeast(0.5, "Draining beside an open transaction, against none", "open-transaction", UNDISTURBED),
  atLeast(
    0.5,
    "One hot key beside an open transaction, against none",
    "open-transaction-hot-key",
    UNDISTURBED,
  ),
  atLeast(1.5, "addMany against addJobs, at the worse size", "add-many", DEFAULT),
  {
    name: "The time from add to start, against graphile-worker's",
    atMost: 1,
    value: (results) => wait(results, "add-to-start", OURS) / wait(results, "add-to-start", DEFAULT),
  },
  atLeast(30, "A distant hot key with batch: 100, against none", "hot-key-batch", UNBATCHED),
  atLeast(
    0.5,
    "One limited tenant beside an open transaction, against none",
    "open-transaction-tenant",
    UNDISTURBED,
  ),
  ...Object.entries({ tenants: "20,000", "tenants-large": "200,000" }).map(([workload, jobs]) => ({
    name: `Draining ${jobs} jobs with a limit on 200 tenants, against pg-boss at its best batch size`,
    atLeast: 1.6,
    value: (results: Lookup) => leadOver(results, workload, Object.keys(GROUPED_BOSSES)),
  })),
  atLeast(
    0.8,
    "The tenant drain with 10,000 keys that have their own settings, against none",
    "tenant-settings",
    SHARED_LIMIT,
  ),
  ...Object.keys(NOISY).map((subject) => ({
    name: `The time from add to start ${subject}, against an idle queue`,
    atMost: 3,
    value: (results: Lookup) => wait(results, "quiet-tenant", subject) / wait(results, "quiet-tenant", IDLE),
  })),
  {
    name: "How late a due job starts, at the 95th percentile",
    atMost: 100,
    unit: "ms",
    value: (results) => wait(results, "due", OURS, "p95, ms"),
  },
  {
    name: "The time for each job of a fan-in of 10,000, against one of 1,000",
    atMost: 1.5,
    value: (results) => results.ns("fan-in", OURS, 10_000) / results.ns("fan-in", OURS, 1000),
  },
  ...Object.keys(BACKLOGS).map((backlog) => claimBeside(2, backlog)),
  ...Object.keys(WAITING_BACKLOGS).map((backlog) => claimBeside(1.5, backlog)),
];

export default function suite(context: Context): Suite | { notRun: string } {
  const { postgres, redis } = context;
  if (postgres === undefined) return { notRun: "give it a server with --postgres URL" };
  return {
    description: DESCRIPTION,
    peers: [
      "graphile-worker",
      "pg-boss",
      "@dbos-inc/dbos-sdk",
      "pg",
      ...(redis ? ["bullmq", "groupmq", "ioredis"] : []),
    ],
    versions: () => serverVersions(postgres, redis),
    workloads: [
      ...workloads(postgres, context),
      ...mixes(postgres),
      ...shapes(postgres),
      ...operating(postgres),
      ...keeping(postgres, context),
      memory,
      ...steps(postgres, context),
    ],
    targets: [
      ...TARGETS,
      ...MIX_TARGETS,
      ...SHAPE_TARGETS,
      ...OPERATING_TARGETS,
      ...KEEPING_TARGETS,
      ...MEMORY_TARGETS,
      ...STEP_TARGETS,
    ],
  };
}
