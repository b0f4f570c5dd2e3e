export { type OrderedMap, orderedMap } from "./ordered-map.js";
export type { Snapshot } from "./snapshot.js";
