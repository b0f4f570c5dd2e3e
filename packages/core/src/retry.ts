import {
  checkDuration,
  checkFunction,
  checkInteger,
  checkNumber,
  checkOptions,
  MAX_DELAY,
} from "./checks.js";

export interface RetryOptions {
  /** How many times to run at most, counting the first. */
  attempts: number;
  /** The wait before the second attempt, in ms. Default 100. */
  delay?: number | undefined;
  /** What each further wait is multiplied by. Default 2; 1 keeps the wait constant. */
  factor?: number | undefined;
  /** Where the wait stops growing, in ms. Default: a minute, or 60 times `delay` if that is longer. */
  maxDelay?: number | undefined;
  /** Adds up to this share to each wait, at random, so that tasks which failed together part. Default 0.25. */
  jitter?: number | undefined;
  /** Whether to try again after this error. `attempt` counts from 1. Default: after any error. */
  when?: ((error: unknown, attempt: number) => boolean) | undefined;
}

/** How a wait grows with each failure. */
export type Backoff = Readonly<Required<Pick<RetryOptions, "delay" | "factor" | "maxDelay" | "jitter">>>;

/** Retry options, checked, with their defaults filled in. */
export type RetryPolicy = Backoff & Readonly<Pick<RetryOptions, "attempts" | "when">>;

/** Throw this to fail at once, whatever attempts are left. */
export class PermanentError extends Error {
  override name = "PermanentError";
}

/** Throw this to put off the next attempt, as an HTTP `Retry-After` asks. It uses an attempt like any error. */
export class RetryAfterError extends Error {
  override name = "RetryAfterError";
  /** The least wait before the next attempt, in ms. */
  readonly delay: number;

  /** A server chooses `delay`, so any finite number will do: one that it gave as a date may already be negative. */
  constructor(delay: number, options?: { cause?: unknown }) {
    checkNumber("RetryAfterError's delay", delay);
    const wait = Math.max(delay, 0);
    super(`try again in ${wait} ms`, options);
    this.delay = wait;
  }
}

/** A century, which every clock and timestamp can hold. */
const LONGEST_WAIT = 100 * 365 * 86_400_000;
const KNOWN = ["attempts", "delay", "factor", "maxDelay", "jitter", "when"];

export function retryPolicy(options: RetryOptions): RetryPolicy {
  checkOptions("retry", options, KNOWN);
  const { attempts, delay = 100, factor = 2, jitter = 0.25, when } = options;
  checkInteger("retry.attempts", attempts, 1);
  checkDuration("retry.delay", delay);
  checkNumber("retry.factor", factor, 1);
  checkNumber("retry.jitter", jitter, 0, 1);
  if (when !== undefined) checkFunction("retry.when", when);
  const { maxDelay = Math.min(Math.max(60_000, 60 * delay), MAX_DELAY) } = options;
  checkDuration("retry.maxDelay", maxDelay);
  return { attempts, delay, factor, maxDelay, jitter, when };
}

/** The wait in ms after `failures` failures in a row, counting from 1. */
export function backoff({ delay, factor, maxDelay, jitter }: Backoff, failures: number): number {
  // A long run of failures overflows the power, and 0 × Infinity is NaN.
  if (delay === 0) return 0;
  const wait = Math.min(delay * factor ** (failures - 1), maxDelay);
  return Math.min(wait * (1 + jitter * Math.random()), MAX_DELAY);
}

/**
 * The retry decision: the wait in ms before the attempt that follows `attempt`, or `undefined` to give up.
 * The wait may be longer than one timer can be set for.
 * It throws what `when` throws, and the caller then gives up with that error.
 */
export function retryDelay(
  policy: RetryPolicy | undefined,
  error: unknown,
  attempt: number,
): number | undefined {
  if (policy === undefined || attempt >= policy.attempts) return undefined;
  if (isA(error, PermanentError, "PermanentError")) return undefined;
  if (policy.when !== undefined) {
    const verdict: unknown = policy.when(error, attempt);
    if (verdict instanceof Promise) {
      throw new TypeError("retry.when must return true or false, not a promise", { cause: error });
    }
    if (!verdict) return undefined;
  }
  const wait = backoff(policy, attempt);
  const asked = isA(error, RetryAfterError, "RetryAfterError") ? error.delay : 0;
  return asked > wait ? Math.min(asked, LONGEST_WAIT) : wait;
}

/** An error that was copied from another thread has lost its class, but not its name. */
function isA<T>(error: unknown, type: new (...args: never[]) => T, name: string): error is T {
  return error instanceof type || (error as Error | undefined)?.name === name;
}
