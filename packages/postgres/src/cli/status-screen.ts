import type { CommonError, Line, Overview } from "../inspect/overview.js";
import type { QueueStats } from "../inspect/types.js";
import { jobLine } from "./describe.js";
import { type Cell, table } from "./table.js";
import { count, duration } from "./text.js";

const MOST_NAMES = 10;
/** Several times the default `poll`, within which any worker would have come by. */
const NEGLECTED = 10_000;
const LONG_TRANSACTION = 60_000;

/** An overview on one screen: warnings first, and no section that has nothing to say. */
export function statusScreen(overview: Overview): string[] {
  const sections = [
    warnings(overview),
    names(overview),
    table(overview.lines.map(lineRow)),
    table(overview.errors.map(errorRow)),
  ];
  return sections.flatMap((lines) => (lines.length === 0 ? [] : ["", ...lines])).slice(1);
}

function warnings({ neglectedFor, oldestTransaction: transaction }: Overview): string[] {
  const lines: string[] = [];
  if (neglectedFor !== null && neglectedFor > NEGLECTED)
    lines.push(
      `! No worker has seen to a job that needed one ${duration(neglectedFor)} ago. Is any running?`,
    );
  if (transaction !== null && transaction.age > LONG_TRANSACTION) {
    lines.push(
      `! A transaction (pid ${transaction.pid}) has been open for ${duration(transaction.age)}, which slows every claim.`,
    );
  }
  return lines;
}

/** The names that have waited longest come first, then those with the most failures. */
function names(overview: Overview): string[] {
  const all = Object.entries(overview.names).sort(
    ([, one], [, other]) => other.oldestWaiting - one.oldestWaiting || other.failed - one.failed,
  );
  if (all.length === 0) return ["The queue is empty."];
  if (all.length > MOST_NAMES) {
    const rest = all.splice(MOST_NAMES - 1).map(([, stats]) => stats);
    all.push([`(${count(rest.length)} more)`, rest.reduce(combined)]);
  }
  return table(all.map(([name, stats]) => nameRow(name, stats)));
}

function combined(one: QueueStats, other: QueueStats): QueueStats {
  const both = { ...one };
  for (const field of Object.keys(both) as (keyof QueueStats)[])
    both[field] = field.startsWith("oldest") ? Math.max(one[field], other[field]) : one[field] + other[field];
  return both;
}

function nameRow(name: string, stats: QueueStats): Record<string, Cell> {
  const { queued, blocked, delayed, running, failed, succeeded, oldestWaiting, oldestRunning } = stats;
  return {
    name,
    queued,
    blocked,
    delayed,
    running,
    failed,
    succeeded,
    "longest wait": oldestWaiting === 0 ? undefined : duration(oldestWaiting),
    "longest run": oldestRunning === 0 ? undefined : duration(oldestRunning),
  };
}

function lineRow({ key, path, waiting, estimated, head }: Line): Record<string, Cell> {
  return {
    line: path === undefined ? `key ${key}` : `path ${path}`,
    [estimated ? "waiting (about)" : "waiting"]: estimated ? Number(waiting.toPrecision(2)) : waiting,
    "behind job": head && jobLine(head),
  };
}

function errorRow({ name, failed, retrying, example, message }: CommonError): Record<string, Cell> {
  return { name, failed, retrying, "such as": String(example), error: message };
}
