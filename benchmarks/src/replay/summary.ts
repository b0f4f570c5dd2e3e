import { basename } from "node:path";
import { describe } from "@dispatchq/core";
import { formatNs, formatNumber, formatRatio, formatTable } from "../cli/format.js";
import { mean, sum } from "../harness/statistics.js";
import type { Machines } from "./cluster-plan.js";
import type { Options } from "./options.js";
import type { Row } from "./rows.js";
import { SCANNED_LIST } from "./scanned-list.js";
import type { Workflow } from "./workflow.js";

/** A smaller ratio would print as 1×. */
const NOTICEABLE = 1.005;
const BYTE_UNITS = ["B", "kB", "MB", "GB", "TB", "PB"];
const LEGEND =
  "Mean and p99 are simulated, from a request's arrival to its end. Cost is real time on this machine.";

/** What is about to be replayed. */
export function formatScenario(
  files: string[],
  workflows: Workflow[],
  { copies, engines, every, machines }: Options,
): string {
  const work = workflows.map(({ runtimes }) => sum(runtimes));
  const lines = workflows.map(
    ({ runtimes }, index) =>
      `${basename(files[index])}: ${count(runtimes.length, "task")}, ${seconds(work[index])} of work`,
  );
  const requests = `${count(copies, "copy", "copies")}${workflows.length > 1 ? " of each" : ""}`;
  const load = formatNumber((100 * mean(work)) / (every * engines));
  const arriving = every === 0 ? "all arriving at once" : `one arriving every ${every} s (${load}% load)`;
  const spread = machines ? `,\n${formatMachines(machines)}` : "";
  return `${lines.join("\n")}\n${requests} on ${count(engines, "engine")}, ${arriving}${spread}\n`;
}

function formatMachines({ nodes, bandwidth, special }: Machines): string {
  const spread = `spread over ${count(nodes, "machine")} that fetch each other's files at ${bytes(bandwidth)}/s`;
  if (special === undefined) return spread;
  return `${spread}\nTasks named ${describe(`${special}…`)} need a second type of engine, and each machine has one`;
}

/** The last two rows are FIFO and capped FIFO. `searched` says whether the cap is the best that was found. */
export function formatRows(rows: Row[], searched: boolean): string {
  const table = formatTable(
    [
      ["order", "backend", "mean", "p99", "makespan", "cost per task"],
      ...rows.map((row) => [orderOf(row), row.backend, ...times(row)]),
    ],
    2,
  );
  const [fifo, capped] = rows.slice(-2);
  const lines = [
    verdict(rows[0].meanSeconds, fifo.meanSeconds),
    capVerdict(rows[0], capped, searched),
    LEGEND,
  ];
  return `${table}\n\n${lines.join("\n")}`;
}

export function formatClusterRows(rows: Row[]): string {
  const table = formatTable(
    [
      ["order", "prefer", "backend", "moved", "mean", "p99", "makespan", "cost per task"],
      ...rows.map((row) => [
        orderOf(row),
        row.prefer ? "yes" : "no",
        row.backend,
        bytes(row.movedBytes ?? 0),
        ...times(row),
      ]),
    ],
    3,
  );
  const preferring = rows.filter(({ prefer }) => prefer);
  const scanned = preferring.find(({ backend }) => backend === SCANNED_LIST);
  const lines = [movesVerdict(rows[0], preferring[0])];
  if (scanned) lines.push(scanVerdict(preferring[0], scanned));
  return `${table}\n\n${lines.join("\n")}`;
}

function orderOf({ order, cap }: Row): string {
  return cap === undefined ? order : `${order} (${formatNumber(cap)})`;
}

function capVerdict(oldestFirst: Row, { cap, meanSeconds }: Row, searched: boolean): string {
  const time = compare(meanSeconds, oldestFirst.meanSeconds, "faster than", "slower than", "level with");
  const which = `at most ${count(cap as number, "request")} under way${searched ? ", the best cap for this load" : ""}`;
  return `With ${which}, FIFO is ${time} oldest-first, which needs no cap.`;
}

function times(row: Row): string[] {
  return [...[row.meanSeconds, row.p99Seconds, row.makespanSeconds].map(seconds), formatNs(row.nsPerTask)];
}

function movesVerdict(plain: Row, preferring: Row): string {
  const [before, after] = [plain.movedBytes ?? 0, preferring.movedBytes ?? 0];
  if (before === 0 && after === 0) return "No file moves between machines, so prefer has nothing to save.";
  const change = after === 0 ? "no bytes" : `${compare(after, before, "fewer", "more", "as many")} bytes`;
  const mean = `${seconds(preferring.meanSeconds)} against ${seconds(plain.meanSeconds)}`;
  return `With prefer, engines move ${change}, and requests take ${mean} on average.`;
}

function scanVerdict(indexed: Row, scanned: Row): string {
  const cost = compare(indexed.nsPerTask, scanned.nsPerTask, "less than", "more than", "as much as");
  return `Indexed takes cost ${cost} scanning one sorted list (${SCANNED_LIST}), for the same schedule.`;
}

function compare(value: number, other: number, lower: string, higher: string, level: string): string {
  if (other > value * NOTICEABLE) return `${formatRatio(other / value)} ${lower}`;
  if (value <= other * NOTICEABLE) return level;
  return other === 0 ? higher : `${formatRatio(value / other)} ${higher}`;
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

function bytes(amount: number): string {
  const unit = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, amount)) / 3));
  return `${formatNumber(amount / 1000 ** unit)} ${BYTE_UNITS[unit]}`;
}

function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}
