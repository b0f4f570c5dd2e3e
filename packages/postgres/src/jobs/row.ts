import type { RetryOptions, Use } from "@dispatchq/core";
import type { OrderingOptions } from "@dispatchq/ordering";
import type { Resources } from "./resources.js";

/** The column `details`: what SQL never reads, as it was given. */
export interface Details extends OrderingOptions {
  /** What it leaves out has its default. */
  retry?: RetryOptions;
  /** `null` is no limit, whatever the worker's. */
  timeout?: number | null;
  waitTimeout?: number;
  priority?: number;
  unique?: string;
  coalesce?: string;
  /** In the order of the column `use_gates`. */
  uses?: Use[];
  /** A job above this one, by `job.call`, holds keys or paths. */
  under?: "keys";
  /** The limits that the jobs above it use. */
  underLimits?: string[];
  /** The ms for which a run that only waits stays up, as one had work outside its steps. */
  linger?: number;
  /** From the interceptor of the queue that added it. */
  carried?: Record<string, string>;
}

/**
 * One element of the batch in `sql/functions/add`, which knows the default of whatever is left out. Names and values
 * are in their stored form, and lists are PostgreSQL array literals.
 */
export interface Row extends Resources {
  name: string;
  payload: string | undefined;
  composition?: number;
  priority?: number;
  route?: string;
  locality?: string;
  details?: string;
  awaited?: true;
  hold?: boolean;
  crashes?: number;
  parent?: number;
  delay?: number;
  /** In ms since 1970. */
  runAt?: number;
  waitTimeout?: number;
  keep?: number;
  /** The `keep` of the queue that adds it. */
  usualKeep?: number;
  onFailure?: string;
  unique?: string;
  coalesce?: string;
  /** It has more than a payload for a job that it coalesces into. */
  changes?: true;
  reschedule?: true;
  maxDelay?: number;
  after?: string;
  /** Sorted by limit. */
  uses?: Use[];
  /** As `underLimits`. */
  under?: string;
}
