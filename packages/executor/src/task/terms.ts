import {
  checkComposition,
  checkDuration,
  checkLane,
  checkOptions,
  checkSignal,
  checkString,
  type RetryPolicy,
  retryPolicy,
} from "@dispatchq/core";
import { type Claim, claimOf } from "@dispatchq/ordering";
import type { TaskOptions } from "../api/tasks.js";

/** The checked options of a task, beyond its lane and composition. */
export interface Terms {
  readonly name: string | undefined;
  readonly signal: AbortSignal | undefined;
  readonly timeout: number | undefined;
  readonly waitTimeout: number | undefined;
  readonly retry: RetryPolicy | undefined;
  readonly claim: Claim | undefined;
}

const CHILD_OPTIONS = ["lane", "name", "signal", "timeout", "waitTimeout", "retry", "key", "path"];
const TASK_OPTIONS = ["composition", ...CHILD_OPTIONS];

/** Checks every option. Returns `undefined` if none needs keeping, which is the fast path. */
export function termsOf(options: TaskOptions, isNested: boolean): Terms | undefined {
  checkOptions("task options", options, isNested ? CHILD_OPTIONS : TASK_OPTIONS);
  const { lane, composition, name, signal, timeout, waitTimeout, retry, key, path } = options;
  if (lane !== undefined) checkLane(lane);
  if (composition !== undefined) checkComposition(composition);
  const isPlain =
    name === undefined &&
    signal === undefined &&
    timeout === undefined &&
    waitTimeout === undefined &&
    retry === undefined &&
    key === undefined &&
    path === undefined;
  return isPlain ? undefined : readTerms(options);
}

/** Throws as `Executor.run` would for these options, without submitting anything. */
export function checkTaskOptions(options: TaskOptions): void {
  termsOf(options, false);
}

function readTerms({ name, signal, timeout, waitTimeout, retry, key, path }: TaskOptions): Terms {
  if (name !== undefined) checkString("name", name);
  if (signal !== undefined) checkSignal(signal);
  return {
    name,
    signal,
    timeout: timeLimit("timeout", timeout),
    waitTimeout: timeLimit("waitTimeout", waitTimeout),
    retry: retry === undefined ? undefined : retryPolicy(retry),
    claim: claimOf(key, path),
  };
}

/** `Infinity` is no limit. */
export function timeLimit(name: string, value: number | undefined): number | undefined {
  if (value === undefined || value === Infinity) return undefined;
  checkDuration(name, value);
  return value;
}

export const NO_TERMS: Terms = readTerms({});
