export { DispatchError, PermanentError, RetryAfterError } from "@dispatchq/core";
export type { TransactionClient } from "./database/client.js";
export type { Queryable } from "./database/database.js";
export type { Health } from "./inspect/health.js";
export type { KeyLimit, KeyLimitFilter, LimitUse } from "./inspect/limits.js";
export type { JobSummary } from "./inspect/line-names.js";
export type { Line } from "./inspect/lines.js";
export type { CommonError, Overview } from "./inspect/overview.js";
export type {
  FailedFilter,
  ListedJob,
  ListFilter,
  QueueStats,
  Throughput,
  Why,
  WorkerInfo,
} from "./inspect/types.js";
export { POSTGRES_LIMITS } from "./limits.js";
export type { OpenOptions } from "./open-options.js";
export { PostgresQueue } from "./queue.js";
export type { Schedule, ScheduleOptions } from "./schedules/schedules.js";
export type {
  AddOptions,
  AnyJobs,
  AsJson,
  Attempt,
  BatchHandler,
  CallOptions,
  CancelFilter,
  ChildOptions,
  ClientOption,
  FailedJob,
  Failure,
  FinishedJob,
  HandledPayloadOf,
  Handlers,
  Job,
  JobArguments,
  JobChanges,
  JobDetails,
  JobError,
  JobFilter,
  JobInterceptor,
  JobOptions,
  JobState,
  JobsOf,
  JobTypes,
  JobWithHistory,
  NewJob,
  PayloadOf,
  QueueEvents,
  ResultOf,
  RetryManyOptions,
  Schemas,
  Step,
  StepKind,
  UnfinishedJob,
  WaitForOptions,
  WaitOptions,
} from "./types.js";
export type { WorkOptions } from "./worker/options.js";
export type { StopOptions, Worker } from "./worker/worker.js";
