import type { CommonError, Overview } from "../inspect/overview.js";
import type { QueueStats } from "../inspect/types.js";
import { lineRow } from "./describe.js";
import { type Cell, sections, table } from "./table.js";
import { clip, count, duration } from "./text.js";

const MOST_NAMES = 10;
/** Several times the default `poll`, within which any worker would have come by. */
const NEGLECTED = 10_000;
const LONG_TRANSACTION = 60_000;

/** An overview on one screen: warnings first, and no section that has nothing to say. */
export function statusScreen(overview: Overview): string[] {
  return sections(
    warnings(overview),
    names(overview),
    table(overview.lines.map(lineRow)),
    table(overview.errors.map(errorRow)),
  );
}

function warnings(overview: Overview): string[] {
  const { names, paused, stuck, overdueFor, oldestTransaction: transaction } = overview;
  const quiet = overview.workers.flatMap(({ alive, host, pid }) => (alive ? [] : `${host}:${pid}`));
  const lines: string[] = [];
  const listed = (names: string[]): string => clip(names.join(", "), 60);
  const idle = Object.entries(names)
    .filter(
      ([, { queued, running, oldestWaiting }]) => queued > 0 && running === 0 && oldestWaiting > NEGLECTED,
    )
    .flatMap(([name]) => (paused.includes(name) ? [] : name));
  if (paused.length > 0) lines.push(`! Paused: ${listed(paused)}`);
  if (quiet.length > 0) lines.push(`! Workers that went quiet without stopping: ${listed(quiet)}`);
  if (stuck.length > 0)
    lines.push(`! Every slot of a worker waits in queue.call; use job.call in: ${listed(stuck)}`);
  if (idle.length > 0) lines.push(`! Queued, with none running: ${listed(idle)}`);
  if (overdueFor !== null && overdueFor > NEGLECTED)
    lines.push(`! A lease or delay ended ${duration(overdueFor)} ago, and no worker has noticed.`);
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

function errorRow({
  name,
  failed,
  retrying,
  estimated,
  example,
  message,
}: CommonError): Record<string, Cell> {
  const cell = (jobs: number): Cell => (estimated && jobs > 0 ? { about: jobs } : jobs);
  return { name, failed: cell(failed), retrying: cell(retrying), "such as": String(example), error: message };
}
