/// <reference lib="esnext.disposable" preserve="true" />
import type { Lane, RetryOptions, Uses } from "@dispatchq/core";
import type { OrderingOptions, ReaderOptions } from "@dispatchq/ordering";

/** Options of a task inside a composition or a parent, which supplies the composition. Times are in ms. */
export interface ChildOptions<Limit extends string = string> extends OrderingOptions, ReaderOptions {
  /** Default `"io"`. */
  lane?: Lane | undefined;
  /** Shown in events, errors and `inspect()`. Default `task 1`, `task 2` and so on. */
  name?: string | undefined;
  /** Any finite number; higher goes first, and is shed last. Default: that of its parent or request, or else 0. */
  priority?: number | undefined;
  /** The named limits that each attempt counts against. It takes them all together with its slot. */
  uses?: Uses<Limit> | undefined;
  /** Rejects the task with `signal.reason`, and signals it if it is running. */
  signal?: AbortSignal | undefined;
  /** How long one attempt may run before it fails with `ERR_TIMEOUT`. `Infinity` overrides a default. */
  timeout?: number | undefined;
  /** How long the task may wait for its first start before it fails with `ERR_TIMEOUT`. `Infinity` overrides a default. */
  waitTimeout?: number | undefined;
  /** Runs the task again, after a back-off, when it throws or passes its `timeout`. */
  retry?: RetryOptions | undefined;
  /**
   * Called once, whatever the outcome, when the task has let go of its slot and keys. After a timeout or an
   * abort that is later than the rejection. Unlike `finally` on the promise, it handles no rejection.
   */
  onEnd?: (() => void) | undefined;
}

export interface TaskOptions<Limit extends string = string> extends ChildOptions<Limit> {
  /** Any safe integer; lower is older and goes first. Default: that of the current request, or else a new youngest. */
  composition?: number | undefined;
}

/** The options that `map` and `wrap` also take as a function, which gives each task its own value. */
export type PerInputOption = "name" | "priority" | "uses" | "key" | "path" | "readKey" | "readPath";

type PerInputOptions<Args extends unknown[], Limit extends string> = {
  [Name in PerInputOption]?: TaskOptions<Limit>[Name] | ((...args: Args) => TaskOptions<Limit>[Name]);
};

/** The options of every call of a wrapped function. */
export interface WrapOptions<Args extends unknown[] = unknown[], Limit extends string = string>
  extends Omit<ChildOptions, PerInputOption>,
    PerInputOptions<Args, Limit> {}

/** The options of every task of a `map`. Its `signal` also ends the iteration. */
export interface MapOptions<Input = unknown, Limit extends string = string>
  extends Omit<TaskOptions, PerInputOption>,
    PerInputOptions<[input: Input, index: number], Limit> {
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

export type TaskFunction<Result, Limit extends string = string> = (
  task: TaskContext<Limit>,
) => Result | PromiseLike<Result>;

export type MapFunction<Input, Result, Limit extends string = string> = (
  input: Input,
  task: TaskContext<Limit>,
  index: number,
) => Result | PromiseLike<Result>;

export type Inputs<Input> = Iterable<Input> | AsyncIterable<Input>;

/** A task that has room. The wrapper keeps `await submit()` from waiting for the result too. */
export interface Submitted<Result> {
  readonly result: Promise<Result>;
}

/** What a task and a `compose` body have in common: they start work that ends if they fail. */
interface Starter<Limit extends string> {
  readonly composition: number;
  readonly priority: number;
  /** Aborts when this work is aborted, times out or fails. Made on first use. */
  readonly signal: AbortSignal;
  run<Result>(fn: TaskFunction<Result, Limit>, options?: ChildOptions<Limit>): Promise<Result>;
  map<Input, Result>(
    inputs: Inputs<Input>,
    fn: MapFunction<Input, Result, Limit>,
    options?: Omit<MapOptions<Input, Limit>, "composition">,
  ): MapResults<Result>;
}

/**
 * What a task's function receives: one attempt at the task.
 *
 * `run` and `map` submit children, in the same composition and under this task's keys and paths.
 * The task keeps its slot and lends it to them, so awaiting a child cannot deadlock.
 */
export interface TaskContext<Limit extends string = string> extends Starter<Limit> {
  readonly name: string;
  /** Counts from 1. */
  readonly attempt: number;
  /** Calls back when `signal` would abort, or at once if it has, without the cost of making a signal. */
  onAbort(callback: (reason: unknown) => void): void;
  /** Gives this attempt `ms` from now before it times out, as a heartbeat would. `Infinity` stops the clock. */
  setTimeout(ms: number): void;
  /**
   * Corrects what this attempt counted against the rates of its `uses`, as of its start. Less is free for others at
   * once, and more delays later tasks.
   */
  used(amounts: Amounts<Limit>): void;
}

/** What a `compose` body receives. Its methods are the executor's, within this composition. */
export interface ComposeRequest<Limit extends string = string> extends Starter<Limit> {
  submit<Result>(fn: TaskFunction<Result, Limit>, options?: ChildOptions<Limit>): Promise<Submitted<Result>>;
}

/** By the name of a limit. Each is a finite number from 0. */
export type Amounts<Limit extends string = string> = { readonly [Name in Limit]?: number };

/** A permit's `timeout` counts from when it is granted, and only aborts its `signal`. */
export interface AcquireOptions<Limit extends string = string>
  extends Omit<TaskOptions<Limit>, "lane" | "retry" | "onEnd"> {}

/** Named limits, keys and paths, held until `release` or the end of a `using` block. It holds no slot. */
export interface Permit<Limit extends string = string> extends Disposable {
  /** Aborts with its `signal` or `timeout`, or when `close` gives up. It must be released all the same. */
  readonly signal: AbortSignal;
  /** Gives back what it holds, a microtask later. A second call does nothing. */
  release(): void;
  /** As {@link TaskContext.used}. */
  used(amounts: Amounts<Limit>): void;
}
