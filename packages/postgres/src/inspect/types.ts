import type { FailedJob, FinishedJob, JobFilter, JobState, UnfinishedJob } from "../types.js";

/** Which failed jobs to list. */
export interface FailedFilter<Name extends string = string> extends JobFilter<Name> {
  /** List only jobs with a higher id: the last id of the page before. */
  after?: number;
  /** Default 100. It may be `Infinity`. */
  limit?: number;
}

/** Which jobs to list. Finished jobs keep only their name, so no other field can match them. */
export interface ListFilter<Name extends string = string, State extends JobState = JobState>
  extends FailedFilter<Name> {
  /** Default: every state but `"succeeded"` and `"discarded"`. */
  state?: State;
}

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
  /** It comes `after` jobs that have yet to succeed. Failed ones are listed first. */
  | { reason: "job" }
  | { reason: "time"; until: Date }
  | { reason: "pause" }
  /** It could start, and no worker for its name, lane and engines has taken it yet. */
  | { reason: "worker" }
  /** It is not waiting to start. */
  | { reason: "running" | "failed" | "succeeded" | "discarded" }
);
