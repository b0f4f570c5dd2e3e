import { type BackendFactory, checkFunction } from "@dispatchq/core";
import type { Queue, QueueAddOptions } from "p-queue";
import { CompositionQueue } from "./composition-queue.js";
import type { AddOptions, Run } from "./task.js";

/**
 * The `queueClass` option that keeps a `PQueue`'s tasks in a backend. Tasks start by priority, then oldest
 * composition first, then in the order they were added.
 *
 * @example
 * const queue = new PQueue({ concurrency: 4, queueClass: queueClass(twoLevel) });
 * await queue.add(work, { priority: 1, composition: 7 });
 */
export function queueClass(backend: BackendFactory): new () => CompositionQueue {
  checkFunction("backend", backend);
  return class extends CompositionQueue {
    constructor() {
      super(backend);
    }
  };
}

/** No options at all unless the queue is ours, so that other queues still refuse `composition`. */
type OptionsFor<QueueType> = QueueType extends CompositionQueue ? AddOptions : never;
type TaskOptions = Pick<QueueAddOptions, "signal">;
type Task<Result> = ((options: TaskOptions) => PromiseLike<Result>) | ((options: TaskOptions) => Result);

// p-queue cannot infer its options from `queueClass`. These overloads spare callers two type arguments.
declare module "p-queue" {
  export default interface PQueue<
    QueueType extends Queue<Run, EnqueueOptionsType>,
    EnqueueOptionsType extends QueueAddOptions,
  > {
    add<Result>(task: Task<Result>, options: OptionsFor<QueueType>): Promise<Result>;
    addAll<Result>(tasks: readonly Task<Result>[], options: OptionsFor<QueueType>): Promise<Result[]>;
    sizeBy(options: OptionsFor<QueueType>): number;
  }
}
