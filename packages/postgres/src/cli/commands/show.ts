import {
  duration,
  errorLine,
  errorLines,
  jobLine,
  limitKey,
  listOf,
  time,
  whyLine,
} from "../../inspect/words/index.js";
import type { Attempt, FinishedJob, Step, UnfinishedJob } from "../../types.js";
import { command } from "../command.js";
import { whole } from "../readers.js";

/** The last so many. `--json` has all. */
const MOST_STEPS = 50;

export const show = command({
  summary: "show one job, and what it waits for",
  operands: ["ID"],
  async run({ operands, connection }) {
    const id = whole(operands[0], "ID");
    const queue = await connection.queue();
    const [job, why] = await Promise.all([queue.get(id), queue.why(id)]);
    if (job === undefined || why === undefined)
      throw new Error(
        `job ${id} is not on record; finished jobs are kept only for the queue's retention, or their keep`,
      );
    const ahead = await Promise.all(why.waitsFor.map((other) => queue.get(other)));

    const details = job as Partial<UnfinishedJob> & Pick<FinishedJob, "finishedAt">;
    const fields = {
      id,
      name: job.name,
      state: job.state === "failed" && job.holding ? "failed, and keeping its keys and paths" : job.state,
      "waits for": whyLine(why),
      behind: ahead.flatMap((other) => (other === undefined ? [] : jobLine(other))),
      key: listOf(details.key),
      path: listOf(details.path),
      uses: Object.entries(details.uses ?? {}).map(
        ([limit, { key, amount }]) => `${amount} of the ${limitKey({ limit, key })}`,
      ),
      unique: details.unique,
      coalesce: details.coalesce,
      priority: details.priority || undefined,
      composition: details.composition,
      lane: details.lane,
      engines: listOf(details.engines),
      locality: details.locality,
      "wait timeout": details.waitTimeout === undefined ? undefined : duration(details.waitTimeout),
      "on failure": details.onFailure,
      keep: details.keep ? duration(details.keep) : undefined,
      added: details.addedAt && time(details.addedAt),
      failed: details.failedAt && time(details.failedAt),
      finished: details.finishedAt && time(details.finishedAt),
      attempts: details.attempts || undefined,
      crashes: details.crashes || undefined,
      history: job.history?.map(attemptLine),
      steps: job.steps?.slice(-MOST_STEPS).map(stepLine),
      progress: jsonLines(details.progress),
      payload: jsonLines(details.payload),
      result: "result" in job ? jsonLines(job.result) : undefined,
      error: job.error && errorLines(job.error),
    };
    return { json: { ...job, why }, lines: Object.entries(fields).flatMap(labelled) };
  },
});

function labelled([label, value = []]: [string, unknown]): string[] {
  return [value].flat().map((line, at) => `${(at === 0 ? label : "").padEnd(13)}${line}`);
}

function attemptLine({ startedAt, endedAt, worker, error }: Attempt): string {
  const ending = error === undefined ? "succeeded" : errorLine(error);
  const outcome = endedAt === undefined ? "running" : `after ${duration(+endedAt - +startedAt)}, ${ending}`;
  return `${time(startedAt)} on ${worker}: ${outcome}`;
}

function stepLine({ name, kind, startedAt, endedAt, until, job, error }: Step): string {
  const what = job === undefined ? kind : `call of job ${job}`;
  const waiting = until === undefined ? "waiting" : `waiting until ${time(until)}`;
  const took = endedAt === undefined ? waiting : `took ${duration(+endedAt - +startedAt)}`;
  return `${time(startedAt)} ${name} (${what}): ${error === undefined ? took : errorLine(error)}`;
}

function jsonLines(value: unknown): string[] | undefined {
  return JSON.stringify(value, null, 2)?.split("\n");
}
