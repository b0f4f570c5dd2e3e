import { basename } from "node:path";
import { formatNs, formatNumber, formatRatio, formatTable } from "../cli/format.js";
import { mean, sum } from "../harness/statistics.js";
import type { Options } from "./options.js";
import type { Row } from "./rows.js";
import type { Workflow } from "./workflow.js";

/** A smaller ratio would print as 1×. */
const NOTICEABLE = 1.005;

/** What is about to be replayed. */
export function formatScenario(
  files: string[],
  workflows: Workflow[],
  { copies, engines, every }: Options,
): string {
  const work = workflows.map(({ runtimes }) => sum(runtimes));
  const lines = workflows.map(
    ({ runtimes }, index) =>
      `${basename(files[index])}: ${count(runtimes.length, "task")}, ${seconds(work[index])} of work`,
  );
  const requests = `${count(copies, "copy", "copies")}${workflows.length > 1 ? " of each" : ""}`;
  const load = formatNumber((100 * mean(work)) / (every * engines));
  const arriving = every === 0 ? "all arriving at once" : `one arriving every ${every} s (${load}% load)`;
  return `${lines.join("\n")}\n${requests} on ${count(engines, "engine")}, ${arriving}\n`;
}

export function formatRows(rows: Row[]): string {
  const table = formatTable(
    [
      ["order", "backend", "mean", "p99", "makespan", "cost per task"],
      ...rows.map((row) => [
        row.order,
        row.backend,
        ...[row.meanSeconds, row.p99Seconds, row.makespanSeconds].map(seconds),
        formatNs(row.nsPerTask),
      ]),
    ],
    2,
  );
  const legend =
    "Mean and p99 are simulated, from a request's arrival to its end. Cost is real time on this machine.";
  return `${table}\n\n${verdict(rows[0].meanSeconds, rows[rows.length - 1].meanSeconds)}\n${legend}`;
}

function verdict(oldestFirst: number, fifo: number): string {
  const against = `on average than in FIFO order: ${seconds(oldestFirst)} against ${seconds(fifo)}.`;
  if (fifo > oldestFirst * NOTICEABLE) {
    return `Oldest-first finishes requests ${formatRatio(fifo / oldestFirst)} sooner ${against}`;
  }
  if (oldestFirst > fifo * NOTICEABLE) {
    return `Oldest-first finishes requests ${formatRatio(oldestFirst / fifo)} later ${against}`;
  }
  return "Requests finish as soon in either order. Order matters once requests of several steps queue for engines.";
}

function seconds(value: number): string {
  return `${formatNumber(value)} s`;
}

function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}
