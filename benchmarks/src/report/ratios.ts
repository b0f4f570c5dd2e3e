import { formatNumber } from "../cli/format.js";
import { Lookup } from "../harness/lookup.js";
import type { SuiteResult, WorkloadResult } from "../harness/results.js";
import { targetRows } from "../harness/tables.js";
import { blocks, suiteLink, table, text } from "./markdown.js";
import { formatRange, type Publication } from "./publication.js";

interface Headline {
  what: string;
  suite: string;
  workloads: string[];
  subject: string;
  peer: string;
}

export const HEADLINES: Headline[] = [
  {
    what: "`twoLevel`: push and shift, dense composition numbers",
    suite: "backends",
    workloads: ["in-order", "interleaved", "one-each-in-order", "one-each"],
    subject: "twoLevel",
    peer: "flatqueue",
  },
  {
    what: "`executor.run`: bursts of trivial tasks",
    suite: "executor",
    workloads: ["run", "run-in-order", "run-mixed"],
    subject: "Executor",
    peer: "p-queue",
  },
  {
    what: "`executor.run`: the same bursts",
    suite: "executor",
    workloads: ["run", "run-in-order", "run-mixed"],
    subject: "Executor",
    peer: "fastq",
  },
  { what: "`executor.map`", suite: "executor", workloads: ["map"], subject: "Executor", peer: "fastq" },
  {
    what: "`threads.map`: tiny inputs",
    suite: "threads",
    workloads: ["tiny"],
    subject: "threads.map",
    peer: "Piscina",
  },
  {
    what: "Tasks on 700 keys",
    suite: "ordering",
    workloads: ["700 keys"],
    subject: "Executor",
    peer: "async-lock",
  },
  {
    what: "`Updater`: 100 writers on a counter",
    suite: "ordering",
    workloads: ["counter"],
    subject: "Updater",
    peer: "fair lock",
  },
  {
    what: "p-queue on `twoLevel`: mixed priorities",
    suite: "hosts",
    workloads: ["p-queue-mixed"],
    subject: "twoLevel",
    peer: "own queue",
  },
  {
    what: "`PostgresQueue`: draining",
    suite: "postgres",
    workloads: ["drain"],
    subject: "dispatchq",
    peer: "graphile-worker",
  },
  {
    what: "`PostgresQueue`: draining",
    suite: "postgres",
    workloads: ["drain", "drain-large"],
    subject: "dispatchq",
    peer: "graphile-worker tuned",
  },
  {
    what: "`PostgresQueue`: 700 keys",
    suite: "postgres",
    workloads: ["keys"],
    subject: "dispatchq",
    peer: "graphile-worker",
  },
];

/** Subjects that stand for a peer without bearing a package's name. */
const OTHER_PEERS = ["own queue", "fair lock", "node:stream"];
/** A workload's first subject is ours, with its defaults, and so are these. */
const ALSO_OURS = ["threads.run", "threads.map"];
/** A smaller lead is within the difference between two runs. */
const CLEAR_LEAD = 1.05;

export function headlines(publication: Publication): string | undefined {
  const rows = HEADLINES.filter(({ suite }) => publication.suite(suite)).map(
    ({ what, suite, workloads, subject, peer }) => [
      what,
      peer,
      formatRange(publication.lookup(suite).speedups(workloads, subject, peer)),
    ],
  );
  if (rows.length === 0) return undefined;
  return blocks(
    "How many times as fast dispatchq is as a peer in the same run, from the worst size to the best.",
    table([["what", "against", "speed"], ...rows], 2),
  );
}

export function targets({ suites }: Publication): string | undefined {
  const all = suites.flatMap(({ name, targets }) =>
    targetRows(targets)
      .slice(1)
      .map((row) => [suiteLink(name), ...row.map(text)]),
  );
  if (all.length === 0) return undefined;
  const rows = all.map(([suite, name, status, ...figures]) => [
    suite,
    name,
    status === "met" ? status : `**${status}**`,
    ...figures,
  ]);
  const met = rows.filter(([, , status]) => status === "met").length;
  return blocks(
    `The project sets itself these targets, and meets ${met} of the ${rows.length}.`,
    table([["suite", ...targetRows([])[0]], ...rows], 3),
  );
}

/** Every case outside the backends suite in which a peer is clearly faster. */
export function losses(publication: Publication): string | undefined {
  const suites = publication.suites.filter(({ name }) => name !== "backends");
  const rows = suites.flatMap((suite) => suite.workloads.flatMap((workload) => lostCases(suite, workload)));
  if (rows.length === 0) return undefined;
  return blocks(
    "Every timed case in which a peer was at least 5% faster than our defaults. Those of the backends are in bold above.",
    table([["suite", "workload", "ours", "peer", "at", "its lead"], ...rows], 5),
  );
}

function lostCases(suite: SuiteResult, workload: WorkloadResult): string[][] {
  const { name, sizeLabel, figuresOnly } = workload;
  if (figuresOnly) return [];
  const results = new Lookup([workload]);
  const subjects = results.subjects(name);
  const peers = subjects.filter((subject) => isPeer(suite, subject));
  const ours = subjects.filter((subject, index) => index === 0 || ALSO_OURS.includes(subject));
  return ours.flatMap((subject) =>
    peers.flatMap((peer) => {
      const lead = (size: number): number => results.ns(name, subject, size) / results.ns(name, peer, size);
      const lost = results.sizes(name).filter((size) => lead(size) >= CLEAR_LEAD);
      if (lost.length === 0) return [];
      const where = `${lost.map(formatNumber).join("; ")} ${sizeLabel}`;
      return [
        [suiteLink(suite.name), ...[name, subject, peer, where].map(text), formatRange(lost.map(lead))],
      ];
    }),
  );
}

function isPeer({ versions }: SuiteResult, subject: string): boolean {
  return [...Object.keys(versions), ...OTHER_PEERS].some((peer) => subject.toLowerCase().startsWith(peer));
}
