import { types } from "node:util";
import { DispatchError, describe } from "@dispatchq/core";
import type { Parent } from "../jobs/encode.js";
import type { StepHost } from "../steps/host.js";
import { Steps } from "../steps/steps.js";
import type { Job, JobInterceptor } from "../types.js";
import { keepKeyOrder } from "./batches.js";
import type { Handler } from "./handler.js";
import { type JobActions, RunningJob } from "./job.js";
import { type Lease, type Outcome, RETURNED } from "./lease.js";
import type { WorkSettings } from "./options.js";
import { failure, isClosure, success, waitedTooLong, wrongResults } from "./outcome.js";

/** What a run needs of its worker. */
export interface RunHost {
  readonly settings: WorkSettings;
  readonly isStopping: boolean;
  readonly usualKeep: number | undefined;
  readonly interceptor: JobInterceptor | undefined;
  call(name: string, payload: unknown, options: object, parent: Parent): Promise<unknown>;
  /** Offers the run's slot for as long as this call is out. */
  lend(run: Run, lease: Lease, call: Promise<unknown>): Promise<unknown>;
  stepHost(run: Run, lease: Lease): StepHost;
  progressed(lease: Lease): void;
  /** Called once, when the run is over or will not start. A lease that has no outcome then goes back. */
  ended(run: Run): void;
}

/** One call of a handler, with the leases that it is for. */
export class Run implements JobActions {
  readonly leases: readonly Lease[];
  /** When it was claimed, and then when it started. */
  since: number;
  /** Made when its handler first asks for one. */
  steps: Steps | undefined;
  /** Its handler's async context. A pooled connection that the handler opens keeps that for good, so the run leaves it as it ends. */
  scope: { run: Run | undefined } | undefined;
  /** How many calls with no `step` are out. */
  plainCalls = 0;
  private hasCalled = false;
  private readonly host: RunHost;
  /** For the next timeout, then for the wait after an interruption. */
  private timer: NodeJS.Timeout | undefined;
  private onEnd: (() => void)[] | undefined;
  private onInterrupted: ((reason: unknown) => void) | undefined;
  private stage: "waiting" | "running" | "ended" = "waiting";

  constructor(leases: readonly Lease[], host: RunHost, now: number) {
    this.since = now;
    this.leases = leases;
    this.host = host;
  }

  get isRunning(): boolean {
    return this.stage === "running";
  }

  get isStopping(): boolean {
    return this.host.isStopping;
  }

  /** Whether its handler has waited for other jobs, or for time to pass. */
  get hasWaited(): boolean {
    return this.hasCalled || this.steps?.hasWaited === true;
  }

  /** Never rejects. */
  async start(now: number): Promise<void> {
    const { leases, host } = this;
    this.failOverdue(now);
    if (this.stage === "ended" || leases.some(({ outcome }) => outcome !== undefined)) return this.end();
    const buffered = now - this.since;
    this.stage = "running";
    this.since = now;
    for (const lease of leases) {
      lease.job = new RunningJob(lease, this);
      lease.run = this;
      lease.isKept = (lease.row.keep ?? host.usualKeep ?? 0) > 0;
    }
    this.awaitTimeout(0);
    const handler = host.settings.handlers.get(leases[0].row.name) as Handler;
    try {
      const { interceptor } = host;
      if (interceptor) await this.intercepted(handler, interceptor, buffered);
      else this.settle(handler, await this.invoke(handler));
    } catch (thrown) {
      for (const lease of leases) lease.outcome ??= this.failure(lease, thrown);
    }
    this.end();
  }

  async call(lease: Lease, name: string, payload: unknown, options: object): Promise<unknown> {
    this.hasCalled = true;
    this.plainCalls++;
    this.steps?.stir();
    try {
      return await this.lend(lease, this.host.call(name, payload, options, this.asParent(lease)));
    } finally {
      this.plainCalls--;
      this.steps?.nudge();
    }
  }

  lend(lease: Lease, call: Promise<unknown>): Promise<unknown> {
    return this.host.lend(this, lease, call);
  }

  /** A handler holds what any job of its batch holds. */
  asParent({ row: { id, composition, details }, signal }: Lease): Parent {
    const limits = this.leases.flatMap(({ row }) => [
      ...(row.details?.underLimits ?? []),
      ...(row.details?.uses ?? []).map(({ limit }) => limit),
    ]);
    const underKeys = this.leases.some(({ row }) => row.keyed || row.details?.under !== undefined);
    return { id, composition, details, signal, underKeys, limits: [...new Set(limits)] };
  }

  stepsOf(lease: Lease): Steps {
    if (this.steps !== undefined) return this.steps;
    const { name, details } = lease.row;
    if (this.host.settings.handlers.get(name)?.batch !== undefined)
      throw new TypeError(`a batch handler cannot have steps, and ${describe(name)} is one`);
    if (lease.outcome !== undefined) {
      lease.signal.throwIfAborted();
      throw new TypeError(`job ${lease.row.id} cannot have a step, as its handler has ended`);
    }
    this.steps = new Steps(this.host.stepHost(this, lease), lease.steps ?? [], details?.linger ?? 0);
    return this.steps;
  }

  progress(lease: Lease, json: string): void {
    if (lease.outcome !== undefined) return;
    lease.progress = json;
    this.host.progressed(lease);
  }

  whenEnded(): Promise<void> {
    return new Promise((resolve) => {
      if (this.stage === "ended") resolve();
      else this.onEnd = [...(this.onEnd ?? []), resolve];
    });
  }

  /** A handler that ignores its signals keeps its slot and its keys for one more lease, and is then left to itself. */
  interrupted(reason: Error): void {
    if (this.stage === "ended" || this.leases.some(({ outcome }) => outcome === undefined)) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), this.host.settings.lease).unref();
    this.onInterrupted?.(reason);
    this.steps?.interrupt(reason);
  }

  /** Gives up its slot and its leases, whether or not the handler has started or ended. */
  end(): void {
    if (this.stage === "ended") return;
    const now = performance.now();
    this.failOverdue(now);
    for (const lease of this.leases) {
      lease.startedAt = this.isRunning ? this.since : now;
      lease.endedAt = now;
    }
    this.stage = "ended";
    if (this.scope !== undefined) this.scope.run = undefined;
    clearTimeout(this.timer);
    if (this.leases.length > 1) keepKeyOrder(this.leases);
    this.host.ended(this);
    if (this.onEnd !== undefined) for (const resolve of this.onEnd) resolve();
  }

  private failOverdue(now: number): void {
    if (this.stage !== "waiting") return;
    for (const lease of this.leases) {
      const { startWithin } = lease.row;
      if (startWithin !== undefined && now - this.since > startWithin)
        lease.outcome ??= waitedTooLong(lease.row);
    }
  }

  /** A job ends only when the steps that it has under way do, so that none is cut short by another's rejection. */
  private async invoke({ batch, handle }: Handler): Promise<unknown> {
    const { leases } = this;
    if (batch !== undefined) {
      return handle(
        leases.map(({ row }) => row.payload),
        leases.map(({ job }) => job),
      );
    }
    try {
      const result = await handle(leases[0].row.payload, leases[0].job);
      this.steps?.stir();
      return result;
    } finally {
      if (this.steps !== undefined) await this.steps.finish();
    }
  }

  /** The interceptor sees the attempt end at an interruption. The run still lasts as long as its handler. */
  private async intercepted(
    handler: Handler,
    interceptor: JobInterceptor,
    buffered: number,
  ): Promise<unknown> {
    const jobs = this.leases.map(({ job, row }) => ({
      job: job as Job,
      carried: row.details?.carried,
      waited: (row.waited ?? 0) + buffered,
    }));
    let handled: Promise<unknown> | undefined;
    const run = (): Promise<unknown> =>
      new Promise((resolve, reject) => {
        this.onInterrupted = reject;
        handled = this.invokeAndSettle(handler);
        handled.then(resolve, reject);
      });
    try {
      await interceptor.attempt(jobs, run);
    } catch (error) {
      if (handled === undefined) throw error;
    }
    if (handled === undefined) throw new TypeError("the interceptor's attempt did not call run");
    return handled;
  }

  /** Ends as the jobs did, which is not as the handler did if it returned what cannot be stored. */
  private async invokeAndSettle(handler: Handler): Promise<unknown> {
    const result = await this.invoke(handler);
    this.settle(handler, result);
    const failures = this.leases.map(({ outcome }) => (outcome?.kind === "failed" ? outcome : undefined));
    if (handler.batch !== undefined && Array.isArray(result) && result.length === failures.length) {
      return failures.map((failed, index) => (failed ? failed.thrown : result[index]));
    }
    if (failures.every(Boolean)) throw failures[0]?.thrown;
    return result;
  }

  private settle({ batch }: Handler, result: unknown): void {
    if (batch === undefined) this.leases[0].outcome ??= success(this.leases[0], result);
    else this.settleBatch(result);
  }

  private settleBatch(results: unknown): void {
    const { leases } = this;
    const fits = results === undefined || (Array.isArray(results) && results.length === leases.length);
    for (const [index, lease] of leases.entries()) {
      const result = fits ? (results as unknown[] | undefined)?.[index] : undefined;
      if (!fits) lease.outcome ??= wrongResults(results, leases.length);
      else
        lease.outcome ??=
          types.isNativeError(result) || result instanceof Error
            ? this.failure(lease, result)
            : success(lease, result);
    }
  }

  private failure({ row }: Lease, thrown: unknown): Outcome {
    return this.host.isStopping && isClosure(thrown)
      ? RETURNED
      : failure(row, thrown, this.host.settings.retry, this.steps?.blame(thrown));
  }

  private timeoutOf({ row, outcome }: Lease): number {
    const { timeout = this.host.settings.timeout } = row.details ?? this.host.settings;
    return outcome === undefined ? (timeout ?? Infinity) : Infinity;
  }

  /** Each job of a batch has its own timeout. */
  private awaitTimeout(elapsed: number): void {
    let timeout = Infinity;
    for (const lease of this.leases) timeout = Math.min(timeout, this.timeoutOf(lease));
    if (timeout < Infinity) this.timer = setTimeout(() => this.timeOut(timeout), timeout - elapsed);
  }

  private timeOut(timeout: number): void {
    for (const lease of this.leases) {
      if (this.timeoutOf(lease) > timeout) continue;
      const error = new DispatchError("ERR_TIMEOUT", `job ${lease.row.id} did not end within ${timeout} ms`);
      lease.interrupt(this.failure(lease, error), error);
    }
    this.awaitTimeout(timeout);
  }
}
