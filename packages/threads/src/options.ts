import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { checkOptions, invalid } from "@dispatchq/core";
import { checkTaskOptions, type TaskOptions } from "@dispatchq/executor";
import { canCopy } from "./copying.js";
import type { WorkerSettings } from "./thread.js";
import { transferListOf } from "./transfer.js";
import type { ThreadOptions } from "./types.js";

export const RUN_OPTIONS = [
  "composition",
  "parent",
  "name",
  "signal",
  "timeout",
  "waitTimeout",
  "retry",
  "key",
  "path",
];
const RESOURCE_LIMITS = [
  "maxOldGenerationSizeMb",
  "maxYoungGenerationSizeMb",
  "codeRangeSizeMb",
  "stackSizeMb",
];

type Terms = TaskOptions & { name: string };

/** A relative path is refused: it would depend on the folder that the process was started in. */
export function moduleUrl(module: unknown): string {
  if (module instanceof URL) return module.href;
  if (typeof module === "string" && isAbsolute(module)) return pathToFileURL(module).href;
  if (typeof module === "string" && URL.canParse(module)) return module;
  const accepts = 'an absolute path or a URL, such as new URL("./work.js", import.meta.url)';
  throw invalid("module", accepts, module, "string");
}

/** Checks a task's options, and returns them as an executor takes them. */
export function taskOptions(work: string, options: ThreadOptions): Terms {
  checkOptions("thread options", options, RUN_OPTIONS);
  const { parent, composition, name = work, signal, timeout, waitTimeout, retry, key, path } = options;
  if (parent !== undefined && typeof parent?.run !== "function") {
    throw invalid("parent", "the request of a compose, or a task", parent);
  }
  if (parent !== undefined && composition !== undefined) {
    throw invalid("composition", "left out when there is a parent, which supplies it", composition);
  }
  // A literal, because objects made by spreading would slow every task down by microseconds.
  const checked: Terms = {
    lane: "compute",
    name,
    signal,
    timeout,
    waitTimeout,
    retry,
    key,
    path,
    onEnd: undefined,
  };
  if (composition !== undefined) checked.composition = composition;
  checkTaskOptions(checked);
  return checked;
}

export function checkRepeatable(input: unknown, { retry }: TaskOptions): void {
  if (retry !== undefined && transferListOf(input)?.length) {
    throw new TypeError(
      "retry cannot be used with a transferred input, which is gone after the first attempt",
    );
  }
}

/** Threads start later, inside tasks, where a bad setting would be blamed on the task. */
export function checkSettings({ resourceLimits, workerData, env, execArgv }: WorkerSettings): void {
  if (resourceLimits !== undefined) checkOptions("resourceLimits", resourceLimits, RESOURCE_LIMITS);
  if (!canCopy(workerData))
    throw invalid("workerData", "a value that can be copied between threads", workerData);
  if (env !== undefined) checkOptions("env", env);
  if (execArgv !== undefined && !Array.isArray(execArgv))
    throw invalid("execArgv", "an array of strings", execArgv);
}
