import { checkChoice, checkInteger, checkLimit, checkOptions } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { decodeFinished, decodeJob, type FinishedRow, type JobRow } from "../jobs/decode.js";
import { encodeFilter, encodeStrictly, FILTER_FIELDS } from "../jobs/filter.js";
import type { FailedJob, FinishedJob, JobFilter, UnfinishedJob } from "../types.js";
import { STATES } from "./stats.js";
import type { FailedFilter, ListFilter } from "./types.js";

/** A reply may hold a payload of the largest size for each job. */
const PAGE = 100;
const LIST_FIELDS = [...FILTER_FIELDS, "after", "limit"];

export async function listJobs(store: Store, filter: ListFilter): Promise<(UnfinishedJob | FinishedJob)[]> {
  checkOptions("filter", filter, LIST_FIELDS);
  const { state, after = 0, limit = PAGE } = filter;
  if (state !== undefined) checkChoice("state", state, STATES);
  checkInteger("after", after, 0);
  checkLimit("limit", limit, 0);
  const finished = state === "succeeded" || state === "discarded";

  const request = encodeFilter(filter);
  const jobs: (UnfinishedJob | FinishedJob)[] = [];
  while (jobs.length < limit) {
    const page = { ...request, after: jobs.at(-1)?.id ?? after, limit: Math.min(PAGE, limit - jobs.length) };
    const found = finished
      ? (await store.read<FinishedRow[]>("list_finished", page)).map(decodeFinished)
      : (await store.read<JobRow[]>("list_jobs", page)).map(decodeJob);
    jobs.push(...found);
    if (found.length < PAGE) break;
  }
  return jobs;
}

export function listFailed(store: Store, filter: FailedFilter): Promise<FailedJob[]> {
  checkOptions(
    "filter",
    filter,
    LIST_FIELDS.filter((field) => field !== "state"),
  );
  return listJobs(store, { ...filter, state: "failed" }) as Promise<FailedJob[]>;
}

export function countJobs(store: Store, filter: JobFilter): Promise<number> {
  return store.read("match_jobs", { ...encodeStrictly(filter), count: true });
}
