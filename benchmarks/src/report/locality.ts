import { formatNumber } from "../cli/format.js";
import { NODES, ON_MACHINES, OVERLOAD, TAKES } from "../suites/workflows/index.js";
import { MEAN, MOVED } from "../suites/workflows/trials.js";
import { application, workflowNames } from "./charts.js";
import { blocks, table, text } from "./markdown.js";
import { formatRange, type Publication } from "./publication.js";

/** What `prefer` saves on real workflows, and what the takes that it needs cost. */
export function locality(publication: Publication, charts: Map<string, string>): string | undefined {
  const names = workflowNames(publication);
  if (names.length === 0) return undefined;
  const results = publication.lookup("workflows");
  const copies = results.sizes(names[0] + TAKES);
  const figures = (name: string, figure: string): string[] =>
    ["no prefer", "prefer"].map((subject) =>
      formatNumber(results.figure(name + ON_MACHINES, subject, NODES, figure)),
    );
  return blocks(
    `The same workflows at ${OVERLOAD}% load, with the engines [spread over machines](replay.md#several-machines). ` +
      "With `prefer`, an engine takes a task whose input is on its own machine, from anywhere in the queue.",
    charts.get("locality"),
    table([
      [`on ${NODES} machines`, "MB moved for a request", "with `prefer`", "mean time, s", "with `prefer`"],
      ...names.map((name) => [text(application(name)), ...figures(name, MOVED), ...figures(name, MEAN)]),
    ]),
    "`Dispatcher` finds such a task in an index. The simpler design, which Dandelion has, scans one sorted list with a " +
      "predicate. The two give the same schedule. Scanning is cheap while the queue is short or a local task is near " +
      "its front. These times include the simulation's own work, which is the same for both.",
    charts.get("takes"),
    table([
      ["scanning's time over the index's", ...copies.map((count) => `${formatNumber(count)} copies`)],
      ...names.map((name) => [
        text(application(name)),
        ...results.speedups(name + TAKES, "Dispatcher", "scannedList").map((ratio) => formatRange([ratio])),
      ]),
    ]),
  );
}
