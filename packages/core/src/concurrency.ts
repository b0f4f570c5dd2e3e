import { checkInteger, checkLimit, checkOptions, invalid } from "./checks.js";
import { RetryAfterError } from "./retry.js";

/** Bounds for a concurrency that follows the tasks' run times. It starts at 8, or the nearest bound. */
export interface AutoConcurrency {
  /** Default 2. */
  min?: number | undefined;
  /** Default 1,000. */
  max?: number | undefined;
}

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

const USUAL: Bounds = { min: 2, max: 1000 };

/** Checks a concurrency that is not a number, and fills in its defaults. */
export function readBounds(name: string, given: "auto" | AutoConcurrency): Bounds {
  if (typeof given !== "object" && given !== "auto")
    throw invalid(name, 'a number, "auto" or an object', given);
  const bounds = given === "auto" ? {} : given;
  checkOptions(name, bounds, ["min", "max"]);
  if (bounds.max !== undefined) checkLimit(`${name}.max`, bounds.max, 1);
  const { min = Math.min(USUAL.min, bounds.max ?? Infinity) } = bounds;
  checkInteger(`${name}.min`, min, 1);
  const { max = Math.max(USUAL.max, min) } = bounds;
  checkLimit(`${name}.max`, max, min);
  return { min, max };
}

/**
 * Whether a task's error says that its backend has too much to do. `TimeoutError` is the reason of
 * `AbortSignal.timeout`. An error from another thread has only its name.
 */
export function isOverload(error: unknown): boolean {
  const { code, name } = Object(error) as { code?: string; name?: string };
  return (
    error instanceof RetryAfterError ||
    code === "ERR_TIMEOUT" ||
    name === "RetryAfterError" ||
    name === "TimeoutError"
  );
}
