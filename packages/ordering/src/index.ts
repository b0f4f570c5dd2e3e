export { Conflicts, type Place } from "./conflicts.js";
export { type Claim, claimOf, type Hold, holdsOf, type OrderingOptions } from "./holds.js";
export { type Key, normalizeKey } from "./key.js";
export { ORDERING_LIMITS } from "./limits.js";
export { normalizePath } from "./path.js";
