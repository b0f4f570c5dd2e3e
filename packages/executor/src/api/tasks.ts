import type { Lane, RetryOptions, Uses } from "@dispatchq/core";
import type { OrderingOptions, ReaderOptions } from "@dispatchq/ordering";

/** Options of a task inside a composition or a parent, which supplies the composition. Times are in ms. */
export interface ChildOptions extends OrderingOptions, ReaderOptions {
  /** Default `"io"`. */
  lane?: Lane | undefined;
  /** Shown in events, errors and `inspect()`. Default `task 1`, `task 2` and so on. */
  name?: string | undefined;
  /** Any finite number; higher goes first, and is shed last. Default: that of its parent or request, or else 0. */
  priority?: number | undefined;
  /** The named limits that each attempt counts against. It takes them all together with its slot. */
  uses?: Uses | undefined;
  /** Rejects the task with `signal.reason`, and signals it if it is running. */
  signal?: AbortSignal | undefined;
  /** How long one attempt may run before it fails with `ERR_TIMEOUT`. `Infinity` overrides a default. */
  timeout?: number | undefined;
  /** How long the task may wait for its first start before it fails with `ERR_TIMEOUT`. */
  waitTimeout?: number | undefined;
  /** Runs the task again, after a back-off, when it throws or passes its `timeout`. */
  retry?: RetryOptions | undefined;
  /**
   * Called once, whatever the outcome, when the task has let go of its slot and keys. After a timeout or an
   * abort that is later than the rejection. Unlike `finally` on the promise, it handles no rejection.
   */
  onEnd?: (() => void) | undefined;
}

export interface TaskOptions extends ChildOptions {
  /** Any safe integer; lower is older and goes first. Default: that of the current request, or else a new youngest. */
  composition?: number | undefined;
}

/** The options that `map` and `wrap` also take as a function, which gives each task its own value. */
export type PerInputOption = "name" | "priority" | "uses" | "key" | "path" | "readKey" | "readPath";

type PerInputOptions<Args extends unknown[]> = {
  [Name in PerInputOption]?: TaskOptions[Name] | ((...args: Args) => TaskOptions[Name]);
};

/** The options of every call of a wrapped function. */
export interface WrapOptions<Args extends unknown[] = unknown[]>
  extends Omit<ChildOptions, PerInputOption>,
    PerInputOptions<Args> {}

/** The options of every task of a `map`. Its `signal` also ends the iteration. */
export interface MapOptions<Input = unknown>
  extends Omit<TaskOptions, PerInputOption>,
    PerInputOptions<[input: Input, index: number]> {
  /** `false` yields results as they finish, in place of input order. */
  ordered?: boolean | undefined;
  /** How many of its tasks may run at once. Default: as many as the lane allows. */
  concurrency?: number | undefined;
}

/** The results of a `map`. Nothing runs until the first is asked for. */
export interface MapResults<Result> extends AsyncIterableIterator<Result> {
  /** Collects the results that have not been yielded. */
  toArray(): Promise<Result[]>;
}

export interface ComposeOptions {
  /** Rejects the composition and aborts its tasks. */
  signal?: AbortSignal | undefined;
  /** How long the whole request may take before it is aborted with `ERR_TIMEOUT`. */
  timeout?: number | undefined;
  /** How many of its tasks may run at once, in both lanes together. Default: no cap. */
  concurrency?: number | undefined;
  /** The number to run under, such as a tenant's. Default: that of the current request, or else a new youngest. */
  composition?: number | undefined;
  /** The priority of its tasks. Default: that of the current request, or else 0. */
  priority?: number | undefined;
}

export type TaskFunction<Result> = (task: TaskContext) => Result | PromiseLike<Result>;

export type MapFunction<Input, Result> = (
  input: Input,
  task: TaskContext,
  index: number,
) => Result | PromiseLike<Result>;

export type Inputs<Input> = Iterable<Input> | AsyncIterable<Input>;

/** A task that has room. The wrapper keeps `await submit()` from waiting for the result too. */
export interface Submitted<Result> {
  readonly result: Promise<Result>;
}

/** What a task and a `compose` body have in common: they start work that ends if they fail. */
interface Starter {
  readonly composition: number;
  readonly priority: number;
  /** Aborts when this work is aborted, times out or fails. Made on first use. */
  readonly signal: AbortSignal;
  run<Result>(fn: TaskFunction<Result>, options?: ChildOptions): Promise<Result>;
  map<Input, Result>(
    inputs: Inputs<Input>,
    fn: MapFunction<Input, Result>,
    options?: Omit<MapOptions<Input>, "composition">,
  ): MapResults<Result>;
}

/**
 * What a task's function receives: one attempt at the task.
 *
 * `run` and `map` submit children, in the same composition and under this task's keys and paths.
 * The task keeps its slot and lends it to them, so awaiting a child cannot deadlock.
 */
export interface TaskContext extends Starter {
  readonly name: string;
  /** Counts from 1. */
  readonly attempt: number;
  /** Calls back when `signal` would abort, or at once if it has, without the cost of making a signal. */
  onAbort(callback: (reason: unknown) => void): void;
  /** Gives this attempt `ms` from now before it times out, as a heartbeat would. `Infinity` stops the clock. */
  setTimeout(ms: number): void;
}

/** What a `compose` body receives. Its methods are the executor's, within this composition. */
export interface ComposeRequest extends Starter {
  submit<Result>(fn: TaskFunction<Result>, options?: ChildOptions): Promise<Submitted<Result>>;
}
