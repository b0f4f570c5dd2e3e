import { DispatchError } from "@dispatchq/core";
import { type JobActions, RunningJob } from "./job.js";
import { type Lease, RETURNED } from "./lease.js";
import type { Handler, WorkSettings } from "./options.js";
import { failure, isClosure, success } from "./outcome.js";

/** What a run needs of its worker. */
export interface RunHost {
  readonly settings: WorkSettings;
  readonly isStopping: boolean;
  call(run: Run, lease: Lease, name: string, payload: unknown, options: object): Promise<unknown>;
  /** Called once, when the run is over or will not start. A lease that has no outcome then goes back. */
  ended(run: Run): void;
}

/** One call of a handler, with the leases that it is for. */
export class Run implements JobActions {
  readonly leases: readonly Lease[];
  /** When it was claimed, and then when it started. */
  since: number;
  private readonly host: RunHost;
  /** For the timeout, then for the wait after an interruption. */
  private timer: NodeJS.Timeout | undefined;
  private onEnd: (() => void)[] | undefined;
  private stage: "waiting" | "running" | "ended" = "waiting";

  constructor(leases: readonly Lease[], host: RunHost, now: number) {
    this.since = now;
    this.leases = leases;
    this.host = host;
  }

  get isRunning(): boolean {
    return this.stage === "running";
  }

  /** Never rejects. */
  async start(now: number): Promise<void> {
    const { settings } = this.host;
    const [lease] = this.leases;
    const { row } = lease;
    if (this.stage === "ended" || lease.outcome !== undefined) return this.end();
    this.stage = "running";
    this.since = now;
    lease.job = new RunningJob(lease, this);
    lease.onInterrupt = () => this.interrupted();
    const { timeout = settings.timeout } = row.details ?? settings;
    if (typeof timeout === "number") this.timer = setTimeout(() => this.timeOut(timeout), timeout);
    try {
      const result = await (settings.handlers.get(row.name) as Handler)(row.payload, lease.job);
      lease.outcome ??= success(row, result);
    } catch (thrown) {
      lease.outcome ??= this.host.isStopping && isClosure(thrown) ? RETURNED : failure(row, thrown);
    }
    this.end();
  }

  call(lease: Lease, name: string, payload: unknown, options: object): Promise<unknown> {
    return this.host.call(this, lease, name, payload, options);
  }

  whenEnded(): Promise<void> {
    return new Promise((resolve) => {
      if (this.stage === "ended") resolve();
      else this.onEnd = [...(this.onEnd ?? []), resolve];
    });
  }

  private timeOut(timeout: number): void {
    for (const lease of this.leases) {
      if (lease.outcome !== undefined) continue;
      const error = new DispatchError("ERR_TIMEOUT", `job ${lease.row.id} did not end within ${timeout} ms`);
      lease.interrupt(failure(lease.row, error), error);
    }
  }

  /** A handler that ignores its signal keeps its slot and its keys for one more lease, and is then left to itself. */
  private interrupted(): void {
    if (this.leases.some(({ outcome }) => outcome === undefined)) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.end(), this.host.settings.lease).unref();
  }

  /** Gives up its slot and its leases, whether or not the handler has started or ended. */
  end(): void {
    if (this.stage === "ended") return;
    this.stage = "ended";
    clearTimeout(this.timer);
    this.host.ended(this);
    if (this.onEnd !== undefined) for (const resolve of this.onEnd) resolve();
  }
}
