import type { Settings, Subject, Workload } from "../../harness/index.js";
import { BACKLOGS, claiming, WAITING_BACKLOGS } from "./backlog.js";
import { BY_LIMIT, BY_TURNS, distantHotKey, dueJob, fanIn, quietTenant } from "./features.js";
import { dispatchq } from "./on-postgres.js";
import {
  BOSS,
  BULL,
  BULL_ON_POSTGRES,
  DEFAULT,
  GROUP,
  GROUPED_BOSSES,
  OURS,
  POLLING,
  subjectsOn,
  TUNED,
} from "./subjects.js";
import { addingConcurrently, addingMany, type Drain, draining, hotKey, latency } from "./trials.js";

export const UNDISTURBED = "dispatchq with none open";
export const UNBATCHED = "dispatchq one at a time";
export const SHARED_LIMIT = "dispatchq with one limit for all";
export const IDLE = "with no backlog";
export const NOISY = { "behind a tenant at its limit": BY_LIMIT, "behind a tenant under fair": BY_TURNS };

/** Many samples of a quick case, and as few as one of a slow one. */
export const LONG = { warmupMs: 0, sampleMs: 2500, samples: 1, budgetMs: 150_000 };
export const ONCE = { ...LONG, sampleMs: 0 };
/** Of three runs or more, the median is never the cold first one. */
export const THRICE = { warmupMs: 0, sampleMs: 1000, samples: 3 };

export function workloads(url: string, settings: Settings): Workload[] {
  const { quick } = settings;
  const among = subjectsOn(url, settings);
  const jobs = { per: "job", sizeLabel: "jobs" };
  const long = { ...jobs, timing: quick ? undefined : LONG };
  const starts = { ...jobs, figuresOnly: true, timing: { samples: 1, budgetMs: 60_000 }, quickSizes: [] };
  const aged = {
    per: "job",
    sizeLabel: "jobs before",
    timing: { ...LONG, budgetMs: 400_000 },
    sizes: [30_000],
    quickSizes: [],
  };
  const besideTransaction = (
    drain: Drain & { timed: number },
    ...peers: string[]
  ): Record<string, Subject> => ({
    ...among(draining({ ...drain, openTransaction: true }), ...peers),
    // With nothing to keep dead rows, more jobs before would only take longer.
    [UNDISTURBED]: (size) => among(draining(drain))[OURS](Math.min(size, 2 * drain.timed)),
  });
  return [
    {
      name: "drain",
      description:
        "One worker at concurrency 24 empties a queue of trivial jobs. Tuned, graphile-worker has a local queue of 500, batched completion and a 20 ms poll; pg-boss has two workers that fetch 500 at a time with no pause; BullMQ removes each job as it completes.",
      ...long,
      sizes: [20_000],
      quickSizes: [1500],
      subjects: among(draining({}), DEFAULT, TUNED, BOSS, BULL, BULL_ON_POSTGRES),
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
      name: "keys",
      description:
        "A drain of jobs spread at random over 700 keys. In graphile-worker each key is a named queue, and in GroupMQ a group. Tuned, graphile-worker does not keep the order of jobs that one call added to a queue, so the target is against its default set-up.",
      ...long,
      sizes: [20_000],
      quickSizes: [200],
      subjects: among(draining({ keys: 700 }), DEFAULT, TUNED, GROUP),
    },
    {
      name: "keys-large",
      description: "The same, with ten times the jobs.",
      ...long,
      sizes: [200_000],
      quickSizes: [],
      subjects: among(draining({ keys: 700 }), GROUP),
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
      name: "hot-key-batch",
      description:
        "The jobs of one key, for a handler with `batch: 100` on a worker that is a 5 ms round trip away.",
      ...long,
      sizes: [1000],
      quickSizes: [100],
      subjects: { [OURS]: distantHotKey(url, 100), [UNBATCHED]: distantHotKey(url) },
    },
    {
      name: "tenants",
      description:
        "A drain of jobs spread at random over 200 tenants, with a limit of 5 on each. pg-boss has `groupConcurrency`, and fetches so many at a time.",
      ...long,
      timing: { ...LONG, samples: 3 },
      sizes: [20_000],
      quickSizes: [500],
      subjects: among(draining({ tenants: 200 }), ...Object.keys(GROUPED_BOSSES)),
    },
    {
      name: "tenants-large",
      description: "The same, with ten times the jobs.",
      ...long,
      sizes: [200_000],
      quickSizes: [],
      subjects: among(draining({ tenants: 200 }), ...Object.keys(GROUPED_BOSSES)),
    },
    {
      name: "tenant-settings",
      description:
        "The drain of 200 tenants, when they are among 10,000 keys that each have the limit of 5 as a setting of their own.",
      ...jobs,
      timing: quick ? undefined : { ...LONG, samples: 5 },
      sizes: [20_000],
      quickSizes: [500],
      subjects: {
        ...subjectsOn(
          url,
          settings,
          dispatchq({ ownLimits: quick ? 100 : 10_000 }),
        )(draining({ tenants: 200 })),
        [SHARED_LIMIT]: among(draining({ tenants: 200 }))[OURS],
      },
    },
    {
      name: "quiet-tenant",
      description:
        "The time from `add` until the handler starts, while the worker runs another tenant's backlog of jobs that take 5 to 45 ms.",
      ...starts,
      sizeLabel: "jobs in the backlog",
      sizes: [100_000],
      subjects: {
        ...Object.fromEntries(Object.entries(NOISY).map(([name, by]) => [name, quietTenant(url, by)])),
        [IDLE]: quietTenant(url),
      },
    },
    {
      name: "due",
      description: "How long after its time a delayed job starts, on an idle queue.",
      ...starts,
      sizes: [1],
      subjects: { [OURS]: dueJob(url) },
    },
    {
      name: "fan-in",
      description: "Adding and running so many jobs, and one that comes `after` them all.",
      ...jobs,
      timing: THRICE,
      sizes: [1000, 10_000],
      quickSizes: [100],
      subjects: { [OURS]: fanIn(url) },
    },
    {
      name: "open-transaction",
      description:
        "A drain of 20,000 jobs, after so many have run while another session holds a snapshot open, so that no dead row can be cleaned up.",
      ...aged,
      subjects: besideTransaction({ timed: 20_000 }, TUNED),
    },
    {
      name: "open-transaction-hot-key",
      description:
        "The same for 1,000 jobs, with every job on one key. With none open, only 2,000 run before them.",
      ...aged,
      subjects: besideTransaction({ keys: 1, timed: 1000 }),
    },
    {
      name: "open-transaction-tenant",
      description:
        "The same for 3,000 jobs of one tenant with a limit of 5. With none open, only 6,000 run before them.",
      ...aged,
      sizes: [17_000],
      subjects: besideTransaction({ tenants: 1, timed: 3000 }),
    },
    {
      name: "add-many",
      description:
        "One call adds all the jobs: `addMany`, graphile-worker's `addJobs`, pg-boss's `insert`, BullMQ's `addBulk`.",
      ...jobs,
      timing: THRICE,
      sizes: [1000, 100_000],
      quickSizes: [500],
      subjects: among(addingMany(0), DEFAULT, BOSS, BULL),
    },
    {
      name: "add-many-keys",
      description: "The same, with each job on one of 700 keys.",
      ...jobs,
      timing: THRICE,
      sizes: [20_000],
      quickSizes: [],
      subjects: among(addingMany(700), DEFAULT),
    },
    {
      name: "add",
      description: "100 callers each add one job at a time.",
      ...jobs,
      timing: THRICE,
      sizes: [2000],
      quickSizes: [],
      subjects: among(addingConcurrently, DEFAULT, BOSS, BULL),
    },
    {
      name: "add-to-start",
      description: "The time from `add` until the handler starts, on an idle queue.",
      ...jobs,
      figuresOnly: true,
      timing: { samples: 1, sampleMs: quick ? 0 : 1500 },
      sizes: [10],
      quickSizes: [],
      subjects: among(latency("start"), DEFAULT, BOSS, BULL),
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
        Object.entries({ ...BACKLOGS, ...WAITING_BACKLOGS }).map(([name, job]) => [
          name,
          (size: number) => claiming(url, job, size),
        ]),
      ),
    },
  ];
}
