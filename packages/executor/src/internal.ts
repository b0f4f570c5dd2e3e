// What `@dispatchq/threads` needs of an executor. It is not for apps, and may change in any release.
// Under Jest each entry point is a bundle of its own, so nothing here may hold state or a class.
export { type ComputeSettings, computeSettings } from "./compute-settings.js";
export { BATCHING, type Batching } from "./map/batching.js";
export type { Settled } from "./map/window.js";
