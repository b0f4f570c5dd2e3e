import { checkInputs, closeTimeout } from "@dispatchq/core";
import type { Executor, Inputs, MapResults, TaskContext } from "@dispatchq/executor";
import { computeSettings } from "@dispatchq/executor/internal";
import { Call } from "./call.js";
import { snapshotInput } from "./copying.js";
import { type Host, mapInBatches } from "./map.js";
import { checkExecutor, checkSettings, isSingleUse, moduleUrl, taskOptions } from "./options.js";
import { transferListOf } from "./per-thread.js";
import { Pool } from "./pool.js";
import type {
  AnyModule,
  InputOf,
  OutputOf,
  RunArguments,
  ThreadMapOptions,
  ThreadOptions,
  ThreadsOptions,
  WorkName,
} from "./types.js";
import { refusal, Unfinished } from "./unfinished.js";

/**
 * Runs the exports of a module on worker threads, as tasks in an executor's compute lane.
 *
 * Threads past `minThreads` start when they are first needed, and idle ones do not keep the process alive. A thread
 * runs one task at a time, so one that dies, hangs or is aborted costs no other task anything.
 */
export class Threads<Module = AnyModule> {
  readonly #host: Host;

  constructor(executor: Executor, module: URL | string, options: ThreadsOptions = {}) {
    checkExecutor(executor);
    checkSettings(options);
    this.#host = {
      executor,
      pool: new Pool(executor, moduleUrl(module), options),
      unfinished: new Unfinished(),
    };
  }

  /** How many threads there are, busy or idle. */
  get size(): number {
    return this.#host.pool.size;
  }

  /**
   * Resolves once `minThreads` threads have loaded the module, and keeps the process alive until then. Rejects with the
   * error that kept one from loading; a later call tries again.
   */
  ready(): Promise<void> {
    const { pool, unfinished } = this.#host;
    return unfinished.closed ? Promise.reject(refusal("ready")) : pool.ready();
  }

  /**
   * Calls an export with one input, and resolves with its result. Both are copied, the input within this call,
   * unless they were marked by `transfer`. It costs one message each way: use `map` for many inputs.
   */
  run<Name extends WorkName<Module>>(
    work: Name,
    ...[given, options = {}]: RunArguments<InputOf<Module[Name]>>
  ): Promise<OutputOf<Module[Name]>> {
    const { executor, pool, unfinished } = this.#host;
    const task = taskOptions(work, options);
    const { name = work, signal, timeout, onEnd, onProgress } = options;
    const input = this.#capture(given, options);
    if (isSingleUse(input, options)) task.retry = { attempts: 1 };
    if (unfinished.closed) return Promise.reject(refusal(name));

    const call = (context: TaskContext): Promise<OutputOf<Module[Name]>> =>
      new Promise((resolve, reject) => {
        const settle = ({ outputs, failure }: Call): void =>
          failure === undefined ? resolve(outputs[0] as OutputOf<Module[Name]>) : reject(failure.error);
        const callOptions = {
          name: work,
          timeout: timeout ?? computeSettings(executor).timeout,
          onProgress: onProgress && ((value: unknown) => onProgress(value)),
        };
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
   * Calls an export with each input, as an executor's `map` would. Quick inputs share a message, and slow ones spread
   * over the threads. Each input is copied as it is read, and the read-ahead is bounded in batches and in bytes.
   */
  map<Name extends WorkName<Module>>(
    work: Name,
    inputs: Inputs<InputOf<Module[Name]>>,
    options: ThreadMapOptions<InputOf<Module[Name]>> = {},
  ): MapResults<OutputOf<Module[Name]>> {
    checkInputs(inputs);
    return mapInBatches(this.#host, work, inputs, options as ThreadMapOptions) as MapResults<
      OutputOf<Module[Name]>
    >;
  }

  /**
   * Refuses new tasks with `ERR_CLOSED`, lets the accepted ones finish, and ends the threads. After `timeout` ms it
   * rejects the rest with an `ERR_CLOSED` that names them, and resolves. The executor stays open.
   */
  close(options: { timeout?: number | undefined } = {}): Promise<void> {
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

  /** An input that its caller may go on to change. One that is to be transferred has been given up already. */
  #capture(input: unknown, { retry }: ThreadOptions): unknown {
    if (transferListOf(input)?.length) return input;
    try {
      return snapshotInput(input, () => (retry ?? computeSettings(this.#host.executor).retry) !== undefined);
    } catch {
      // Sending it will fail too, and so fail its task, which listeners and counts then see.
      return input;
    }
  }
}
