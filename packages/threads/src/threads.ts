import { availableParallelism } from "node:os";
import { checkInputs, checkLimit, checkOptions, checkString, invalid, timeLimit } from "@dispatchq/core";
import type { Executor, Inputs, TaskContext } from "@dispatchq/executor";
import { Mapping } from "./mapping.js";
import { checkRepeatable, checkSettings, moduleUrl, taskOptions } from "./options.js";
import { type Host, planOf } from "./plan.js";
import { Pool } from "./pool.js";
import { Register, refusal } from "./register.js";
import type {
  AnyModule,
  InputOf,
  OutputOf,
  RunArguments,
  ThreadMapOptions,
  ThreadsOptions,
  WorkName,
} from "./types.js";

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
      pool: new Pool(moduleUrl(module), settings, maxThreads),
      register: new Register(),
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
    const { executor, pool, register } = this.#host;
    checkString("the export's name", work);
    const terms = taskOptions(work, options);
    checkRepeatable(input, terms);
    if (register.closed) return Promise.reject(refusal(terms.name));

    const call = async (task: TaskContext): Promise<OutputOf<Module[Name]>> => {
      const { outputs, failure } = await pool.call(task, terms.timeout, work, [input]);
      if (failure !== undefined) throw failure.error;
      return outputs[0] as OutputOf<Module[Name]>;
    };
    const { signal, leave } = register.enter(terms.name, terms.signal);
    terms.signal = signal;
    terms.onEnd = leave;
    try {
      return (options.parent ?? executor).run(call, terms);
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
    checkString("the export's name", work);
    checkInputs(inputs);
    const plan = planOf(this.#host, work, options as ThreadMapOptions);
    return new Mapping(plan).results(inputs) as AsyncIterableIterator<OutputOf<Module[Name]>>;
  }

  /**
   * Refuses new tasks with `ERR_CLOSED`, lets the accepted ones finish, and ends the threads. After `timeout` ms it
   * rejects the rest with an `ERR_CLOSED` that names them, and resolves. The executor stays open.
   */
  close(options: { timeout?: number } = {}): Promise<void> {
    checkOptions("close options", options, ["timeout"]);
    const timeout = timeLimit("timeout", options.timeout);
    const { pool, register } = this.#host;
    return register.close(timeout).then((inTime) => {
      const ending = pool.end();
      // A thread inside a native call cannot stop until that returns, and the time limit comes first.
      return inTime ? ending : undefined;
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
