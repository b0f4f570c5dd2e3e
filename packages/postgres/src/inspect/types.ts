import type { FailedJob, FinishedJob, JobFilter, JobState, UnfinishedJob } from "../types.js";

interface Page {
  /** List only jobs with a higher id: the last id of the page before. */
  after?: number;
  /** Default 100. It may be `Infinity`. */
  limit?: number;
}

/** Which failed jobs to list. */
export interface FailedFilter<Name extends string = string> extends Omit<JobFilter<Name>, "state">, Page {}

/** Which jobs to list. A finished job that has no `keep` can match only `id`, `state` and `name`. */
export interface ListFilter<Name extends string = string, State extends JobState = JobState>
  extends JobFilter<Name, State>,
    Page {}

/** What `list` gives for a state. */
export type ListedJob<State extends JobState> = State extends FinishedJob["state"]
  ? FinishedJob
  : State extends "failed"
    ? FailedJob
    : UnfinishedJob;

/** How many jobs are in each state, and how old the oldest are. */
export interface QueueStats extends Record<JobState, number> {
  /** The longest that a queued, blocked or overdue job has been waiting, in ms. 0 if there is none. */
  oldestWaiting: number;
  /** The longest that a job has been running, in ms. 0 if there is none. */
  oldestRunning: number;
}

/** What holds a job back. */
export type Why = {
  /** The jobs at the head of its line, or those that it comes after or has called. At most ten. */
  waitsFor: number[];
} & (
  | { reason: "key"; key: string | number }
  | { reason: "path"; path: string }
  /** `until` is set if the key waits for a rate or a back-off, and not for running jobs. No key is `""`. */
  | { reason: "limit"; limit: string; key: string; until?: Date }
  /** It comes `after` jobs that have yet to succeed, of which failed ones are listed first. Or a `step` has called them. */
  | { reason: "job"; step?: string }
  /** It is suspended. Of several waits, this is the one that began last. */
  | { reason: "sleep"; step: string; until: Date }
  | { reason: "event"; step: string; event: string; until?: Date }
  | { reason: "time"; until: Date }
  | { reason: "pause" }
  /** It could start, and no worker for its name, lane and engines has taken it yet. */
  | { reason: "worker" }
  /** It is not waiting to start. */
  | { reason: "running" | "failed" | "succeeded" | "discarded" }
);

/** A worker that has not stopped. */
export interface WorkerInfo {
  id: string;
  host: string;
  pid: number;
  /** Of its handlers. */
  names: string[];
  concurrency: number;
  /** How many jobs it has leased, which includes those that it has claimed ahead. */
  running: number;
  startedAt: Date;
  heardAt: Date;
  /** `false` once it has not been heard from for a whole lease. */
  alive: boolean;
}

/** How many jobs of one name ended in one minute. `failed` counts those that failed for good. */
export interface Throughput {
  minute: Date;
  name: string;
  succeeded: number;
  failed: number;
}
