import type { Lane } from "@dispatchq/core";
import type { FinishedJob, JobError, UnfinishedJob } from "../types.js";
import { fromJson } from "./json.js";
import { givenName } from "./names.js";
import type { Details } from "./row.js";

/** What `describe_job` in `sql/functions/manage/describe.sql` returns. */
export interface JobRow
  extends Pick<
    UnfinishedJob,
    "id" | "name" | "state" | "composition" | "attempts" | "crashes" | "holding" | "priority"
  > {
  route: [Lane, ...string[]];
  locality: string | null;
  details: Details | null;
  payload: string | null;
  error: JobError | null;
  progress: string | null;
  /** In ms since 1970. */
  runAt: number | null;
  addedAt: string;
  failedAt: string | null;
}

/** What `describe_finished` returns. */
export interface FinishedRow extends Pick<FinishedJob, "id" | "name" | "state"> {
  result: string | null;
  error: JobError | null;
}

export function decodeJob({ route: [lane, ...engines], details, ...row }: JobRow): UnfinishedJob {
  return {
    ...row,
    name: givenName(row.name),
    payload: fromJson(row.payload),
    key: details?.key,
    path: details?.path,
    lane,
    engines: engines.length === 0 ? undefined : engines.map(givenName),
    locality: row.locality === null ? undefined : givenName(row.locality),
    error: row.error ?? undefined,
    unique: details?.unique,
    coalesce: details?.coalesce,
    uses: details?.uses && Object.fromEntries(details.uses.map(({ limit, ...use }) => [limit, use])),
    progress: fromJson(row.progress),
    runAt: row.runAt === null ? undefined : new Date(row.runAt),
    addedAt: new Date(row.addedAt),
    failedAt: row.failedAt === null ? undefined : new Date(row.failedAt),
  };
}

export function decodeFinished(row: FinishedRow): FinishedJob {
  return { ...row, name: givenName(row.name), result: fromJson(row.result), error: row.error ?? undefined };
}
