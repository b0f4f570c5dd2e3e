import { checkDuration, checkInteger, checkOptions } from "./checks.js";

export interface RetryOptions {
  /** How many times to run at most, counting the first. */
  attempts: number;
  /** The wait before the second attempt, in ms. Default 100. */
  delay?: number;
  /** What each further wait is multiplied by. Default 2; 1 keeps the wait constant. */
  factor?: number;
  /** The longest wait, in ms. Default one minute, or `delay` if that is longer. */
  maxDelay?: number;
}

export type RetryPolicy = Readonly<Required<RetryOptions>>;

/** Checks retry options and fills in their defaults. */
export function retryPolicy(options: RetryOptions): RetryPolicy {
  checkOptions("retry", options, ["attempts", "delay", "factor", "maxDelay"]);
  const { attempts, delay = 100, factor = 2 } = options;
  checkInteger("retry.attempts", attempts, 1);
  checkDuration("retry.delay", delay);
  checkInteger("retry.factor", factor, 1);
  const { maxDelay = Math.max(delay, 60_000) } = options;
  checkDuration("retry.maxDelay", maxDelay);
  return { attempts, delay, factor, maxDelay };
}

/** The wait in ms after `failures` failed attempts, counting from 1. */
export function backoff(
  { delay, factor, maxDelay }: Omit<RetryPolicy, "attempts">,
  failures: number,
): number {
  // A long run of failures overflows the power, and 0 × Infinity is NaN.
  return delay === 0 ? 0 : Math.min(delay * factor ** (failures - 1), maxDelay);
}
