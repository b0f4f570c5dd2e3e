import type { CommonError, Overview } from "../inspect/overview.js";
import type { QueueStats } from "../inspect/types.js";
import { count, duration, problems, worstFirst } from "../inspect/words/index.js";
import { lineRow } from "./line-row.js";
import { type Cell, sections, table } from "./table.js";
import { clip } from "./text.js";

const MOST_NAMES = 10;

/** An overview on one screen: warnings first, and no section that has nothing to say. */
export function statusScreen(overview: Overview): string[] {
  return sections(
    warnings(overview),
    names(overview),
    table(overview.lines.map(lineRow)),
    table(overview.errors.map(errorRow)),
  );
}

/** Lines and failures have tables of their own. */
function warnings(overview: Overview): string[] {
  return problems(overview)
    .filter(({ kind }) => kind !== "line" && kind !== "failures")
    .map(({ text, subjects }) => `! ${text} ${clip(subjects.join(", "), 60)}`.trimEnd());
}

function names(overview: Overview): string[] {
  const all = Object.entries(overview.names).sort(([, one], [, other]) => worstFirst(one, other));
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
