export type { Lookup } from "./lookup.js";
export { liveBytes } from "./memory.js";
export { type Random, seeded } from "./random.js";
export type { Figures } from "./results.js";
export { geometricMean, mean, median, percentile, sum } from "./statistics.js";
export {
  type Context,
  type Settings,
  type Subject,
  type Suite,
  type SuiteFactory,
  type Target,
  type Timing,
  type Trial,
  trial,
  type Workload,
} from "./suite.js";
