import type { Lane } from "@dispatchq/core";
import type { Attempt, FinishedJob, JobDetails, JobError, UnfinishedJob } from "../types.js";
import { fromJson } from "./json.js";
import { givenName } from "./names.js";
import type { Details } from "./row.js";

// The rows of `sql/functions/manage/describe.sql`.

interface DetailsRow extends Pick<JobDetails, "composition" | "attempts" | "crashes" | "priority"> {
  route: [Lane, ...string[]];
  locality: string | null;
  details: Details | null;
  payload: string | null;
  progress: string | null;
  keep: number | null;
  onFailure: string | null;
  addedAt: string;
}

export interface JobRow extends DetailsRow, Pick<UnfinishedJob, "id" | "name" | "state" | "holding"> {
  error: JobError | null;
  /** In ms since 1970. */
  runAt: number | null;
  failedAt: string | null;
}

interface Ending {
  result: string | null;
  error: JobError | null;
}

export interface FinishedRow extends Ending, Pick<FinishedJob, "id" | "name" | "state"> {
  kept: (DetailsRow & Ending & { finishedAt: string }) | null;
}

/** Times are in ms since 1970. */
export interface AttemptRow {
  startedAt: number;
  endedAt: number | null;
  worker: string;
  error: JobError | null;
}

export function decodeJob(row: JobRow): UnfinishedJob {
  const { id, name, state, holding, error, runAt, failedAt } = row;
  return {
    id,
    name: givenName(name),
    state,
    ...decodeDetails(row),
    holding,
    error: error ?? undefined,
    runAt: dateOf(runAt),
    failedAt: dateOf(failedAt),
  };
}

export function decodeFinished(row: FinishedRow): FinishedJob {
  const { id, name, state, kept } = row;
  const { result, error } = kept ?? row;
  return {
    id,
    name: givenName(name),
    state,
    ...(kept && { ...decodeDetails(kept), finishedAt: new Date(kept.finishedAt) }),
    result: fromJson(result),
    error: error ?? undefined,
  };
}

export function decodeAttempt({ startedAt, endedAt, worker, error }: AttemptRow): Attempt {
  return { startedAt: new Date(startedAt), endedAt: dateOf(endedAt), worker, error: error ?? undefined };
}

function decodeDetails(row: DetailsRow): JobDetails {
  const { composition, priority, attempts, crashes, locality, onFailure } = row;
  const { key, path, unique, coalesce, uses, retry, timeout, waitTimeout } = row.details ?? {};
  const [lane, ...engines] = row.route;
  return {
    payload: fromJson(row.payload),
    composition,
    priority,
    key,
    path,
    unique,
    coalesce,
    uses: uses && Object.fromEntries(uses.map(({ limit, ...use }) => [limit, use])),
    lane,
    engines: engines.length === 0 ? undefined : engines.map(givenName),
    locality: locality === null ? undefined : givenName(locality),
    retry,
    timeout: timeout === null ? Infinity : timeout,
    waitTimeout,
    onFailure: onFailure === null ? undefined : givenName(onFailure),
    keep: row.keep ?? undefined,
    progress: fromJson(row.progress),
    attempts,
    crashes,
    addedAt: new Date(row.addedAt),
  };
}

function dateOf(time: string | number | null): Date | undefined {
  return time === null ? undefined : new Date(time);
}
