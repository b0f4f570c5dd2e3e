import type { Context, Lookup, Suite, Target } from "../../harness/index.js";
import { BACKLOGS } from "./backlog.js";
import { serverVersions } from "./servers.js";
import { SHAPE_TARGETS, shapes } from "./shapes.js";
import { BULL, DEFAULT, GROUP, OURS, POLLING, TUNED } from "./subjects.js";
import { UNDISTURBED, workloads } from "./workloads.js";

const DESCRIPTION = [
  "`PostgresQueue` with its defaults, beside graphile-worker and pg-boss on the same server, GroupMQ on Redis, and BullMQ on Redis unless it says otherwise.",
  "They are not equally durable. Those on PostgreSQL wait for each commit to reach the disk, so a crash of the machine loses no job.",
  "Redis runs with `appendonly yes`: it answers first and flushes once a second, so such a crash can lose about the last second of jobs.",
  "The servers' settings are recorded beside their versions. pg-boss takes part on Node 22 or later.",
].join(" ");

function atLeast(ratio: number, name: string, workload: string, peer: string): Target {
  return { name, atLeast: ratio, value: (results) => Math.min(...results.speedups(workload, OURS, peer)) };
}

function growth(results: Lookup, backlog: string): number {
  return results.ns("backlog", backlog, 1_000_000) / results.ns("backlog", backlog, 1000);
}

function timeToStart(results: Lookup, subject: string): number {
  return results.figure("add-to-start", subject, results.sizes("add-to-start")[0], "median, ms");
}

const TARGETS: Target[] = [
  atLeast(10, "Draining, against graphile-worker's default set-up", "drain", DEFAULT),
  atLeast(2, "Draining 20,000 jobs, against graphile-worker tuned", "drain", TUNED),
  atLeast(2, "Draining 200,000 jobs, against graphile-worker tuned", "drain-large", TUNED),
  atLeast(3, "Draining, against BullMQ on Redis", "drain", BULL),
  atLeast(20, "700 keys, against graphile-worker's named queues", "keys", DEFAULT),
  atLeast(2, "700 keys, against GroupMQ on Redis", "keys", GROUP),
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
    value: (results) => timeToStart(results, OURS) / timeToStart(results, DEFAULT),
  },
  ...Object.keys(BACKLOGS).map((backlog) => ({
    name: `A claim beside a million jobs ${backlog}, against a thousand`,
    atMost: 2,
    value: (results: Lookup) => growth(results, backlog),
  })),
];

export default function suite(context: Context): Suite | { notRun: string } {
  const { postgres, redis } = context;
  if (postgres === undefined) return { notRun: "give it a server with --postgres URL" };
  return {
    description: DESCRIPTION,
    peers: ["graphile-worker", "pg-boss", "pg", ...(redis ? ["bullmq", "groupmq", "ioredis"] : [])],
    versions: () => serverVersions(postgres, redis),
    workloads: [...workloads(postgres, context), ...shapes(postgres)],
    targets: [...TARGETS, ...SHAPE_TARGETS],
  };
}
