import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { SHARE_ENV } from "node:worker_threads";
import { checkFunction, checkOptions, checkString, invalid } from "@dispatchq/core";
import type { TaskOptions } from "@dispatchq/executor";
import { canCopy } from "./copying.js";
import { transferListOf } from "./per-thread.js";
import type { ThreadOptions, WorkerSettings } from "./types.js";

const RESOURCE_LIMITS = [
  "maxOldGenerationSizeMb",
  "maxYoungGenerationSizeMb",
  "codeRangeSizeMb",
  "stackSizeMb",
];

/** A relative path is refused: it would depend on the folder that the process was started in. */
export function moduleUrl(module: unknown): string {
  if (module instanceof URL) return module.href;
  if (typeof module === "string" && isAbsolute(module)) return pathToFileURL(module).href;
  if (typeof module === "string" && URL.canParse(module)) return module;
  const accepts = 'an absolute path or a URL, such as new URL("./work.js", import.meta.url)';
  throw invalid("module", accepts, module, "string");
}

/** Checks the options that `Threads` adds to a task's, and returns the others, for the executor to check. */
export function taskOptions<Options extends ThreadOptions>(
  work: string,
  options: Options,
): TaskOptions & { name: string } {
  checkString("the export's name", work);
  checkOptions("thread options", options);
  const { parent, onProgress, ...rest } = options;
  if (parent !== undefined && typeof parent?.run !== "function") {
    throw invalid("parent", "the request of a compose, or a task", parent);
  }
  if (onProgress !== undefined) checkFunction("onProgress", onProgress);
  if ("lane" in rest) throw new TypeError('thread options has no option "lane"; it is always "compute"');
  const task: TaskOptions = rest;
  task.lane = "compute";
  task.name ??= work;
  return task as TaskOptions & { name: string };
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
  if (env !== undefined && env !== SHARE_ENV) checkOptions("env", env);
  if (execArgv !== undefined && !Array.isArray(execArgv))
    throw invalid("execArgv", "an array of strings", execArgv);
}
