// The "Which backend?" section of docs/benchmarks.md.
import { formatNumber, formatRatio } from "../cli/format.js";
import { CLEAR_LEAD } from "../harness/statistics.js";
import { BYTES } from "../suites/backends/memory.js";
import { CANCELS } from "../suites/backends/removal.js";
import { MEMORY } from "../suites/backends/targets.js";
import { table } from "./markdown.js";
import type { Publication } from "./publication.js";

/** The backends that suit any shape. The first is the default. */
export const CONTENDERS = ["twoLevel", "ladder"];

/** The rows of the table, and the panels of the chart. */
export const SHAPES: [title: string, workload: string][] = [
  ["In order", "in-order"],
  ["Next steps", "steady-follow-ups"],
  ["Interleaved", "interleaved"],
  ["Timers", "steady-timers"],
  ["Sparse", "sparse"],
  ["Clustered", "clustered"],
  ...CANCELS.map((percent): [string, string] => [`${percent}% cancelled`, `cancel-${percent}`]),
];

/** For each shape and depth, the faster backend and its speed over flatqueue's, with the other's in brackets. */
export function whichBackendTable(publication: Publication): string {
  const results = publication.lookup("backends");
  const depths = results.sizes(SHAPES[0][1]);
  const cell = (workload: string, depth: number): string => {
    const [usual, other] = CONTENDERS.map((name) => ({
      name,
      speed: results.speedup(workload, name, "flatqueue", depth),
    }));
    const [winner, loser] = other.speed >= usual.speed * CLEAR_LEAD ? [other, usual] : [usual, other];
    return `\`${winner.name}\` ${twoDigits(winner.speed)} (${twoDigits(loser.speed)})`;
  };
  const rows = SHAPES.map(([title, workload]) => [title, ...depths.map((depth) => cell(workload, depth))]);
  return table(
    [["shape", ...depths.map((depth) => `${formatNumber(depth)} queued`)], ...rows],
    1 + depths.length,
  );
}

export function bytesPerTask(publication: Publication): string {
  const results = publication.lookup("backends");
  const parts = [...CONTENDERS, "linkedList", "orderedMap", "flatqueue"].map((queue) => {
    const bytes = MEMORY.flatMap((workload) => results.figures(workload, BYTES, queue)).filter(
      Number.isFinite,
    );
    const range = new Set([Math.min(...bytes), Math.max(...bytes)].map(Math.round));
    return `${[...range].join(" to ")} in \`${queue}\``;
  });
  return `In a deep queue, the bytes for each task are ${parts.join(", ")}.`;
}

function twoDigits(ratio: number): string {
  return formatRatio(Number(ratio.toPrecision(2)));
}
