export type { Update, Versioned } from "./batch.js";
export { Conflicts, type Place } from "./conflicts.js";
export {
  type Claim,
  claimOf,
  type Hold,
  holdsOf,
  type OrderingOptions,
  type ReaderOptions,
} from "./holds.js";
export { type Key, normalizeKey } from "./key.js";
export { ORDERING_LIMITS } from "./limits.js";
export { normalizePath } from "./path.js";
export { Sequencer, type SequencerOptions } from "./sequencer.js";
export { type UpdateOptions, Updater, type UpdaterOptions } from "./updater.js";
