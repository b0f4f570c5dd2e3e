import { checkBoolean, checkInteger, checkLimit, checkOptions, DispatchError } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import type { FailedJob, FinishedJob, QueueStats, UnfinishedJob } from "../types.js";
import { decodeFinished, decodeJob, type FinishedRow, type JobRow } from "./decode.js";
import { storedName } from "./names.js";

export interface FailedFilter {
  name?: string;
  /** List only jobs with a higher id: the last id of the page before. */
  after?: number;
  /** Default: all of them. */
  limit?: number;
}

/** A reply may hold a payload of the largest size for each job. */
const PAGE = 100;
const NO_JOBS: QueueStats = {
  queued: 0,
  blocked: 0,
  delayed: 0,
  running: 0,
  failed: 0,
  succeeded: 0,
  discarded: 0,
};

export async function statsOf(store: Store, filter: { name?: string }): Promise<QueueStats> {
  checkOptions("filter", filter, ["name"]);
  return { ...NO_JOBS, ...(await store.run<Partial<QueueStats>>("stats", { name: nameIn(filter) })) };
}

export async function getJob(store: Store, id: number): Promise<UnfinishedJob | FinishedJob | undefined> {
  checkInteger("id", id, 1);
  const row = await store.run<JobRow | FinishedRow | null>("get_job", { id });
  if (row === null) return undefined;
  return "route" in row ? decodeJob(row) : decodeFinished(row);
}

export async function listFailed(store: Store, filter: FailedFilter): Promise<FailedJob[]> {
  checkOptions("filter", filter, ["name", "after", "limit"]);
  const { after = 0, limit = Infinity } = filter;
  checkInteger("after", after, 0);
  checkLimit("limit", limit, 0);
  const name = nameIn(filter);
  const jobs: FailedJob[] = [];
  for (;;) {
    const request = { name, after: jobs.at(-1)?.id ?? after, limit: Math.min(PAGE, limit - jobs.length) };
    const rows = await store.run<JobRow[]>("list_failed", request);
    for (const row of rows) jobs.push(decodeJob(row) as FailedJob);
    if (rows.length < PAGE) return jobs;
  }
}

export async function retryJob(store: Store, id: number, options: { force?: boolean }): Promise<boolean> {
  checkInteger("id", id, 1);
  checkOptions("options", options, ["force"]);
  const { force = false } = options;
  checkBoolean("force", force);
  const verdict = await store.run<"retried" | "late" | "not failed">("retry_job", { id, force });
  if (verdict !== "late") return verdict === "retried";
  throw new DispatchError(
    "ERR_LATE",
    `job ${id} freed its keys when it failed, so later jobs may have run; pass { force: true } to run it after them`,
  );
}

export function discardJob(store: Store, id: number, retention: number): Promise<boolean> {
  checkInteger("id", id, 1);
  return store.run("discard_job", { id, retention });
}

function nameIn({ name }: { name?: string }): string | undefined {
  return name === undefined ? undefined : storedName("name", name);
}
