// The speed tables: each layer against the fastest peer that does the same job.
import { geometricMean } from "../harness/statistics.js";
import { SLIDING } from "../suites/backends/spreads.js";
import { table, text } from "./markdown.js";
import { formatRange, markLoss, type Publication } from "./publication.js";

interface Contest {
  what: string;
  suite: string;
  workloads: string[];
  ours: string;
  /** The subjects that do the same job. */
  peers: RegExp;
  /** What to compare in place of the time of one operation. Lower is better. */
  figure?: string;
  /** Default: all that ran. */
  sizes?: number[];
  /** Whether the README has it too. Each layer's rows there include its losses. */
  isHeadline?: boolean;
}

type Row = [what: string, workloads: string[], peers: RegExp, details?: Partial<Contest>];

function contests(suite: string, ours: string, ...rows: Row[]): Contest[] {
  return rows.map(([what, workloads, peers, details]) => ({
    what,
    suite,
    workloads,
    ours,
    peers,
    ...details,
  }));
}

const HEADLINE = { isHeadline: true };
const ORDERED_QUEUES = /^(flatqueue|js-sdsl)$/;
const POOLS = /^(Piscina|tinypool)$/;
const JOB_QUEUES = /^(graphile-worker|pg-boss|BullMQ)/;

/** A shape that `ladder` suits, and then what the default does there. */
function forLadder(shape: string, workloads: string[], sizes?: number[]): Contest[] {
  return [
    ...contests("backends", "ladder", [`\`ladder\`: ${shape}`, workloads, ORDERED_QUEUES]),
    ...contests("backends", "twoLevel", ["the same, on the default, `twoLevel`", workloads, ORDERED_QUEUES]),
  ].map((contest) => ({ ...contest, sizes }));
}

export const CONTESTS: Contest[] = [
  ...contests(
    "executor",
    "Executor",
    ["`executor.run`, which keeps async context", ["run", "run-context"], /^p-limit$/, HEADLINE],
    ["the same, against queues that keep none", ["run"], /^(p-queue|fastq|henrygd)$/, HEADLINE],
    ["`executor.run`, monitored: a name and a listener", ["monitored"], /^p-queue$/],
    ["`executor.compose`: requests of three steps", ["joined"], /^p-queue$/, HEADLINE],
    ["`executor.run`: a limit for each of 1,000 hosts", ["hosts"], /^p-limit$/, HEADLINE],
    ["`executor.run`: 700 keys, under one limit", ["keyed"], /^async-lock/],
    ["`executor.map`", ["map"], /^(fastq|p-limit)$/, HEADLINE],
  ),
  ...contests("ordering", "Updater", ["`Updater`: 100 writers on a counter", ["counter"], /lock$/]),
  ...contests("threads", "threads.run", [
    "`threads.run`: tiny inputs",
    ["tiny", "tiny with defaults"],
    POOLS,
    HEADLINE,
  ]),
  ...contests(
    "threads",
    "threads.map",
    ["`threads.map`: tiny inputs", ["tiny", "tiny with defaults"], POOLS],
    ["`threads.map`: 1 MB buffers, or 10 ms tasks", ["buffers", "generated buffers", "long"], POOLS],
  ),
  ...contests(
    "postgres",
    "dispatchq",
    ["`PostgresQueue`: draining", ["drain", "drain-large"], JOB_QUEUES, HEADLINE],
    ["`PostgresQueue`: draining, and keeping each job", ["drain-kept"], JOB_QUEUES],
    // Tuned, graphile-worker runs a key's jobs out of order.
    [
      "`PostgresQueue`: 700 keys, each in order",
      ["keys", "keys-large"],
      /^(graphile-worker|GroupMQ)$/,
      HEADLINE,
    ],
    ["`PostgresQueue`: a limit for each of 200 tenants", ["tenants", "tenants-large"], JOB_QUEUES],
    [
      "`PostgresQueue`: awaited workflows of three steps",
      ["three-steps"],
      /^DBOS/,
      { ...HEADLINE, ours: "dispatchq with callers" },
    ],
    ["the same, added in bulk and drained", ["three-steps"], /^DBOS/],
    ["`PostgresQueue`: adding in bulk", ["add-many"], JOB_QUEUES],
    ["`PostgresQueue`: adding one at a time", ["add"], JOB_QUEUES],
    [
      "`PostgresQueue`: from add to start",
      ["add-to-start"],
      JOB_QUEUES,
      { ...HEADLINE, figure: "median, ms" },
    ],
  ),
  ...contests(
    "backends",
    "twoLevel",
    ["`twoLevel`: a queue that stays full", Object.keys(SLIDING), ORDERED_QUEUES, HEADLINE],
    ["`twoLevel`: half of the tasks cancelled", ["cancel-50"], ORDERED_QUEUES, HEADLINE],
    ["`twoLevel`: a queue of a few tasks", ["emptying", "small"], ORDERED_QUEUES],
  ),
  ...forLadder(
    "300,000 or more, with sparse numbers",
    ["sparse", "sliding-sparse", "steady-timers"],
    [300_000, 700_000],
  ),
  ...forLadder("clustered or long-tailed numbers", ["clustered", "every-scale", "widening"]),
  ...contests("hosts", "twoLevel", [
    "p-queue on `twoLevel`: one priority, or ten",
    ["p-queue-single", "p-queue-mixed"],
    /^own queue$/,
  ]),
];

export const HEADLINES = CONTESTS.filter(({ isHeadline }) => isHeadline);

/** A contest with no published results has no row. */
export function speedTable(publication: Publication, contests: Contest[]): string {
  const rows = contests.flatMap((contest) => {
    const [fastest] = rankPeers(publication, contest);
    if (fastest === undefined) return [];
    return [[contest.what, text(fastest.peer), markLoss(fastest.ratios, formatRange(fastest.ratios))]];
  });
  return table([["what", "fastest peer", "times as fast"], ...rows], 2);
}

/** Fastest first, by the geometric mean of the cases that each ran. */
function rankPeers(publication: Publication, contest: Contest): { peer: string; ratios: number[] }[] {
  const { suite, workloads, ours, peers, figure, sizes } = contest;
  const results = publication.lookup(suite);
  const cost = (workload: string, subject: string, size: number): number =>
    figure === undefined
      ? results.ns(workload, subject, size)
      : results.figure(workload, subject, size, figure);
  const ratiosTo = (peer: string): number[] =>
    workloads
      .flatMap((one) =>
        (sizes ?? results.sizes(one)).map((size) => cost(one, peer, size) / cost(one, ours, size)),
      )
      .filter((ratio) => !Number.isNaN(ratio));
  return [...new Set(workloads.flatMap((workload) => results.subjects(workload)))]
    .filter((subject) => peers.test(subject))
    .map((peer) => ({ peer, ratios: ratiosTo(peer) }))
    .filter(({ ratios }) => ratios.some(Number.isFinite))
    .sort((a, b) => geometricMean(a.ratios) - geometricMean(b.ratios));
}
