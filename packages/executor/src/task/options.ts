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

/** A task's options, checked. What is `undefined` is left to its request, its parent or its lane. */
export interface CheckedOptions {
  readonly lane: Lane;
  /** Whether the caller gave a `composition`. */
  readonly isNumbered: boolean;
  readonly name: string | undefined;
  readonly priority: number | undefined;
  readonly signal: AbortSignal | undefined;
  readonly timeout: number | undefined;
  readonly waitTimeout: number | undefined;
  readonly retry: RetryPolicy | undefined;
  readonly onEnd: (() => void) | undefined;
  readonly claim: Claim | undefined;
  readonly uses: readonly Use[] | undefined;
}

// Each option is looked up in these, so the commonest come first.
const CHILD_OPTIONS = [
  ...["name", "key", "uses", "lane", "timeout", "signal", "priority", "retry"],
  ...["path", "readKey", "readPath", "waitTimeout", "onEnd"],
];
const TASK_OPTIONS = ["composition", ...CHILD_OPTIONS];

/** Tasks that give nothing but a lane and a composition share these, which keeps a deep queue small. */
const [IO, COMPUTE] = LANES.map((lane) => [check({ lane }), check({ lane, composition: 0 })]);

/** Checks every option. A task that has an owner takes its composition, and may not give one. */
export function readOptions(options: TaskOptions | undefined, hasOwner: boolean): CheckedOptions {
  if (options === undefined) return IO[0];
  checkOptions("task options", options, hasOwner ? CHILD_OPTIONS : TASK_OPTIONS);
  const { lane = "io", composition } = options;
  if (lane !== "io") checkLane(lane);
  if (composition !== undefined) checkComposition(composition);
  for (const name in options) if (name !== "lane" && name !== "composition") return check(options);
  return (lane === "io" ? IO : COMPUTE)[composition === undefined ? 0 : 1];
}

/** Throws as `Executor.run` would for these options, without submitting anything. It knows of no named limit. */
export function checkTaskOptions(options: TaskOptions): void {
  readOptions(options, false);
}

function check(options: TaskOptions): CheckedOptions {
  const { lane = "io", name, priority, signal, timeout, waitTimeout, retry, onEnd, uses } = options;
  if (name !== undefined) checkString("name", name);
  if (priority !== undefined) checkNumber("priority", priority);
  if (signal !== undefined) checkSignal(signal);
  if (onEnd !== undefined) checkFunction("onEnd", onEnd);
  return {
    lane,
    isNumbered: options.composition !== undefined,
    name,
    priority,
    signal,
    timeout: timeout === undefined ? undefined : (timeLimit("timeout", timeout) ?? Infinity),
    waitTimeout: timeLimit("waitTimeout", waitTimeout),
    retry: retry === undefined ? undefined : retryPolicy(retry),
    onEnd,
    claim: claimOf(options.key, options.path, options.readKey, options.readPath),
    uses: uses === undefined ? undefined : readUses(uses),
  };
}
