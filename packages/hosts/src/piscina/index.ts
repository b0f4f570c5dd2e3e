export { type PoolOptions, queueOptions, type WithComposition } from "./queue-options.js";
export type { TaskOptions } from "./task-queue.js";
