import {
  checkComposition,
  checkFunction,
  checkLane,
  checkNumber,
  checkOptions,
  checkSignal,
  checkString,
  LANES,
  type Lane,
  type RetryPolicy,
  readUses,
  retryPolicy,
  timeLimit,
  type Use,
} from "@dispatchq/core";
import { type Claim, claimOf } from "@dispatchq/ordering";
import type { TaskOptions } from "../api/tasks.js";

/** A task's options, checked. A task keeps its terms and its name, and uses up the rest as it is submitted. */
export interface CheckedOptions {
  readonly composition: number | undefined;
  readonly name: string | undefined;
  readonly claim: Claim | undefined;
  readonly terms: Terms;
}

/** The permits of `acquire` have a lane of their own, which users never see. */
export type LaneName = Lane | "permits";

/** The options that many tasks can have in common. What is `undefined` is left to a request, a parent or a lane. */
export interface Terms {
  readonly lane: LaneName;
  /** Whether the caller gave a `composition`. */
  readonly isNumbered: boolean;
  /** Whether it names a key or a path. */
  readonly hasClaim: boolean;
  readonly priority: number | undefined;
  readonly signal: AbortSignal | undefined;
  readonly timeout: number | undefined;
  readonly waitTimeout: number | undefined;
  readonly retry: RetryPolicy | undefined;
  readonly onEnd: (() => void) | undefined;
  readonly uses: readonly Use[] | undefined;
}

// Each option is looked up in these, so the commonest come first.
const CHILD_OPTIONS = [
  ...["uses", "timeout", "signal", "priority", "name", "key", "lane", "retry"],
  ...["path", "readKey", "readPath", "waitTimeout", "onEnd"],
];
const TASK_OPTIONS = [...CHILD_OPTIONS, "composition"];

/** Tasks that give only a name, a key, a lane or a composition share their terms, which keeps a deep queue small. */
const [IO, COMPUTE] = LANES.map((lane) =>
  [false, true].map((isNumbered) => [false, true].map((hasClaim) => termsOf({ lane }, isNumbered, hasClaim))),
);
const NO_OPTIONS: CheckedOptions = {
  composition: undefined,
  name: undefined,
  claim: undefined,
  terms: IO[0][0],
};

/** Checks every option. A task that has an owner takes its composition, and may not give one. */
export function readOptions(options: TaskOptions | undefined, hasOwner: boolean): CheckedOptions {
  return options === undefined ? NO_OPTIONS : readGiven(options, hasOwner);
}

function readGiven(options: TaskOptions, hasOwner: boolean): CheckedOptions {
  checkOptions("task options", options);
  const isShared = canShareTerms(options, hasOwner);
  if (!isShared) checkOptions("task options", options, hasOwner ? CHILD_OPTIONS : TASK_OPTIONS);
  const { lane = "io", composition, name, key } = options;
  if (lane !== "io") checkLane(lane);
  if (composition !== undefined) checkComposition(composition);
  if (name !== undefined) checkString("name", name);
  const claim =
    isShared && key === undefined ? undefined : claimOf(key, options.path, options.readKey, options.readPath);
  const isNumbered = composition !== undefined;
  const hasClaim = claim !== undefined;
  const terms = isShared
    ? (lane === "io" ? IO : COMPUTE)[isNumbered ? 1 : 0][hasClaim ? 1 : 0]
    : termsOf(options, isNumbered, hasClaim);
  return { composition, name, claim, terms };
}

/** Throws as `Executor.run` would for these options, without submitting anything. It knows of no named limit. */
export function checkTaskOptions(options: TaskOptions): void {
  readOptions(options, false);
}

function canShareTerms(options: TaskOptions, hasOwner: boolean): boolean {
  for (const name in options) {
    if (name !== "name" && name !== "key" && name !== "lane" && (name !== "composition" || hasOwner))
      return false;
  }
  return true;
}

function termsOf(options: TaskOptions, isNumbered: boolean, hasClaim: boolean): Terms {
  const { lane = "io", priority, signal, timeout, waitTimeout, retry, onEnd, uses } = options;
  if (priority !== undefined) checkNumber("priority", priority);
  if (signal !== undefined) checkSignal(signal);
  if (onEnd !== undefined) checkFunction("onEnd", onEnd);
  return {
    lane,
    isNumbered,
    hasClaim,
    priority,
    signal,
    timeout: timeout === undefined ? undefined : (timeLimit("timeout", timeout) ?? Infinity),
    waitTimeout: waitTimeout === undefined ? undefined : (timeLimit("waitTimeout", waitTimeout) ?? Infinity),
    retry: retry === undefined ? undefined : retryPolicy(retry),
    onEnd,
    uses: uses === undefined ? undefined : readUses(uses),
  };
}
