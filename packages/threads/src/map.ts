import { checkInteger, describe } from "@dispatchq/core";
import type { Executor, Inputs, MapResults, TaskContext } from "@dispatchq/executor";
import { BATCHING, computeSettings } from "@dispatchq/executor/internal";
import type { Batch } from "./batch.js";
import { Batches } from "./batches.js";
import { Call } from "./call.js";
import { LARGE, notCopied, sizeOf, snapshotInput } from "./copying.js";
import { isSingleUse, taskOptions } from "./options.js";
import type { Pool } from "./pool.js";
import type { ThreadMapOptions } from "./types.js";
import { refusal, type Unfinished } from "./unfinished.js";

/** What the tasks of one `Threads` share. */
export interface Host {
  readonly executor: Executor;
  readonly pool: Pool;
  readonly unfinished: Unfinished;
}

/** The executor's `map`, with a batch for each task's input. */
export function mapInBatches(
  { executor, pool, unfinished }: Host,
  work: string,
  inputs: Inputs<unknown>,
  options: ThreadMapOptions,
): MapResults<unknown> {
  const { maxBatch = 2048, onEnd, ...given } = taskOptions(work, options);
  checkInteger("maxBatch", maxBatch, 1);
  const { parent, onProgress, timeout, retry, key, path, readKey, readPath, uses } = options;
  const name = typeof options.name === "string" ? options.name : work;
  const perInput = Object.entries(given).filter(([, option]) => typeof option === "function") as [
    string,
    (input: unknown, index: number) => unknown,
  ][];
  const mayBatch = perInput.length === 0 && (key ?? path ?? readKey ?? readPath ?? uses) === undefined;
  const mayRetry = (): boolean => (retry ?? computeSettings(executor).retry) !== undefined;

  const batches = new Batches({
    ordered: options.ordered ?? true,
    // A rate counts tasks.
    maxSize: () => (mayBatch && computeSettings(executor).rate === null ? maxBatch : 1),
    minAhead: 2 * Math.min(pool.limit, executor.stats().compute.concurrency),
    signal: unfinished.signal,
    // An array's large inputs are not copied while they wait, so it is enough to know that they are large.
    sizeOf: (input) => sizeOf(input, Array.isArray(inputs) ? LARGE : undefined),
    copy(input, bytes) {
      isSingleUse(input, options);
      // No code runs between an array's inputs, and one that travels alone shares its copy with no other.
      if (Array.isArray(inputs) && bytes >= LARGE) return input;
      try {
        return snapshotInput(input, mayRetry);
      } catch (error) {
        throw notCopied(`the input of ${describe(work)}`, error);
      }
    },
    onTask() {
      if (unfinished.closed) throw refusal(name);
      unfinished.count(name, 1);
    },
  });

  const run = (batch: Batch, task: TaskContext): Promise<void> =>
    new Promise((resolve, reject) => {
      // The executor's default `retry` cannot bring a transferred input back.
      if (task.attempt > 1 && isSingleUse(batch.inputs[0], {})) throw batch.error;
      const { index } = batch;
      const callOptions = {
        name: work,
        timeout: timeout ?? computeSettings(executor).timeout,
        onProgress: onProgress && ((value: unknown, offset: number) => onProgress(value, index + offset)),
      };
      batch.call = new Call(callOptions, batch.inputs, task, ({ failure }) => {
        batches.record(batch);
        if (failure === undefined) resolve();
        else reject(failure.error);
      });
      pool.start(batch.call);
    });

  const ofBatch = perInput.map(([option, of]) => [option, (batch: Batch) => of(batch.original, batch.index)]);
  return (parent ?? executor).map(inputs as Inputs<Batch>, run, {
    ...given,
    ...Object.fromEntries(ofBatch),
    [BATCHING]: batches,
    onEnd() {
      unfinished.count(name, -1);
      onEnd?.();
    },
  });
}
