import type { Context, Lookup, Subject, Suite, Target, Workload } from "../../harness/index.js";
import { BACKLOGS, claiming } from "./backlog.js";
import { dispatchq, type Entrant, graphile, graphilePolling, graphileTuned, pgBoss } from "./contenders.js";
import { connect, scratch } from "./scratch.js";
import { addingConcurrently, addingMany, draining, hotKey, latency, type Scenario } from "./trials.js";

const OURS = "dispatchq";
const DEFAULT = "graphile-worker";
const TUNED = "graphile-worker tuned";
const POLLING = "graphile-worker fast poll";
const BOSS = "pg-boss";
const ENTRANTS: Record<string, Entrant> = {
  [OURS]: dispatchq,
  [DEFAULT]: graphile,
  [TUNED]: graphileTuned,
  [POLLING]: graphilePolling,
  [BOSS]: pgBoss,
};

/** Many samples of a quick case, and as few as one of a slow one. */
const LONG = { warmupMs: 0, sampleMs: 4000, samples: 1, budgetMs: 150_000 };

function subjectsFor(url: string, scenario: Scenario, names: string[]): Record<string, Subject> {
  const subject = (entrant: Entrant): Subject => {
    return async (size) => {
      const place = await scratch(url);
      const queue = await entrant(place);
      const steps = await scenario(queue, place, size);
      const close = async (): Promise<void> => {
        await steps.close?.();
        await queue.close();
        await place.close();
      };
      return { ...steps, close };
    };
  };
  return Object.fromEntries(names.map((name) => [name, subject(ENTRANTS[name])]));
}

function workloads(url: string, quick: boolean): Workload[] {
  // Its polling interval alone would take up a quick run.
  const boss = quick ? [] : [BOSS];
  const among = (scenario: Scenario, ...peers: string[]): Record<string, Subject> =>
    subjectsFor(url, scenario, [OURS, ...peers]);
  const jobs = { per: "job", sizeLabel: "jobs" };
  const long = { ...jobs, timing: quick ? undefined : LONG };
  return [
    {
      name: "drain",
      description:
        "One worker at concurrency 24 empties a queue of trivial jobs. Tuned, graphile-worker has a local queue of 500 and batched completion; pg-boss fetches 500 at a time.",
      ...long,
      sizes: [20_000],
      quickSizes: [1500],
      subjects: among(draining({}), DEFAULT, TUNED, ...boss),
    },
    {
      name: "drain-large",
      description: "The same, with ten times the jobs.",
      ...long,
      sizes: [200_000],
      quickSizes: [],
      subjects: among(draining({}), TUNED),
    },
    {
      name: "open-transaction",
      description:
        "The same drain while another session holds a snapshot open, so that no dead row can be cleaned up.",
      ...long,
      sizes: [20_000, 60_000],
      quickSizes: [],
      subjects: among(draining({ openTransaction: true }), TUNED),
    },
    {
      name: "keys",
      description:
        "A drain of jobs spread at random over 700 keys. In graphile-worker each key is a named queue.",
      ...long,
      sizes: [20_000],
      quickSizes: [200],
      subjects: among(draining({ keys: 700 }), DEFAULT),
    },
    {
      name: "hot-key",
      description:
        "100 callers each add a job for one key and wait for it; one job in 50 has a key of its own. dispatchq's results go through the database, graphile-worker's are handed over in memory. With a fast poll, it looks for jobs every 20 ms.",
      ...long,
      sizes: [500],
      quickSizes: [100],
      subjects: among(hotKey, POLLING, ...(quick ? [] : [DEFAULT])),
    },
    {
      name: "add-many",
      description: "One call adds all the jobs: `addMany`, graphile-worker's `addJobs`, pg-boss's `insert`.",
      ...jobs,
      timing: { samples: 3 },
      sizes: [1000, 100_000],
      quickSizes: [500],
      subjects: among(addingMany(0), DEFAULT, ...boss),
    },
    {
      name: "add-many-keys",
      description: "The same, with each job on one of 700 keys.",
      ...jobs,
      timing: { samples: 3 },
      sizes: [20_000],
      quickSizes: [],
      subjects: among(addingMany(700), DEFAULT),
    },
    {
      name: "add",
      description: "100 callers each add one job at a time.",
      ...jobs,
      timing: { samples: 3 },
      sizes: [2000],
      quickSizes: [],
      subjects: among(addingConcurrently, DEFAULT, BOSS),
    },
    {
      name: "add-to-start",
      description: "The time from `add` until the handler starts, on an idle queue.",
      ...jobs,
      figuresOnly: true,
      timing: { samples: 1, sampleMs: quick ? 0 : 1500 },
      sizes: [10],
      quickSizes: [],
      subjects: among(latency("start"), DEFAULT, BOSS),
    },
    {
      name: "call",
      description:
        "The time from `call` until its result is back, on an idle queue. The peers have no such operation.",
      ...jobs,
      figuresOnly: true,
      sizes: [50],
      quickSizes: [5],
      subjects: among(latency("result")),
    },
    {
      name: "backlog",
      description:
        "One claim at a time, with the commit that records the job before it, beside a backlog of each kind.",
      per: "claim",
      sizeLabel: "jobs in the backlog",
      timing: { budgetMs: 150_000 },
      sizes: [1000, 1_000_000],
      quickSizes: [],
      subjects: Object.fromEntries(
        Object.entries(BACKLOGS).map(([name, job]) => [name, (size: number) => claiming(url, job, size)]),
      ),
    },
  ];
}

function atLeast(ratio: number, name: string, workload: string, peer: string): Target {
  return { name, atLeast: ratio, value: (results) => Math.min(...results.speedups(workload, OURS, peer)) };
}

function growth(results: Lookup, backlog: string): number {
  return results.ns("backlog", backlog, 1_000_000) / results.ns("backlog", backlog, 1000);
}

export default function suite({ postgres: url, quick }: Context): Suite | { notRun: string } {
  if (url === undefined) return { notRun: "give it a server with --postgres URL" };
  return {
    description: "`PostgresQueue` with its defaults, beside graphile-worker and pg-boss on the same server.",
    peers: ["graphile-worker", "pg-boss", "pg"],
    async versions(): Promise<Record<string, string>> {
      const client = await connect(url);
      const { rows } = await client.query("show server_version");
      await client.end();
      return { PostgreSQL: rows[0].server_version.split(" ")[0] };
    },
    workloads: workloads(url, quick),
    targets: [
      atLeast(10, "Draining, against graphile-worker's default set-up", "drain", DEFAULT),
      atLeast(1.5, "Draining, against graphile-worker tuned", "drain", TUNED),
      atLeast(20, "700 keys, against graphile-worker's named queues", "keys", DEFAULT),
      atLeast(2, "One hot key, against one named queue with a fast poll", "hot-key", POLLING),
      atLeast(1.5, "addMany against addJobs, at the worse size", "add-many", DEFAULT),
      ...Object.keys(BACKLOGS).map((backlog) => ({
        name: `A claim beside a million jobs ${backlog}, against a thousand`,
        atMost: 2,
        value: (results: Lookup) => growth(results, backlog),
      })),
    ],
  };
}
