import type { Lane, RetryOptions, Uses } from "@dispatchq/core";
import type { OrderingOptions } from "@dispatchq/ordering";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { TransactionClient } from "./database/client.js";
import type { Queryable } from "./database/database.js";

/** Describes a queue's jobs to the compiler: each name as a function from its payload to its result. */
export type JobTypes<Jobs> = { [Name in keyof Jobs]: (payload: never) => unknown };
// biome-ignore lint/suspicious/noExplicitAny: an untyped queue leaves payloads and results to its user.
export type AnyJobs = Record<string, (payload: any) => any>;
export type PayloadOf<Type> = Type extends (payload: infer Payload) => unknown ? Payload : never;
export type ResultOf<Type> = Type extends (payload: never) => infer Result ? Awaited<Result> : never;

/** A validator for the payloads of each name that is to have one. */
export type Schemas<Jobs = AnyJobs> = { readonly [Name in keyof Jobs]?: StandardSchemaV1 };

/** The jobs that these validators describe: each is added with its input, and its handler gets its output. */
export type JobsOf<Given extends Record<string, StandardSchemaV1>> = {
  [Name in keyof Given]: ((
    payload: StandardSchemaV1.InferInput<Given[Name]>,
  ) => ResultOf<AnyJobs[string]>) & {
    readonly "~handled": StandardSchemaV1.InferOutput<Given[Name]>;
  };
};

/** The payload that a job's handler gets. */
export type HandledPayloadOf<Type> = Type extends { "~handled": infer Output }
  ? Output
  : AsJson<PayloadOf<Type>>;

/** What a value is once it has been through JSON: a `Date`, or anything else with `toJSON`, is what that returns. */
export type AsJson<Value> = unknown extends Value
  ? Value
  : Value extends string | number | boolean | null | undefined
    ? Value
    : Value extends { toJSON(): infer Json }
      ? Json
      : Value extends readonly (infer Item)[]
        ? Item[] extends Value
          ? AsJson<Item>[]
          : { [Index in keyof Value]: AsJson<Value[Index]> }
        : Value extends object
          ? { [Key in keyof Value]: AsJson<Value[Key]> }
          : Value;

/** A payload and options. The payload may be left out only if its type allows `undefined`. */
export type JobArguments<Type, Options> =
  undefined extends PayloadOf<Type>
    ? [payload?: PayloadOf<Type>, options?: Options]
    : [payload: PayloadOf<Type>, options?: Options];

/** A job's age, what it conflicts with, where it may run, and what happens when it fails. */
export interface JobOptions extends OrderingOptions {
  /** From `newComposition()`; lower is older. Default: a new youngest one. */
  composition?: number | undefined;
  /** Any finite number; the highest goes first, but never ahead of an earlier job on its keys or paths. Default 0. */
  priority?: number | undefined;
  /** Run no sooner than so many ms from now, by the database's clock. It joins the line for its keys only then. */
  delay?: number | undefined;
  /** As `delay`, for a time. */
  runAt?: Date | undefined;
  /** While a job of this name and value is on record and not discarded, add nothing and return that job's id. */
  unique?: string | number | undefined;
  /**
   * A job of this name and value that has not started takes this add's payload and the options that it gives instead,
   * but keeps its time. The value is the job's key.
   */
  coalesce?: string | number | undefined;
  /** With `coalesce`: that job takes this add's time too, but no later than `maxDelay` ms after its first add. */
  reschedule?: boolean | { maxDelay?: number | undefined } | undefined;
  /** If it has not started so many ms after it was due, it fails with `ERR_TIMEOUT`, and is not retried. */
  waitTimeout?: number | undefined;
  /** The ids of jobs that must succeed first. If one is cancelled or discarded, so is this job. */
  after?: readonly number[] | undefined;
  /** The limits from `setLimit` that it needs room in. */
  uses?: Uses | undefined;
  /** Default `"io"`. */
  lane?: Lane | undefined;
  /** The engines that can run it. Default: any. */
  engines?: readonly string[] | undefined;
  /** Workers that `prefer` this locality take it first. */
  locality?: string | undefined;
  /** Default: the worker's, or one attempt. `when` belongs to the worker. */
  retry?: Omit<RetryOptions, "when"> | undefined;
  /** Keep the keys and paths of a failed job until it is retried or discarded. Default `false`. */
  holdOnFailure?: boolean | undefined;
  /** How often it may be found to have taken down its process before it fails. Default 3. */
  maxCrashes?: number | undefined;
  /** The longest that each attempt may take, in ms. Then `job.signal` aborts, and the attempt fails. Default: the worker's. */
  timeout?: number | undefined;
  /** The name of a job to add, with a {@link Failure} as its payload, in the transaction in which this one fails for good. */
  onFailure?: string | undefined;
  /** For how many ms to keep the whole job once it has finished. Default: the queue's, or else 0. */
  keep?: number | undefined;
}

/** The payload of an `onFailure` job. `get(id)` gives the rest of the job that failed. */
export interface Failure {
  id: number;
  name: string;
  error: JobError;
}

export interface ClientOption {
  /** Acts inside this transaction. A pool is refused. */
  client?: TransactionClient | undefined;
}

/** The options of `add`. */
export interface AddOptions extends JobOptions, ClientOption {}

/** Both only end the wait. The job stays queued. */
export interface WaitOptions {
  signal?: AbortSignal | undefined;
  /** In ms. */
  timeout?: number | undefined;
}

/** The options of `call`. */
export interface CallOptions extends Omit<JobOptions, "timeout">, WaitOptions {}

/** The options of `job.call`. */
export interface ChildOptions
  extends Omit<CallOptions, "composition" | "unique" | "coalesce" | "reschedule"> {
  /** Makes the call a step of this name. It then takes no `signal`. */
  step?: string | undefined;
}

export interface WaitForOptions {
  /** The name of the step, so that a loop can wait for one event again. Default: the event's. */
  step?: string | undefined;
  /** After so many ms it rejects with `ERR_TIMEOUT`, and a later event stays for the next wait. Default: never. */
  timeout?: number | undefined;
}

/** Matches the jobs that fit every field that is given. */
export interface JobFilter<Name extends string = string, State extends JobState = UnfinishedJob["state"]> {
  id?: number;
  /** Default: every state but `"succeeded"` and `"discarded"`. */
  state?: State;
  name?: Name;
  composition?: number;
  key?: string | number;
  unique?: string | number;
  coalesce?: string | number;
  /** Jobs that use each of these keys of limits, in any amount. */
  uses?: Uses;
  /** Jobs with this path, or one under it. */
  path?: string;
  /** Jobs whose latest error has this text in its message. */
  error?: string;
}

/** The options of `retryMany`. A job is late if it freed its keys or paths as it failed, or added its `onFailure` job. */
export interface RetryManyOptions {
  /** Retry late jobs too, at the back of their lines. */
  force?: boolean | undefined;
  /** Leave late jobs failed, and retry the rest. */
  skipLate?: boolean | undefined;
  /** Called after each batch, with how many of the jobs have been dealt with. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Which jobs to cancel. It must have a field. */
export type CancelFilter<Name extends string = string> = JobFilter<Name>;

/** What `update` changes. The first two apply to jobs that are not running, and the others to jobs that wait for a time. */
export interface JobChanges<Payload = unknown> extends Pick<JobOptions, "priority" | "delay" | "runAt"> {
  payload?: Payload;
}

/** One job of an `addMany`. */
export type NewJob<Jobs = AnyJobs> = {
  [Name in keyof Jobs & string]: JobOptions & { name: Name } & (undefined extends PayloadOf<Jobs[Name]>
      ? { payload?: PayloadOf<Jobs[Name]> }
      : { payload: PayloadOf<Jobs[Name]> });
}[keyof Jobs & string];

/** One run of a job, as its handler sees it. */
export interface Job<Jobs = AnyJobs> extends Readonly<OrderingOptions> {
  readonly id: number;
  readonly name: string;
  readonly composition: number;
  /** When it was due: its `runAt`, the end of its `delay`, its schedule's tick, or else when it was added. */
  readonly runAt: Date;
  /** From 1. A run whose lease was lost does not count. */
  readonly attempt: number;
  /** Higher than that of any earlier claim in this queue. Stores can refuse a write with a lower one than they have seen. */
  readonly token: number;
  /** Aborts when the job times out, is cancelled or suspended, loses its lease or outlasts a stop. What it does then is not recorded. */
  readonly signal: AbortSignal;
  /**
   * As `queue.call`, for a handler that needs another job's result. That job has this one's composition, and may run
   * in this one's slot. If this job or a caller of it has a key or a path, it may have none: `ERR_DEADLOCK`.
   * With `step`, the job is added once, and this one may be suspended while it waits.
   */
  call<Name extends keyof Jobs & string>(
    name: Name,
    ...rest: JobArguments<Jobs[Name], ChildOptions>
  ): Promise<AsJson<ResultOf<Jobs[Name]>>>;
  /**
   * Runs `body` unless an earlier run of this job has, and settles as it first did, once that is on record. The result is JSON.
   * An error keeps its name, message, code and plain fields, but not a class of your own.
   */
  step<Result>(name: string, body: () => Result): Promise<AsJson<Awaited<Result>>>;
  /** As `step`, and commits the writes of `body` together with its record, so that they happen exactly once. */
  transaction<Result>(name: string, body: (client: Queryable) => Result): Promise<AsJson<Awaited<Result>>>;
  /** Resolves so many ms after it was first called. Meanwhile the job is suspended, and then runs again from the top. */
  sleep(name: string, ms: number): Promise<void>;
  /** Resolves with the payload of the oldest such event that `queue.send` has given this job. It suspends as `sleep` does. */
  waitFor<Payload = ResultOf<AnyJobs[string]>>(
    event: string,
    options?: WaitForOptions,
  ): Promise<AsJson<Payload>>;
  /** Stores any JSON as the job's `progress`, for `get` and `list`. It does not wait, and frequent calls share a write. */
  progress(value: unknown): void;
}

/** Handles up to `batch` jobs of one name in one slot. */
export interface BatchHandler<Payload, Result, Jobs = AnyJobs> {
  batch: number;
  /** Returns a result for each job, or nothing. An `Error` in a job's place fails that job, and a throw fails all. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement must fit.
  handle(payloads: Payload[], jobs: Job<Jobs>[]): Eventually<readonly (Result | Error)[] | void>;
}

type Eventually<Value> = Value | Promise<Value>;

export type Handlers<Jobs = AnyJobs> = {
  readonly [Name in keyof Jobs]?:
    | ((payload: HandledPayloadOf<Jobs[Name]>, job: Job<Jobs>) => Eventually<ResultOf<Jobs[Name]>>)
    | BatchHandler<HandledPayloadOf<Jobs[Name]>, ResultOf<Jobs[Name]>, Jobs>;
};

/** Lets a tracer follow jobs from the code that adds them to their handlers. */
export interface JobInterceptor {
  /** Called in the adding code's async context, for each job. What it returns is stored with the job. */
  carry(name: string): Record<string, string> | undefined;
  /**
   * Called around each call of a handler, for one job or a batch. `run` settles as the attempt does, be it by a
   * timeout, by `ERR_SUSPENDED` or by a result that cannot be stored. A batch's results hold an error for each job that failed.
   * `waited` is the ms since the job was added or fell due.
   */
  attempt<T>(
    jobs: readonly { job: Job; carried: Record<string, string> | undefined; waited: number }[],
    run: () => Promise<T>,
  ): Promise<T>;
  /** Called around the function of each `job.step` and `job.transaction` that runs. It must settle as `run` does. */
  step?<T>(job: Job, name: string, run: () => Promise<T>): Promise<T>;
}

/** What is kept of a thrown value. */
export interface JobError {
  name: string;
  message: string;
  code?: string;
  stack?: string;
  cause?: JobError;
  /** Of an `AggregateError`. */
  errors?: JobError[];
  /** Its other fields that are strings, numbers or booleans, such as `status`. */
  [field: string]: unknown;
}

/** What a job was added with, and what it has done since. */
export interface JobDetails
  extends OrderingOptions,
    Pick<JobOptions, "retry" | "timeout" | "waitTimeout" | "onFailure" | "keep"> {
  payload: unknown;
  composition: number;
  priority: number;
  unique?: string;
  coalesce?: string;
  uses?: Record<string, { key: string; amount: number }>;
  /** The latest value that it gave to `job.progress`. */
  progress?: unknown;
  lane: Lane;
  engines?: string[];
  locality?: string;
  /** How many attempts have thrown. */
  attempts: number;
  crashes: number;
  addedAt: Date;
}

/** A job that is waiting, running or failed. */
export interface UnfinishedJob extends JobDetails {
  id: number;
  name: string;
  state: "queued" | "blocked" | "delayed" | "running" | "failed";
  /** When it is due, while it is delayed. A suspended job is delayed too, and has none if only an event or a job can wake it. */
  runAt?: Date;
  /** Whether it has its place in line for its keys and paths. A failed job that does blocks the jobs behind it. */
  holding: boolean;
  /** Of the latest attempt that threw. */
  error?: JobError;
  failedAt?: Date;
}

/** A job that is kept until it is retried or discarded. */
export interface FailedJob extends UnfinishedJob {
  state: "failed";
  error: JobError;
  failedAt: Date;
}

/** A succeeded or discarded job. It has its details and `finishedAt` only until its `keep` has passed. */
export interface FinishedJob extends Partial<JobDetails> {
  id: number;
  name: string;
  state: "succeeded" | "discarded";
  finishedAt?: Date;
  /** Of a `call`, or of a job with a `keep`. */
  result?: unknown;
  error?: JobError;
}

/** One run of a job. It has no `endedAt` while it is under way, and no `error` if it succeeded. */
export interface Attempt {
  startedAt: Date;
  endedAt?: Date;
  /** Its id, as in `workers()`. */
  worker: string;
  error?: JobError;
}

/** A `job.transaction` counts as a step. The others are waits. */
export type StepKind = "step" | "sleep" | "event" | "call";

/** A step that has ended, or a wait that has begun. */
export interface Step {
  name: string;
  kind: StepKind;
  state: "waiting" | "succeeded" | "failed";
  startedAt: Date;
  endedAt?: Date;
  /** While it waits: the end of a sleep, or its timeout. */
  until?: Date;
  /** The event that it waits for, or the id of the job that it has called. */
  event?: string;
  job?: number;
  result?: unknown;
  error?: JobError;
}

/** What `get` gives: a job with its last 20 attempts and its steps, oldest first. A finished job may lack either. */
export type JobWithHistory =
  | (UnfinishedJob & { history: Attempt[]; steps: Step[]; result?: undefined; finishedAt?: undefined })
  | (FinishedJob & { history?: Attempt[]; steps?: Step[]; runAt?: undefined; failedAt?: undefined });

export type JobState = (UnfinishedJob | FinishedJob)["state"];

/** Only `failed` is heard from every process. The others are about this queue object's own workers. */
export interface QueueEvents {
  /** A job's success is on record. */
  complete: { job: Job };
  /** An attempt threw, and the next is due in `delay` ms. */
  retry: { job: Job; error: unknown; delay: number };
  /** A job used up its attempts, crashed too often, or waited past its `waitTimeout`. */
  failed: FailedJob;
  /** A started job's lease was lost, so it will run again. */
  lost: { job: Job };
  /** Work in the background could not reach the database, and will try again. */
  error: Error;
}
