import type { Lane, RetryOptions, Uses } from "@dispatchq/core";
import type { OrderingOptions } from "@dispatchq/ordering";
import type { TransactionClient } from "./database/client.js";

/** Describes a queue's jobs to the compiler: each name as a function from its payload to its result. */
export type JobTypes<Jobs> = { [Name in keyof Jobs]: (payload: never) => unknown };
// biome-ignore lint/suspicious/noExplicitAny: an untyped queue leaves payloads and results to its user.
export type AnyJobs = Record<string, (payload: any) => any>;
export type PayloadOf<Type> = Type extends (payload: infer Payload) => unknown ? Payload : never;
export type ResultOf<Type> = Type extends (payload: never) => infer Result ? Awaited<Result> : never;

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
  /** A job of this name and value that has not started takes the new payload instead. The value is the job's key. */
  coalesce?: string | number | undefined;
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
}

export interface ClientOption {
  /** Adds inside this transaction. A pool is refused. */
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

/** Matches the jobs that fit every field that is given. */
export interface JobFilter<Name extends string = string> {
  name?: Name;
  composition?: number;
  key?: string | number;
  /** Jobs with this path, or one under it. */
  path?: string;
  /** Jobs whose latest error has this text in its message. */
  error?: string;
}

/** The options of `retryMany`. A job is late if it freed its keys or paths as it failed. */
export interface RetryManyOptions {
  /** Retry late jobs too, at the back of their lines. */
  force?: boolean | undefined;
  /** Leave late jobs failed, and retry the rest. */
  skipLate?: boolean | undefined;
  /** Called after each batch, with how many of the jobs have been dealt with. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Which jobs to cancel: those that match every field that is given. */
export interface CancelFilter<Name extends string = string> {
  id?: number;
  composition?: number;
  key?: string | number;
  name?: Name;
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
  /** From 1. A run whose lease was lost does not count. */
  readonly attempt: number;
  /** Higher than that of any earlier claim in this queue. Stores can refuse a write with a lower one than they have seen. */
  readonly token: number;
  /** Aborts when the job times out, is cancelled, loses its lease or outlasts a stop. What it does then is not recorded. */
  readonly signal: AbortSignal;
  /**
   * As `queue.call`, for a handler that needs another job's result. That job has this one's composition, and may run
   * in this one's slot. If this job or a caller of it has a key or a path, it may have none: `ERR_DEADLOCK`.
   */
  call<Name extends keyof Jobs & string>(
    name: Name,
    ...rest: JobArguments<Jobs[Name], Omit<CallOptions, "composition" | "unique" | "coalesce">>
  ): Promise<AsJson<ResultOf<Jobs[Name]>>>;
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
    | ((payload: AsJson<PayloadOf<Jobs[Name]>>, job: Job<Jobs>) => Eventually<ResultOf<Jobs[Name]>>)
    | BatchHandler<AsJson<PayloadOf<Jobs[Name]>>, ResultOf<Jobs[Name]>, Jobs>;
};

/** Lets a tracer follow jobs from the code that adds them to their handlers. */
export interface JobInterceptor {
  /** Called in the adding code's async context, for each job. What it returns is stored with the job. */
  carry(name: string): Record<string, string> | undefined;
  /**
   * Called around each call of a handler, for one job or a batch. `run` settles as the attempt does, be it by a
   * timeout or by a result that cannot be stored. A batch's results hold an error for each job that failed.
   * `waited` is the ms since the job was added or fell due.
   */
  attempt<T>(
    jobs: readonly { job: Job; carried: Record<string, string> | undefined; waited: number }[],
    run: () => Promise<T>,
  ): Promise<T>;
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

/** A job that is waiting, running or failed. */
export interface UnfinishedJob extends OrderingOptions {
  id: number;
  name: string;
  state: "queued" | "blocked" | "delayed" | "running" | "failed";
  payload: unknown;
  composition: number;
  priority: number;
  /** When it is due, while it is delayed. */
  runAt?: Date;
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
  /** Whether it has its place in line for its keys and paths. A failed job that does blocks the jobs behind it. */
  holding: boolean;
  /** Of the latest attempt that threw. */
  error?: JobError;
  addedAt: Date;
  failedAt?: Date;
}

/** A job that is kept until it is retried or discarded. */
export interface FailedJob extends UnfinishedJob {
  state: "failed";
  error: JobError;
  failedAt: Date;
}

/** What is left of a succeeded or discarded job, until the retention has passed. */
export interface FinishedJob {
  id: number;
  name: string;
  state: "succeeded" | "discarded";
  /** Kept only for a `call`. */
  result?: unknown;
  error?: JobError;
}

export type JobState = (UnfinishedJob | FinishedJob)["state"];

/** Only `failed` is heard from every process. The others are about this queue object's own workers. */
export interface QueueEvents {
  /** A job's success is on record. */
  complete: { job: Job };
  /** An attempt threw, and the next is due in `delay` ms. */
  retry: { job: Job; error: unknown; delay: number };
  /** A job used up its attempts, or crashed too often. */
  failed: FailedJob;
  /** A started job's lease was lost, so it will run again. */
  lost: { job: Job };
  /** Work in the background could not reach the database, and will try again. */
  error: Error;
}
