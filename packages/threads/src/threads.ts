import { availableParallelism } from "node:os";
import {
  checkFunction,
  checkInputs,
  checkLimit,
  checkOptions,
  checkSignal,
  closeTimeout,
  invalid,
} from "@dispatchq/core";
import type { Executor, Inputs, TaskContext } from "@dispatchq/executor";
import { Call } from "./call.js";
import { Mapping } from "./mapping.js";
import { checkRepeatable, checkSettings, moduleUrl, taskOptions } from "./options.js";
import { type Host, planOf } from "./plan.js";
import { Pool } from "./pool.js";
import type {
  AnyModule,
  InputOf,
  OutputOf,
  RunArguments,
  ThreadMapOptions,
  ThreadsOptions,
  WorkName,
} from "./types.js";
import { refusal, Unfinished } from "./unfinished.js";

const OPTIONS = ["maxThreads", "resourceLimits", "workerData", "env", "execArgv"];

/**
 * Runs the exports of a module on worker threads, as tasks in an executor's compute lane.
 *
 * Threads start when they are first needed, and idle ones do not keep the process alive. A thread runs one task
 * at a time, so one that dies, hangs or is aborted costs no other task anything.
 */
export class Threads<Module = AnyModule> {
  readonly #host: Host;

  constructor(executor: Executor, module: URL | string, options: ThreadsOptions = {}) {
    if (typeof executor?.stats !== "function") throw invalid("executor", "an Executor", executor);
    checkOptions("Threads options", options, OPTIONS);
    const { maxThreads = Math.max(16, 4 * availableParallelism()), ...settings } = options;
    checkLimit("maxThreads", maxThreads, 1);
    checkSettings(settings);
    this.#host = {
      executor,
      pool: new Pool(moduleUrl(module), settings, () => maxThreads),
      unfinished: new Unfinished(),
    };
  }

  /** How many threads there are, busy or idle. */
  get size(): number {
    return this.#host.pool.size;
  }

  /**
   * Calls an export with one input, and resolves with its result. Both are copied, the input when the task starts,
   * unless they were marked by `transfer`. It costs one message each way: use `map` for many small inputs.
   */
  run<Name extends WorkName<Module>>(
    work: Name,
    ...[input, options = {}]: RunArguments<InputOf<Module[Name]>>
  ): Promise<OutputOf<Module[Name]>> {
    const { executor, pool, unfinished } = this.#host;
    const task = taskOptions(work, options);
    const { name, signal, timeout, onEnd } = task;
    if (signal !== undefined) checkSignal(signal);
    if (onEnd !== undefined) checkFunction("onEnd", onEnd);
    checkRepeatable(input, task);
    if (unfinished.closed) return Promise.reject(refusal(name));

    const { onProgress } = options;
    const callOptions = {
      name: work,
      timeout,
      onProgress: onProgress && ((value: unknown) => onProgress(value)),
    };
    const call = (context: TaskContext): Promise<OutputOf<Module[Name]>> =>
      new Promise((resolve, reject) => {
        const settle = ({ outputs, failure }: Call): void =>
          failure === undefined ? resolve(outputs[0] as OutputOf<Module[Name]>) : reject(failure.error);
        pool.start(new Call(callOptions, [input], context, settle));
      });
    const { signal: either, leave } = unfinished.enter(name, signal);
    task.signal = either;
    task.onEnd = () => {
      leave();
      onEnd?.();
    };
    try {
      return (options.parent ?? executor).run(call, task);
    } catch (error) {
      leave();
      throw error;
    }
  }

  /**
   * Calls an export with each input, and yields the results in input order. Quick inputs share a message, and slow
   * ones spread over the threads. It reads at most `concurrency + queueLimit` batches ahead of the consumer.
   * A failure is thrown in its turn. That, or leaving the loop, aborts the rest and closes the inputs.
   */
  map<Name extends WorkName<Module>>(
    work: Name,
    inputs: Inputs<InputOf<Module[Name]>>,
    options: ThreadMapOptions<InputOf<Module[Name]>> = {},
  ): AsyncIterableIterator<OutputOf<Module[Name]>> {
    checkInputs(inputs);
    const plan = planOf(this.#host, work, options as ThreadMapOptions);
    return new Mapping(plan).results(inputs) as AsyncIterableIterator<OutputOf<Module[Name]>>;
  }

  /**
   * Refuses new tasks with `ERR_CLOSED`, lets the accepted ones finish, and ends the threads. After `timeout` ms it
   * rejects the rest with an `ERR_CLOSED` that names them, and resolves. The executor stays open.
   */
  close(options: { timeout?: number } = {}): Promise<void> {
    const { pool, unfinished } = this.#host;
    return unfinished.close(closeTimeout(options)).then((inTime) => {
      const ending = pool.end();
      // A thread inside a native call cannot stop until that returns, and the time limit comes first.
      return inTime ? ending : undefined;
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
