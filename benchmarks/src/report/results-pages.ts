// The pages in benchmarks/results/, which are wholly generated.
import { formatNumber } from "../cli/format.js";
import { Lookup } from "../harness/lookup.js";
import type { SuiteResult, WorkloadResult } from "../harness/results.js";
import { CLEAR_LEAD } from "../harness/statistics.js";
import { targetRows, workloadTables } from "../harness/tables.js";
import { blocks, table, text } from "./markdown.js";
import { formatRange, type Publication } from "./publication.js";
import { machines } from "./summaries.js";

const NOTICE = "<!-- Made from the JSON files here by `npm run bench:report`. Do not edit. -->";
const METHOD = "[Benchmarks](../../docs/benchmarks.md#method) gives the method and the sources.";

/** Subjects that stand for a peer without bearing a package's name. */
const OTHER_PEERS = ["own queue", "fair lock", "henrygd", "dbos"];
/** A workload's first subject is ours, with its defaults, and so are these. */
const ALSO_OURS = ["threads.run", "threads.map"];

export function indexPage(publication: Publication): string {
  const { suites } = publication;
  const versions = suites.map(({ name, date, versions }) => [
    link(name),
    date,
    text(
      Object.entries(versions)
        .map((entry) => entry.join(" "))
        .join(", "),
    ),
  ]);
  const losses = suites.flatMap((suite) => suite.workloads.flatMap((workload) => lostCases(suite, workload)));
  return blocks(
    "# Published results",
    NOTICE,
    `${machines(publication)} ${METHOD}`,
    table([["every case", "measured", "versions"], ...versions], 3),
    "## Targets",
    targets(suites),
    "## Where a peer is faster",
    "Every timed case in which a peer was at least 5% faster than our defaults, whether or not it does the same job.",
    table([["suite", "workload", "ours", "peer", "at", "its lead"], ...losses], 5),
  );
}

export function suitePage({ name, description, workloads }: SuiteResult, images: string[]): string {
  return blocks(
    `# Benchmarks: ${name}`,
    NOTICE,
    text(description),
    `\`npm run bench -- ${name}\` runs it. ${METHOD}`,
    ...images,
    ...workloads.flatMap((workload) => [
      `## ${text(workload.name)}`,
      text(workload.description),
      ...workloadTables(workload).map((rows) => table(rows.map((row) => row.map(text)))),
    ]),
  );
}

function link(suite: string): string {
  return `[${suite}](${suite}.md)`;
}

function targets(suites: SuiteResult[]): string {
  const rows = suites.flatMap((suite) =>
    targetRows(suite.targets)
      .slice(1)
      .map(([name, status, ...figures]) => [
        link(suite.name),
        text(name),
        status === "met" ? status : `**${status}**`,
        ...figures,
      ]),
  );
  const met = rows.filter(([, , status]) => status === "met").length;
  return blocks(
    `The project sets itself these targets, and meets ${met} of the ${rows.length}.`,
    table([["suite", ...targetRows([])[0]], ...rows], 3),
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
      const lead = (size: number): number => results.speedup(name, peer, subject, size);
      const lost = results.sizes(name).filter((size) => lead(size) >= CLEAR_LEAD);
      if (lost.length === 0) return [];
      const where = `${lost.map(formatNumber).join("; ")} ${sizeLabel}`;
      return [[link(suite.name), ...[name, subject, peer, where].map(text), formatRange(lost.map(lead))]];
    }),
  );
}

function isPeer({ versions }: SuiteResult, subject: string): boolean {
  return [...Object.keys(versions), ...OTHER_PEERS].some((peer) => subject.toLowerCase().startsWith(peer));
}
