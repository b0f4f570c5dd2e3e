import { checkInteger, checkOptions } from "@dispatchq/core";
import { checkTaskOptions, type Executor, type TaskContext } from "@dispatchq/executor";
import { Call } from "./call.js";
import type { Plan } from "./mapping.js";
import { checkRepeatable, taskOptions } from "./options.js";
import type { Pool } from "./pool.js";
import type { ThreadMapOptions } from "./types.js";
import { refusal, type Unfinished } from "./unfinished.js";

/** What the tasks of one `Threads` share. */
export interface Host {
  readonly executor: Executor;
  readonly pool: Pool;
  readonly unfinished: Unfinished;
}

/** Bounds the read-ahead where the lane's limits are high, or `Infinity`. */
const MAX_AHEAD = 256;

/** Checks the options of a `map`, and says how its batches become tasks. */
export function planOf({ executor, pool, unfinished }: Host, work: string, options: ThreadMapOptions): Plan {
  checkOptions("map options", options);
  const { maxBatch = 2048, key, path, ...shared } = options;
  checkInteger("maxBatch", maxBatch, 1);
  const fixed = {
    key: typeof key === "function" ? undefined : key,
    path: typeof path === "function" ? undefined : path,
  };
  const terms = taskOptions(work, { ...shared, ...fixed } as never);
  checkTaskOptions(terms);
  const isOrdered = key !== undefined || path !== undefined;
  const { concurrency, queueLimit } = executor.stats().compute;
  const maxAhead = Math.min(concurrency + queueLimit, MAX_AHEAD);
  let index = 0;

  const run: Plan["run"] = async (batch, record, ending) => {
    if (unfinished.closed) throw refusal(terms.name);
    const [first] = batch.inputs;
    checkRepeatable(first, terms);
    const own = { ...terms };
    if (typeof key === "function") own.key = key(first, index);
    if (typeof path === "function") own.path = path(first, index);
    index++;

    const call = async (_: unknown, task: TaskContext): Promise<void> => {
      const progress = await new Promise<Call>((resolve) =>
        pool.start(
          new Call(
            { name: work, timeout: terms.timeout, onProgress: undefined },
            batch.inputs,
            task,
            resolve,
          ),
        ),
      );
      record(progress);
      if (progress.failure !== undefined) throw progress.failure.error;
    };
    const { signal, leave } = unfinished.enter(terms.name, ending);
    try {
      // As a task of the executor's own `map`, the batch waits for room and is never shed.
      for await (const _ of (options.parent ?? executor).map([batch], call, { ...own, signal }));
    } finally {
      leave();
    }
  };

  // A short backlog keeps every thread busy, and lets each batch be sized by recent replies. Blocked tasks need more.
  const maxSent = isOrdered ? maxAhead : Math.min(2 * concurrency, maxAhead);
  return { work, maxBatch: isOrdered ? 1 : maxBatch, maxSent, maxAhead, signal: terms.signal, run };
}
