import { formatRatio } from "../cli/format.js";
import { DEFAULT_COPIES, DEFAULT_ENGINES } from "../replay/options.js";
import { BURST } from "../suites/workflows/index.js";
import { MEAN, P99 } from "../suites/workflows/trials.js";
import { application, workflowNames } from "./charts.js";
import { blocks, table, text } from "./markdown.js";
import type { Publication } from "./publication.js";

const CREDIT =
  "The workflows are real runs from [WfInstances](https://github.com/wfcommons/WfInstances) (commit f085867, " +
  "LGPL-3.0), by the WfCommons project. This repository holds the results, not the files.";

/** How much sooner oldest-first finishes real workflows. */
export function requests(publication: Publication, chart: string | undefined): string | undefined {
  const names = workflowNames(publication);
  if (names.length === 0) return undefined;
  const results = publication.lookup("workflows");
  const gain = (workload: string, size: number, figure: string): string =>
    formatRatio(
      results.figure(workload, "fifo", size, figure) / results.figure(workload, "oldest-first", size, figure),
    );
  const row = (name: string, figure: string, label: string): string[] => [
    `${text(application(name))}, ${label}`,
    ...[80, 100, 120, 200].map((load) => gain(name, load, figure)),
    gain(name + BURST, DEFAULT_COPIES, figure),
  ];
  return blocks(
    `${DEFAULT_COPIES} copies of a workflow arrive at random on ${DEFAULT_ENGINES} engines, in simulated time. The load is ` +
      "the work that arrives, as a share of what the engines can do. FIFO advances every request a little and finishes all " +
      "of them late; oldest-first finishes the ones that it started.",
    chart,
    "FIFO's time from a request's arrival to its end, over oldest-first's:",
    table([
      ["workflow", "80% load", "100% load", "120% load", "200% load", "all at once"],
      ...names.flatMap((name) => [row(name, MEAN, "mean"), row(name, P99, "p99")]),
    ]),
    `${CREDIT} [Replay your own](replay.md) with \`npm start\`.`,
  );
}
