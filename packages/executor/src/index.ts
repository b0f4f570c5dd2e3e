export type {
  CoresFormula,
  ExecutorOptions,
  ExecutorSettings,
  LaneOptions,
  Order,
  Overflow,
  Rate,
} from "./api/limits.js";
export type {
  ExecutorEvents,
  ExecutorStats,
  LaneStats,
  Outcome,
  TaskErrorEvent,
  TaskEvent,
  TaskState,
  TaskSummary,
} from "./api/monitoring.js";
export type {
  ChildOptions,
  ComposeOptions,
  ComposeRequest,
  Inputs,
  MapFunction,
  MapOptions,
  Submitted,
  TaskContext,
  TaskFunction,
  TaskOptions,
} from "./api/tasks.js";
export { Executor } from "./executor.js";
export { checkTaskOptions } from "./task/terms.js";
export type { TimelineRow, TimelineSpan } from "./timeline/row.js";
export type { SvgOptions } from "./timeline/svg.js";
export { Timeline, type TimelineOptions } from "./timeline/timeline.js";
