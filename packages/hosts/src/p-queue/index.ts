export type { CompositionQueue } from "./composition-queue.js";
export { queueClass } from "./queue-class.js";
export type { AddOptions } from "./task.js";
