import { availableParallelism } from "node:os";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { SHARE_ENV } from "node:worker_threads";
import {
  checkFunction,
  checkInteger,
  checkLimit,
  checkOptions,
  checkSignal,
  checkString,
  describe,
  invalid,
} from "@dispatchq/core";
import { Executor, type TaskOptions } from "@dispatchq/executor";
import { canCopy } from "./copying.js";
import { transferListOf } from "./per-thread.js";
import type { ThreadMapOptions, ThreadOptions, ThreadsOptions } from "./types.js";

/** A guard for a lane with a great many slots, as each thread takes megabytes. */
export const MAX_BY_DEFAULT: number = Math.max(16, 4 * availableParallelism());

const SETTINGS = ["minThreads", "maxThreads", "resourceLimits", "workerData", "env", "execArgv"];
const RESOURCE_LIMITS = [
  "maxOldGenerationSizeMb",
  "maxYoungGenerationSizeMb",
  "codeRangeSizeMb",
  "stackSizeMb",
];

/** `Threads` relies on the insides of its executor, which another copy, of another version, need not share. */
export function checkExecutor(executor: unknown): void {
  if (executor instanceof Executor) return;
  if (typeof (executor as Partial<Executor> | undefined)?.compose !== "function") {
    throw invalid("executor", "an Executor", executor);
  }
  throw new TypeError(
    "there are two copies of @dispatchq/executor: the one that made this executor, and the one that @dispatchq/threads " +
      "imports. `npm ls @dispatchq/executor` shows them; install dispatchq and @dispatchq/threads at one version, from one source",
  );
}

/** A relative path is refused: it would depend on the folder that the process was started in. */
export function moduleUrl(module: unknown): string {
  if (module instanceof URL) {
    if (URL.canParse(module.href)) return module.href;
    // For a server, webpack turns `new URL("./work.js", import.meta.url)` into a look-alike with a browser's path.
    throw new TypeError(
      `module must be a file, and a bundler has made its URL ${describe(module.href)}; pass an absolute path, such as path.resolve("work.mjs")`,
    );
  }
  if (typeof module === "string" && isAbsolute(module)) return pathToFileURL(module).href;
  if (typeof module === "string" && URL.canParse(module)) return module;
  const accepts = 'an absolute path or a URL, such as new URL("./work.js", import.meta.url)';
  throw invalid("module", accepts, module, "string");
}

/** Checks the options that `Threads` itself reads. Returns those of the task, for the executor to check. */
export function taskOptions<Options extends ThreadOptions | ThreadMapOptions>(
  work: string,
  options: Options,
): Omit<Options, "parent" | "onProgress"> & Pick<TaskOptions, "lane"> {
  checkString("the export's name", work);
  checkOptions("thread options", options);
  const { parent, onProgress, ...rest } = options;
  if (parent !== undefined && typeof parent?.run !== "function") {
    throw invalid("parent", "the request of a compose, or a task", parent);
  }
  if (onProgress !== undefined) checkFunction("onProgress", onProgress);
  if (options.onEnd !== undefined) checkFunction("onEnd", options.onEnd);
  if (options.signal !== undefined) checkSignal(options.signal);
  if ("lane" in options) throw new TypeError('thread options has no option "lane"; it is always "compute"');
  return { lane: "compute", ...rest, name: options.name ?? work };
}

/** Whether an input is gone after the first attempt. Throws if the options ask for more attempts all the same. */
export function isSingleUse(input: unknown, { retry }: Pick<TaskOptions, "retry">): boolean {
  if (!transferListOf(input)?.length) return false;
  if (retry === undefined) return true;
  throw new TypeError("retry cannot be used with a transferred input, which is gone after the first attempt");
}

/** Threads start later, inside tasks, where a bad setting would be blamed on the task. */
export function checkSettings(options: ThreadsOptions): void {
  checkOptions("Threads options", options, SETTINGS);
  const { minThreads = 0, maxThreads, resourceLimits, workerData, env, execArgv } = options;
  if (maxThreads !== undefined) checkLimit("maxThreads", maxThreads, 1);
  checkInteger("minThreads", minThreads, 0);
  const most = maxThreads ?? MAX_BY_DEFAULT;
  if (minThreads > most) throw invalid("minThreads", `at most maxThreads, ${most}`, minThreads, "number");
  if (resourceLimits !== undefined) checkOptions("resourceLimits", resourceLimits, RESOURCE_LIMITS);
  if (!canCopy(workerData))
    throw invalid("workerData", "a value that can be copied between threads", workerData);
  if (env !== undefined && env !== SHARE_ENV) checkOptions("env", env);
  if (execArgv !== undefined && !Array.isArray(execArgv))
    throw invalid("execArgv", "an array of strings", execArgv);
}
