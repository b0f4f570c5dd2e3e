import type { ResourceLimits, SHARE_ENV } from "node:worker_threads";
import type { ComposeRequest, MapOptions, TaskContext, TaskOptions } from "@dispatchq/executor";

/** What every thread is started with. Each is passed to Node's `Worker`. */
export interface WorkerSettings {
  /** A thread that passes one of these limits dies. */
  resourceLimits?: ResourceLimits | undefined;
  /** What the module finds in `workerData` of `node:worker_threads`. */
  workerData?: unknown;
  env?: NodeJS.ProcessEnv | typeof SHARE_ENV | undefined;
  execArgv?: string[] | undefined;
}

export interface ThreadsOptions extends WorkerSettings {
  /** So many threads start at once, and one that a task ends is replaced at once. Default 0. */
  minThreads?: number | undefined;
  /**
   * The most threads; further tasks wait for one. Default: `compute.concurrency`, up to four a core or 16 if that is
   * more. Where only the top-level `concurrency` is set, no more than the executor's default concurrency.
   */
  maxThreads?: number | undefined;
}

/** The type of a method, so that a caller may declare the type of the value that its export reports. */
type OnProgress<Rest extends unknown[]> = { call(value: unknown, ...rest: Rest): void }["call"];

interface Nesting {
  /** The `request` of a `compose`, or a `task`, to run under: as if by its own `run` or `map`. */
  parent?: ComposeRequest | TaskContext | undefined;
}

/** The options of an executor's task, always in the compute lane. `name` defaults to the export's. */
export interface ThreadOptions extends Omit<TaskOptions, "lane">, Nesting {
  /** Gets each value that the export passes to `progress`, in order, before the call settles. */
  onProgress?: OnProgress<[]> | undefined;
}

/**
 * The options of an executor's `map`, in which each batch is one task. With any key, path or `uses`, an option
 * that is a function of the input, or a `rate` on the lane, each input is a task of its own.
 */
export interface ThreadMapOptions<Input = unknown> extends Omit<MapOptions<Input>, "lane">, Nesting {
  /** Gets each value that the export passes to `progress`, with the index of the input that it was running. */
  onProgress?: OnProgress<[index: number]> | undefined;
  /** The most inputs in one message. Default 2,048. */
  maxBatch?: number | undefined;
}

/** Stands in for the module's type when none is given. */
export type AnyModule = Record<string, (input: unknown) => unknown>;

/** The names of the exports that are functions of at most one argument. */
export type WorkName<Module> = {
  [Name in keyof Module & string]: Module[Name] extends (input: never) => unknown ? Name : never;
}[keyof Module & string];

export type InputOf<Work> = Work extends (input: infer Input) => unknown ? Input : never;

export type OutputOf<Work> = Work extends (input: never) => infer Output ? Awaited<Output> : never;

/** The input may be left out when the function needs none. */
export type RunArguments<Input> = undefined extends Input
  ? [input?: Input, options?: ThreadOptions]
  : [input: Input, options?: ThreadOptions];
