export type { AddOptions, CompositionQueue } from "./composition-queue.js";
export { queueClass } from "./queue-class.js";
