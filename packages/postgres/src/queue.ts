import {
  checkFunction,
  checkObject,
  checkOptions,
  closeTimeout,
  closeWithin,
  DispatchError,
  Emitter,
  InterceptorSlot,
  type Listener,
  type NamedLimit,
} from "@dispatchq/core";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { clientOf } from "./database/client.js";
import type { Queryable } from "./database/database.js";
import { databaseFailure } from "./database/failure.js";
import { checkSchema, migrate } from "./database/migrate.js";
import { Notices } from "./database/notices.js";
import { type Opened, Store } from "./database/store.js";
import { Upkeep } from "./database/upkeep.js";
import { type Health, healthOf } from "./inspect/health.js";
import {
  type KeyLimit,
  type KeyLimitFilter,
  type LimitUse,
  listKeyLimits,
  listLimits,
} from "./inspect/limits.js";
import { countJobs, listFailed, listJobs } from "./inspect/list.js";
import { type Overview, overviewOf } from "./inspect/overview.js";
import { statsOf } from "./inspect/stats.js";
import { throughputOf } from "./inspect/throughput.js";
import type {
  FailedFilter,
  ListedJob,
  ListFilter,
  QueueStats,
  Throughput,
  Why,
  WorkerInfo,
} from "./inspect/types.js";
import { whyWaiting } from "./inspect/why.js";
import { listWorkers } from "./inspect/workers.js";
import { Adder } from "./jobs/adder.js";
import { readCall } from "./jobs/call-options.js";
import { Calls } from "./jobs/calls.js";
import { cancelJobs, discardJob } from "./jobs/cancel.js";
import { checkSpan } from "./jobs/conditions.js";
import { encodeJob, encodeJobs, JOB_OPTIONS, type Origin, type Parent } from "./jobs/encode.js";
import { FailureFeed } from "./jobs/failure-feed.js";
import { getJob } from "./jobs/get.js";
import { retryJob, retryMany } from "./jobs/retry.js";
import { backOff, pause, resume, setLimit } from "./jobs/sharing.js";
import { updateJobs } from "./jobs/update.js";
import type { Validators } from "./jobs/validators.js";
import { type OpenOptions, type OpenSettings, openSettings } from "./open-options.js";
import {
  listSchedules,
  removeSchedule,
  type Schedule,
  type ScheduleOptions,
  setSchedule,
} from "./schedules/schedules.js";
import { Ticker } from "./schedules/ticker.js";
import { sendEvent } from "./steps/send.js";
import type {
  AddOptions,
  AnyJobs,
  AsJson,
  CallOptions,
  CancelFilter,
  ClientOption,
  FailedJob,
  Handlers,
  JobArguments,
  JobChanges,
  JobFilter,
  JobInterceptor,
  JobState,
  JobsOf,
  JobTypes,
  JobWithHistory,
  NewJob,
  PayloadOf,
  QueueEvents,
  ResultOf,
  RetryManyOptions,
  UnfinishedJob,
} from "./types.js";
import { type WorkOptions, workSettings } from "./worker/options.js";
import { noteCall } from "./worker/self-calls.js";
import type { StopOptions, Worker } from "./worker/worker.js";
import { Workers } from "./worker/workers.js";

const ADD_OPTIONS = [...JOB_OPTIONS, "client"];
/** With no `error` listener, an outage is a process warning at most this often, in ms. */
const WARNING_INTERVAL = 60_000;

/**
 * A durable queue in PostgreSQL, shared by any number of processes. The oldest composition goes first, jobs that
 * share a key or a path run one at a time in order, and every job runs at least once.
 *
 * Adding, claiming and ending a job each cost O(log n) for the job and for each of its keys and path segments,
 * however many jobs are blocked, backing off or meant for other workers.
 */
export class PostgresQueue<Jobs extends JobTypes<Jobs> = AnyJobs> {
  private readonly store: Store;
  private readonly validators: Validators;
  private readonly notices: Notices;
  private readonly upkeep: Upkeep;
  private readonly ticker: Ticker;
  private readonly adder: Adder;
  private readonly calls: Calls;
  private readonly failures: FailureFeed;
  private readonly events = new Emitter<QueueEvents>(["complete", "retry", "failed", "lost", "error"]);
  private readonly ownWorkers: Workers;
  /** The operations under way, which `close` waits for. */
  private readonly pending = new Set<Promise<unknown>>();
  private readonly tracing = new InterceptorSlot<JobInterceptor>("the queue");
  private warnedAt = -Infinity;
  private closing: Promise<void> | undefined;
  /** Set once the workers have stopped. Until then their handlers may go on using the queue. */
  private closed = false;

  private constructor(store: Store, channel: string, { validators, poll }: OpenSettings) {
    this.store = store;
    this.validators = validators;
    this.notices = new Notices(store, channel, poll, this.report);
    this.upkeep = new Upkeep(store, this.report);
    this.ticker = new Ticker(store, this.notices, poll, this.report);
    this.adder = new Adder(store);
    this.calls = new Calls(store, this.notices, this.report);
    this.failures = new FailureFeed(store, (job) => this.events.emit("failed", job), this.report);
    const { notices, upkeep, ticker, events, report, tracing, addAndWait: call } = this;
    this.ownWorkers = new Workers({
      store,
      notices,
      upkeep,
      ticker,
      validators,
      events,
      report,
      tracing,
      call,
    });
    this.notices.on("failed", ({ id, by }) => {
      if (!by.startsWith(this.ownWorkers.id) && this.events.has("failed")) this.failures.add(id);
    });
  }

  /** Connects, and creates or migrates the schema. Any number of processes may do so at once. */
  static open<Given extends Record<string, StandardSchemaV1>>(
    options: OpenOptions & { schemas: Given },
  ): Promise<PostgresQueue<JobsOf<Given>>>;
  static open<Jobs extends JobTypes<Jobs> = AnyJobs>(
    options: OpenOptions<NoInfer<Jobs>>,
  ): Promise<PostgresQueue<Jobs>>;
  static async open(options: OpenOptions): Promise<unknown> {
    const settings = openSettings(options);
    let store: Store | undefined;
    try {
      store = new Store(await settings.connect(), settings.schema, settings.keeping);
      await (settings.migrate ? migrate : checkSchema)(store.database, settings.schema);
      const alone = store.database.isFirstToOpen(settings.schema) || undefined;
      const given = { retention: options.retention, keep: options.keep };
      const { channel } = await store.run<Opened>("open_queue", { alone, given });
      return new PostgresQueue(store, channel, settings);
    } catch (cause) {
      await store?.database.close();
      throw databaseFailure("open the queue", cause);
    }
  }

  /** A new youngest composition. The database numbers it, so ages compare across machines. */
  newComposition(): Promise<number> {
    return this.use(() => this.store.run("new_composition"));
  }

  /** Stores a job and returns its id. Adds that are made at the same time share one statement and one commit. */
  add<Name extends keyof Jobs & string>(
    name: Name,
    ...[payload, options = {}]: JobArguments<Jobs[Name], AddOptions>
  ): Promise<number> {
    return this.change(async () => {
      checkOptions("options", options, ADD_OPTIONS);
      const client = clientOf(options.client);
      const row = encodeJob(name, payload, options, this.origin);
      return this.validators.guard([row], async () =>
        client === undefined ? this.adder.add(row) : (await this.adder.addAll([row], client))[0],
      );
    }, options);
  }

  /** Stores all of these jobs, in order, or none, and returns their ids. One statement. */
  addMany(jobs: readonly NewJob<Jobs>[], options: ClientOption = {}): Promise<number[]> {
    return this.change(async () => {
      checkOptions("options", options, ["client"]);
      const client = clientOf(options.client);
      const rows = encodeJobs(jobs as readonly NewJob[], this.origin);
      return rows.length === 0
        ? []
        : this.validators.guard(rows, () => this.adder.addAll(rows, client, "jobs"), "jobs");
    }, options);
  }

  /** Adds a job and waits for its result, whichever process runs it. Rejects with `ERR_JOB_FAILED` if it fails. */
  call<Name extends keyof Jobs & string>(
    name: Name,
    ...[payload, options = {}]: JobArguments<Jobs[Name], CallOptions>
  ): Promise<AsJson<ResultOf<Jobs[Name]>>> {
    return this.addAndWait(name, payload, options) as Promise<never>;
  }

  /** Runs `body` in a transaction, for `add`'s `client` and statements of your own. It rolls back if `body` throws. */
  transaction<T>(body: (client: Queryable) => Promise<T>): Promise<T> {
    return this.change(() => {
      checkFunction("body", body);
      return this.store.database.transaction(async (client) => {
        const result = await body(client);
        // If the body caught a statement's error, a commit would roll back and not say so. This throws.
        await client.query("select 1");
        return result;
      });
    });
  }

  /** Starts a worker for the names in `handlers`. It keeps the process alive until it is stopped. */
  work(handlers: Handlers<Jobs>, options: WorkOptions = {}): Worker {
    const settings = workSettings(handlers, options, this.validators);
    if (this.closing !== undefined) throw closedError();
    const worker = this.ownWorkers.start(settings);
    this.ticker.start();
    return worker;
  }

  /**
   * Adds a job at each tick of a cron expression, once however many processes run. The same id changes the schedule in
   * place. Every queue that has called this or `work` runs all the schedules until it is closed.
   */
  schedule(id: string, options: ScheduleOptions<Jobs>): Promise<void> {
    return this.use(() =>
      setSchedule(this.store, this.validators, id, options as ScheduleOptions).then(() =>
        this.ticker.start(),
      ),
    );
  }

  /** Removes a schedule, and tells whether there was one. The jobs that it has added stay. */
  unschedule(id: string): Promise<boolean> {
    return this.use(() => removeSchedule(this.store, id));
  }

  /** Every schedule, in order of id. */
  schedules(): Promise<Schedule[]> {
    return this.use(() => listSchedules(this.store));
  }

  /** Counts the jobs in each state, with the ages of the oldest: in all, or for each name. O(jobs). */
  stats(options?: { name?: keyof Jobs & string }): Promise<QueueStats>;
  stats(options: { name?: keyof Jobs & string; groupBy: "name" }): Promise<Record<string, QueueStats>>;
  stats(options = {}): Promise<QueueStats | Record<string, QueueStats>> {
    return this.use(() => statsOf(this.store, options));
  }

  /** All that `dispatchq status` shows, with the `top` longest lines and commonest errors, by default 5. O(jobs). */
  overview(options: { top?: number } = {}): Promise<Overview> {
    return this.use(() => overviewOf(this.store, options));
  }

  /** The part of the overview that is cheap to read: the queue's time, what is paused, and what is overdue. O(log n). */
  health(): Promise<Health> {
    return this.use(() => healthOf(this.store));
  }

  /** Every named limit, in order of name, with how much of it is in use. O(keys in use). */
  limits(): Promise<LimitUse[]> {
    return this.use(() => listLimits(this.store));
  }

  /** The keys that have settings of their own, in order of limit and key. O(keys in use). */
  keyLimits(filter: KeyLimitFilter = {}): Promise<KeyLimit[]> {
    return this.use(() => listKeyLimits(this.store, filter));
  }

  /** The workers of every process, oldest first. One that died without stopping is listed for an hour. */
  workers(): Promise<WorkerInfo[]> {
    return this.use(() => listWorkers(this.store));
  }

  /** How many jobs ended, for each name and minute of the last day that had any, in order of time. */
  throughput(options: { since?: Date | undefined } = {}): Promise<Throughput[]> {
    return this.use(() => throughputOf(this.store, options));
  }

  /** One job with its attempts, or `undefined` if there is none or it is no longer on record. */
  get(id: number): Promise<JobWithHistory | undefined> {
    return this.use(() => getJob(this.store, id));
  }

  /** The jobs that match, in id order, 100 at a time. Paging through them all with `after` is O(jobs). */
  list<State extends JobState = UnfinishedJob["state"]>(
    filter: ListFilter<keyof Jobs & string, State> = {},
  ): Promise<ListedJob<State>[]> {
    return this.use(() => listJobs(this.store, filter) as Promise<ListedJob<State>[]>);
  }

  /** How many unfinished and failed jobs match. Without an `id`, `unique` or `coalesce`, O(jobs). */
  count(filter: JobFilter<keyof Jobs & string> = {}): Promise<number> {
    return this.use(() => countJobs(this.store, filter));
  }

  /** As `list`, for failed jobs. */
  failed(filter: FailedFilter<keyof Jobs & string> = {}): Promise<FailedJob[]> {
    return this.use(() => listFailed(this.store, filter));
  }

  /** What holds a job back, and the jobs at the head of that line. `undefined` if the job is not on record. */
  why(id: number): Promise<Why | undefined> {
    return this.use(() => whyWaiting(this.store, id));
  }

  /**
   * Gives a failed job a fresh set of attempts. Returns `false` if there is no such failed job. If it freed its keys
   * or paths, or added its `onFailure` job, later jobs may have run, so this rejects with `ERR_LATE` unless `force` is set.
   */
  retry(id: number, options: { force?: boolean | undefined } = {}): Promise<boolean> {
    return this.change(() => retryJob(this.store, id, options));
  }

  /**
   * Retries the failed jobs that match, and returns how many. If `retry` would need `force` for any of them, this changes
   * nothing and rejects with `ERR_LATE`, unless `force` or `skipLate` is set. O(failed jobs).
   */
  retryMany(filter: JobFilter<keyof Jobs & string> = {}, options: RetryManyOptions = {}): Promise<number> {
    return this.change(() => retryMany(this.store, filter, options));
  }

  /** Drops a failed or waiting job and frees its keys and paths. Returns `false` if it is running or finished. */
  discard(id: number): Promise<boolean> {
    return this.change(() => discardJob(this.store, id));
  }

  /**
   * Discards the unfinished and failed jobs that match, and returns how many. A running one has its signal aborted,
   * in whatever process, and never runs again. With a `client`, that happens when its transaction commits.
   * Without an `id`, `unique` or `coalesce`, O(jobs).
   */
  cancel(filter: CancelFilter<keyof Jobs & string>, options: ClientOption = {}): Promise<number> {
    return this.change(() => cancelJobs(this.store, filter, options), options);
  }

  /** Changes the jobs that match and are not running, and returns how many. It finds them as `cancel` does. */
  update<Name extends keyof Jobs & string>(
    filter: JobFilter<Name>,
    changes: JobChanges<PayloadOf<Jobs[Name]>>,
  ): Promise<number> {
    return this.change(() => updateJobs(this.store, this.validators, filter, changes));
  }

  /**
   * Gives an event to each unfinished or failed job that matches, for its `job.waitFor`, and returns how many. It finds them as
   * `cancel` does, and keeps nothing for a job that does not exist yet.
   */
  send(
    filter: JobFilter<keyof Jobs & string>,
    event: string,
    payload?: unknown,
    options: ClientOption = {},
  ): Promise<number> {
    return this.change(() => sendEvent(this.store, filter, event, payload, options), options);
  }

  /**
   * Sets a limit for all workers together, for jobs to name in `uses`, and leaves its keys' own settings alone. With a
   * `key`, the fields that it is given stand in for the limit's on that key. `null` removes either. Waiting jobs follow.
   */
  setLimit(name: string, limit: NamedLimit | null, options: { key?: string | number } = {}): Promise<void> {
    return this.change(() => setLimit(this.store, name, limit, options));
  }

  /** No job starts on this key of a limit for `ms`. It never shortens an earlier back-off, but `null` ends one. */
  backOff(limit: string, key: string | number | undefined, ms: number | null): Promise<void> {
    return this.change(() => backOff(this.store, this.notices, limit, key, ms));
  }

  /** No worker starts jobs of this name until `resume`. Running ones end as usual, and adds go on. */
  pause(name: keyof Jobs & string): Promise<void> {
    return this.use(() => pause(this.store, this.notices, name));
  }

  resume(name: keyof Jobs & string): Promise<void> {
    return this.change(() => resume(this.store, name));
  }

  /** Moves an embedded queue's clock on, for good. What then falls due is for `worker.drain()` to run. A server refuses it. */
  advance(ms: number): Promise<void> {
    return this.change(async () => {
      checkSpan("ms", ms);
      if (this.store.database.tendsItself)
        throw new TypeError(
          "advance needs an embedded queue, from { memory } or { directory }; a server keeps its own time",
        );
      await this.store.run("advance", { ms });
      await this.upkeep.removeExpired();
    });
  }

  /** Puts a tracer around this queue's adds and attempts, one at a time. The result takes it away. */
  intercept(interceptor: JobInterceptor): () => void {
    checkObject("interceptor", interceptor);
    checkFunction("interceptor.carry", interceptor.carry);
    checkFunction("interceptor.attempt", interceptor.attempt);
    return this.tracing.fill(interceptor);
  }

  on<Name extends keyof QueueEvents>(name: Name, listener: Listener<QueueEvents[Name]>): this {
    this.events.on(name, listener);
    if (name === "failed") this.notices.start();
    return this;
  }

  off<Name extends keyof QueueEvents>(name: Name, listener: Listener<QueueEvents[Name]>): this {
    this.events.off(name, listener);
    return this;
  }

  /** Stops its workers as `Worker.stop` does, rejects waiting calls with `ERR_CLOSED`, and disconnects. */
  async close(options: StopOptions = {}): Promise<void> {
    const timeout = closeTimeout(options);
    this.closing ??= this.disconnect();
    await closeWithin(this.closing, timeout, (waited) => {
      this.ownWorkers.hurry(waited);
      this.store.database.hurry();
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  private get origin(): Origin {
    return { interceptor: this.tracing.interceptor, keep: this.store.keeping.keep };
  }

  private async disconnect(): Promise<void> {
    await this.ownWorkers.close(this.calls.ids);
    this.closed = true;
    await Promise.allSettled(this.pending);
    await Promise.all([
      this.notices.close(),
      this.upkeep.close(),
      this.ticker.close(),
      this.failures.close(),
    ]);
    await this.calls.close();
    await this.store.database.close();
  }

  private readonly addAndWait = async (
    name: string,
    payload: unknown,
    options: CallOptions,
    parent?: Parent,
  ): Promise<unknown> => {
    const { job, signals, timeout } = readCall(options, parent);
    const row = encodeJob(name, payload, job, { ...this.origin, awaited: true, parent });
    for (const signal of signals) signal.throwIfAborted();
    if (this.closed || (this.ownWorkers.stage === "ending" && parent === undefined)) throw closedError();
    return this.store.database.waitFor(() => {
      const added = this.change(() => this.validators.guard([row], () => this.adder.add(row)));
      const result = this.calls.wait(added, signals, timeout, row.once !== undefined);
      if (parent === undefined) noteCall(this.store, name, result);
      added.then(
        () => this.ownWorkers.called(),
        () => {},
      );
      return result;
    });
  };

  private async use<T>(operation: () => Promise<T>, via?: ClientOption): Promise<T> {
    if (this.closed) throw closedError();
    const result = via?.client === undefined ? this.store.database.waitFor(operation) : operation();
    this.pending.add(result);
    try {
      return await result;
    } finally {
      this.pending.delete(result);
    }
  }

  private async change<T>(operation: () => Promise<T>, via?: ClientOption): Promise<T> {
    const result = await this.use(operation, via);
    this.notices.nudge();
    return result;
  }

  private readonly report = (error: Error): void => {
    // An overdue close cuts off the work in the background, which is no fault.
    if (error instanceof DispatchError && error.code === "ERR_CLOSED") return;
    this.events.emit("error", error);
    if (this.events.has("error") || performance.now() - this.warnedAt < WARNING_INTERVAL) return;
    this.warnedAt = performance.now();
    process.emitWarning(error);
  };
}

function closedError(): DispatchError {
  return new DispatchError("ERR_CLOSED", "the queue is closed");
}
