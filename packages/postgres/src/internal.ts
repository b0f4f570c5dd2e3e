// The command's wording, and its readers of typed text, for `@dispatchq/dashboard` alone. It may change in any release.
export { parsePayload } from "./cli/payload.js";
export * as readers from "./cli/readers.js";
export { type Reader, UsageError } from "./cli/readers.js";
export { STATES } from "./inspect/stats.js";
export * as words from "./inspect/words/index.js";
export type { Problem } from "./inspect/words/problems.js";
