import {
  checkComposition,
  checkFunction,
  checkLane,
  checkOptions,
  checkSignal,
  checkString,
  type RetryPolicy,
  retryPolicy,
  timeLimit,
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
  readonly onEnd: (() => void) | undefined;
  readonly claim: Claim | undefined;
  /** Whether there is nothing here but the claim. */
  readonly isBare: boolean;
}

const CHILD_OPTIONS = ["lane", "name", "signal", "timeout", "waitTimeout", "retry", "key", "path", "onEnd"];
const TASK_OPTIONS = ["composition", ...CHILD_OPTIONS];

export const NO_TERMS: Terms = readTerms({}, true);

/** Checks every option. Returns {@link NO_TERMS} itself if none needs keeping. */
export function termsOf(options: TaskOptions | undefined, isNested: boolean): Terms {
  if (options === undefined) return NO_TERMS;
  checkOptions("task options", options);
  for (const option in options) {
    // The search among all the names is worth skipping for the commonest.
    if (option === "lane" || option === "key" || (option === "composition" && !isNested)) continue;
    checkOptions("task options", options, isNested ? CHILD_OPTIONS : TASK_OPTIONS);
    break;
  }
  const { lane, composition, name, signal, timeout, waitTimeout, retry, onEnd, key, path } = options;
  if (lane !== undefined) checkLane(lane);
  if (composition !== undefined) checkComposition(composition);
  const isBare =
    name === undefined &&
    signal === undefined &&
    timeout === undefined &&
    waitTimeout === undefined &&
    retry === undefined &&
    onEnd === undefined;
  return isBare && key === undefined && path === undefined ? NO_TERMS : readTerms(options, isBare);
}

/** Throws as `Executor.run` would for these options, without submitting anything. */
export function checkTaskOptions(options: TaskOptions): void {
  termsOf(options, false);
}

function readTerms(options: TaskOptions, isBare: boolean): Terms {
  const { name, signal, timeout, waitTimeout, retry, onEnd, key, path } = options;
  if (name !== undefined) checkString("name", name);
  if (signal !== undefined) checkSignal(signal);
  if (onEnd !== undefined) checkFunction("onEnd", onEnd);
  return {
    name,
    signal,
    timeout: timeLimit("timeout", timeout),
    waitTimeout: timeLimit("waitTimeout", waitTimeout),
    retry: retry === undefined ? undefined : retryPolicy(retry),
    onEnd,
    claim: claimOf(key, path),
    isBare,
  };
}
