import type { Line } from "../lines.js";
import type { CommonError, Overview } from "../overview.js";
import type { QueueStats } from "../types.js";
import { count, duration, jobs, roughly } from "./amounts.js";
import { processOf } from "./causes.js";

/** Several times the default `poll`, within which any worker would have come by. */
const NEGLECTED = 10_000;
const LONG_TRANSACTION = 60_000;

/** Something that is wrong with a queue. `subjects` are the names or processes that its `text` leads up to. */
export type Problem = { text: string; subjects: string[] } & (
  | { kind: "paused" | "quiet" | "stuck" | "idle" | "overdue" | "transaction" }
  | { kind: "line"; line: Line }
  | { kind: "failures"; error: CommonError }
);

/** What is wrong, in words: with the workers, then with the lines, then with the jobs. */
export function problems(overview: Overview): Problem[] {
  const { lines, errors } = overview;
  // A lone failure at the head of a line is told of with its line.
  const others = errors.filter(
    ({ failed, example }) => failed > 1 || !lines.some(({ head }) => head?.id === example),
  );
  return [...ofWorkers(overview), ...lines.flatMap(ofLine), ...others.flatMap(ofError)];
}

/** Sorts names: those that have waited longest, then those with the most failures. */
export function worstFirst(one: QueueStats, other: QueueStats): number {
  return other.oldestWaiting - one.oldestWaiting || other.failed - one.failed;
}

function ofWorkers({ names, workers, paused, stuck, overdueFor, oldestTransaction }: Overview): Problem[] {
  const quiet = workers.filter(({ alive }) => !alive).map(processOf);
  const idle = Object.entries(names)
    .filter(
      ([, { queued, running, oldestWaiting }]) => queued > 0 && running === 0 && oldestWaiting > NEGLECTED,
    )
    .flatMap(([name]) => (paused.includes(name) ? [] : name));
  const lists: Problem[] = [
    { kind: "paused", text: "Paused:", subjects: paused },
    { kind: "quiet", text: "Workers that went quiet without stopping:", subjects: quiet },
    { kind: "stuck", text: "Every slot of a worker waits in queue.call; use job.call in:", subjects: stuck },
    { kind: "idle", text: "Queued, with none running:", subjects: idle },
  ];
  const found = lists.filter(({ subjects }) => subjects.length > 0);
  if (overdueFor !== null && overdueFor > NEGLECTED) {
    const text = `A lease or delay ended ${duration(overdueFor)} ago, and no worker has noticed.`;
    found.push({ kind: "overdue", text, subjects: [] });
  }
  if (oldestTransaction !== null && oldestTransaction.age > LONG_TRANSACTION) {
    const { pid, age } = oldestTransaction;
    const text = `A transaction (pid ${pid}) has been open for ${duration(age)}, which slows every claim.`;
    found.push({ kind: "transaction", text, subjects: [] });
  }
  return found;
}

/** A key's line behind a job that has not failed is moving, and so is no problem. */
function ofLine(line: Line): Problem[] {
  const waiting = `${amount(line.waiting, line.estimated)} waiting`;
  const problem = (text: string): Problem[] => [{ kind: "line", line, text, subjects: [] }];
  if (line.reason === "limit") {
    const state = line.until ? "held by a rate or back-off" : "full";
    return problem(
      `The limit "${line.limit}" is ${state}${line.key && ` for "${line.key}"`}, with ${waiting}.`,
    );
  }
  if (line.head?.state !== "failed") return [];
  if (line.reason === "job") return problem(`Job ${line.head.id} has failed, with ${waiting} after it.`);
  const name = line.reason === "key" ? line.key : line.path;
  return problem(`The ${line.reason} "${name}" is stuck behind failed job ${line.head.id}, with ${waiting}.`);
}

function ofError(error: CommonError): Problem[] {
  const { name, failed, estimated } = error;
  const text = `${amount(failed, estimated, name)} failed with:`;
  return failed === 0 ? [] : [{ kind: "failures", error, text, subjects: [error.message] }];
}

function amount(value: number, estimated: boolean, kind?: string): string {
  return jobs(value, kind).replace(count(value), roughly(value, estimated));
}
