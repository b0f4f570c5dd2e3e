export type { AutoConcurrency, NamedLimit, Rate, UseOption, Uses } from "@dispatchq/core";
export { PermanentError, RetryAfterError } from "@dispatchq/core";
export type { Order } from "@dispatchq/dispatcher";
export type {
  ExecutorEvents,
  ExecutorStats,
  LaneStats,
  LimitStats,
  Outcome,
  TaskErrorEvent,
  TaskEvent,
  TaskInterceptor,
  TaskState,
  TaskSummary,
} from "./api/monitoring.js";
export type {
  CoresFormula,
  ExecutorOptions,
  ExecutorSettings,
  LaneOptions,
  Overflow,
} from "./api/settings.js";
export type {
  AcquireOptions,
  Amounts,
  ChildOptions,
  ComposeOptions,
  ComposeRequest,
  Inputs,
  MapFunction,
  MapOptions,
  MapResults,
  PerInputOption,
  Permit,
  Submitted,
  TaskContext,
  TaskFunction,
  TaskOptions,
  WrapOptions,
} from "./api/tasks.js";
export { Executor } from "./executor.js";
export { checkTaskOptions } from "./task/options.js";
export type { TimelineRow, TimelineSpan } from "./timeline/row.js";
export type { SvgOptions } from "./timeline/svg.js";
export { Timeline, type TimelineOptions } from "./timeline/timeline.js";
