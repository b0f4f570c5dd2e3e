// The small tables of docs/benchmarks.md.
import { formatNumber, formatRatio } from "../cli/format.js";
import type { SuiteResult } from "../harness/results.js";
import { DEFAULT_COPIES } from "../replay/options.js";
import { BURST, CAPPED, NODES, ON_MACHINES, OVERLOAD, TAKES } from "../suites/workflows/index.js";
import { CAP, MEAN, MOVED, P99 } from "../suites/workflows/trials.js";
import { application, workflowNames } from "./charts.js";
import { table, text } from "./markdown.js";
import { formatRange, type Publication } from "./publication.js";

const LOADS = [80, 100, 120, 200];
const FIXED_CAPS = [4, 32];

/** FIFO's completion time over oldest-first's. */
export function requestsTable(publication: Publication): string {
  const results = publication.lookup("workflows");
  const gain = (workload: string, size: number, figure: string): string =>
    formatRatio(
      results.figure(workload, "fifo", size, figure) / results.figure(workload, "oldest-first", size, figure),
    );
  const row = (name: string, figure: string, label: string): string[] => [
    `${text(application(name))}, ${label}`,
    ...LOADS.map((load) => gain(name, load, figure)),
    gain(name + BURST, DEFAULT_COPIES, figure),
  ];
  return table([
    ["workflow", ...LOADS.map((load) => `${load}% load`), "all at once"],
    ...workflowNames(publication).flatMap((name) => [row(name, MEAN, "mean"), row(name, P99, "p99")]),
  ]);
}

/** Capped FIFO's mean completion time over oldest-first's, under overload. */
export function capsTable(publication: Publication): string {
  const results = publication.lookup("workflows");
  const rows = workflowNames(publication).map((name) => {
    const over = (workload: string, size: number): string =>
      formatRatio(
        results.figure(workload, "capped-fifo", size, MEAN) /
          results.figure(name, "oldest-first", OVERLOAD, MEAN),
      );
    return [
      text(application(name)),
      formatNumber(results.figure(name, "capped-fifo", OVERLOAD, CAP)),
      over(name, OVERLOAD),
      ...FIXED_CAPS.map((cap) => over(name + CAPPED, cap)),
    ];
  });
  return table([
    ["workflow", "best N", "at the best N", ...FIXED_CAPS.map((cap) => `at N = ${cap}`)],
    ...rows,
  ]);
}

/** What `prefer` saves, and what the indexes that serve it do. */
export function localityTable(publication: Publication): string {
  const results = publication.lookup("workflows");
  const figures = (name: string, figure: string): string[] =>
    ["no prefer", "prefer"].map((subject) =>
      formatNumber(results.figure(name + ON_MACHINES, subject, NODES, figure)),
    );
  return table([
    ["workflow", "MB moved", "with `prefer`", "mean time, s", "with `prefer`", "a scan's cost over ours"],
    ...workflowNames(publication).map((name) => [
      text(application(name)),
      ...figures(name, MOVED),
      ...figures(name, MEAN),
      formatRange(results.speedups(name + TAKES, "Dispatcher", "scannedList")),
    ]),
  ]);
}

export function machines({ suites }: Publication): string {
  const all = [...new Set(suites.map(describeMachine))];
  const names = (machine: string): string =>
    suites.flatMap((suite) => (describeMachine(suite) === machine ? suite.name : [])).join(", ");
  return all
    .map((machine) => `Measured on ${machine}${all.length > 1 ? `: ${names(machine)}` : ""}.`)
    .join("\n");
}

function describeMachine({ machine, versions }: SuiteResult): string {
  const { cpu, cores, memoryGiB, system } = machine;
  return text(`${cpu} (${cores} cores, ${memoryGiB} GiB, ${system}) with Node ${versions.node}`);
}
