import type { ComposeRequest, MapOptions, TaskContext, TaskOptions } from "@dispatchq/executor";
import type { WorkerSettings } from "./thread.js";

export interface ThreadsOptions extends WorkerSettings {
  /**
   * A guard for a compute lane with a great many slots, as each thread takes megabytes. Below it, there is a
   * thread for each running task. Default: four a core, and at least 16.
   */
  maxThreads?: number;
}

interface Nesting {
  /** The `request` of a `compose`, or a `task`, to run under: as if by its own `run` or `map`. */
  parent?: ComposeRequest | TaskContext;
}

/** The options of an executor's task, always in the compute lane. `name` defaults to the export's. */
export interface ThreadOptions extends Omit<TaskOptions, "lane" | "onEnd">, Nesting {}

/** The options of each batch, which is one task. With a `key` or `path`, each input is a task of its own. */
export interface ThreadMapOptions<Input = unknown>
  extends Omit<MapOptions<Input>, "lane" | "name" | "onEnd">,
    Nesting {
  name?: string;
  /** The most inputs in one message. Default 2,048. */
  maxBatch?: number;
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
