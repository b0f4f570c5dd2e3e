export { progress } from "./progress.js";
export { Threads } from "./threads.js";
export { transfer } from "./transfer.js";
export type { ThreadMapOptions, ThreadOptions, ThreadsOptions } from "./types.js";
