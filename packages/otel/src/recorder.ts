import { type DispatchError, LANES } from "@dispatchq/core";
import type { ExecutorStats, Outcome } from "@dispatchq/executor";
import {
  type Attributes,
  type BatchObservableCallback,
  type Counter,
  context,
  type Histogram,
  type Meter,
  type ObservableGauge,
  type Span,
  SpanKind,
  SpanStatusCode,
  type Tracer,
  trace,
} from "@opentelemetry/api";
import { placeUnder, type Sender } from "./lineage.js";

/** One call of a task's function or of a job's handler. */
export interface Attempt {
  /** A lane or a job's name. It labels metrics, so there must be few. */
  readonly destination: string;
  /** Default: "process" and the destination. */
  readonly spanName?: string;
  /** One for each of its jobs. */
  readonly senders: readonly Sender[];
  /** For the span alone. */
  readonly attributes: Attributes;
  /** How long each of its jobs waited, in ms. */
  readonly waits: readonly number[];
}

/** The work of one destination, at one moment. */
export interface Backlog {
  /** By state. */
  readonly counts: Readonly<Record<string, number>>;
  /** In ms. */
  readonly oldestWaiting: number;
}

/** The messaging conventions' boundaries, widened: tasks take less than messages, and jobs take more. */
const SECONDS = {
  unit: "s",
  advice: {
    explicitBucketBoundaries: [
      0.001, 0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.25, 0.5, 0.75, 1, 2.5, 5, 7.5, 10, 30, 60, 300, 1800,
    ],
  },
};

/** The spans and metrics of one executor or queue. */
export class Recorder {
  private readonly name: string;
  private readonly tracer: Tracer;
  private readonly meter: Meter;
  private readonly waitTime: Histogram;
  private readonly runTime: Histogram;
  private readonly outcomes: Counter;

  constructor(name: string, tracer: Tracer, meter: Meter) {
    this.name = name;
    this.tracer = tracer;
    this.meter = meter;
    this.waitTime = meter.createHistogram("dispatchq.wait.duration", {
      description: "How long an attempt waited to start.",
      ...SECONDS,
    });
    this.runTime = meter.createHistogram("messaging.process.duration", {
      description: "How long an attempt ran.",
      ...SECONDS,
    });
    this.outcomes = meter.createCounter("dispatchq.outcomes", {
      description: "Attempts that completed, failed or were suspended, and work that was shed or cancelled.",
      unit: "{message}",
    });
  }

  /**
   * Calls `run` with a new span as the active one. The span ends when its promise settles, or when it calls `fail`,
   * whichever is first.
   */
  record<Result>(
    attempt: Attempt,
    run: (fail: (error: unknown) => void) => Promise<Result>,
  ): Promise<Result> {
    const { destination, spanName = `process ${destination}` } = attempt;
    const { parent, links } = placeUnder(attempt.senders);
    const labels = this.labels(destination);
    for (const wait of attempt.waits) this.waitTime.record(wait / 1000, labels);
    const operation: Attributes = { ...labels, "messaging.operation.name": "process" };
    const attributes = { ...operation, "messaging.operation.type": "process", ...attempt.attributes };
    const span = this.tracer.startSpan(spanName, { kind: SpanKind.CONSUMER, attributes, links }, parent);
    const startedAt = performance.now();
    let hasEnded = false;

    const end = (): void => {
      if (hasEnded) return;
      hasEnded = true;
      this.runTime.record((performance.now() - startedAt) / 1000, operation);
      span.end();
    };
    const fail = (error: unknown): void => {
      if (hasEnded) return;
      if (isSuspension(error)) span.addEvent("suspended", { "dispatchq.reason": error.message });
      else operation["error.type"] = markFailed(span, error);
      end();
    };
    const result = context.with(trace.setSpan(parent, span), run, undefined, fail);
    result.then(end, fail);
    return result;
  }

  /** Calls `run` in a span under the active one. A step's name may hold an id, so it labels no metric. */
  recordStep<Result>(name: string, run: () => Promise<Result>): Promise<Result> {
    return this.tracer.startActiveSpan(
      `step ${name}`,
      { attributes: { "dispatchq.step": name } },
      async (span) => {
        try {
          return await run();
        } catch (error) {
          markFailed(span, error);
          throw error;
        } finally {
          span.end();
        }
      },
    );
  }

  count(destination: string, outcome: Outcome | "suspended"): void {
    this.outcomes.add(1, { ...this.labels(destination), "dispatchq.outcome": outcome });
  }

  /** Reads the backlog of each destination whenever metrics are collected, until the result is called. */
  observe(read: () => Promise<Iterable<readonly [string, Backlog]>>): () => void {
    const depth = this.meter.createObservableGauge("dispatchq.depth", {
      description: "Unfinished work, by state.",
      unit: "{message}",
    });
    const age = this.meter.createObservableGauge("dispatchq.oldest.age", {
      description: "The age of the oldest work that is waiting to start.",
      unit: "s",
    });
    // The SDK goes on exporting a gauge's last value, so a destination that has gone must be reported as empty.
    const emptied = new Map<string, Backlog>();
    const collect: BatchObservableCallback = async (result) => {
      const present = await read();
      for (const [destination, { counts, oldestWaiting }] of new Map([...emptied, ...present])) {
        const zeros = Object.fromEntries(Object.keys(counts).map((state) => [state, 0]));
        emptied.set(destination, { counts: zeros, oldestWaiting: 0 });
        const labels = this.labels(destination);
        result.observe(age, oldestWaiting / 1000, labels);
        for (const [state, count] of Object.entries(counts))
          result.observe(depth, count, { ...labels, "dispatchq.state": state });
      }
    };
    this.meter.addBatchObservableCallback(collect, [depth, age]);
    return () => this.meter.removeBatchObservableCallback(collect, [depth, age]);
  }

  /** Reads an executor's limits whenever metrics are collected, until the result is called. */
  observeLimits(read: () => ExecutorStats): () => void {
    const gauge = (name: string, description: string): ObservableGauge =>
      this.meter.createObservableGauge(`dispatchq.${name}`, { description });
    const concurrency = gauge("concurrency", "How many tasks a lane may run at once, at present.");
    const inUse = gauge("limit.usage", "The amount of a named limit that is held, over all of its keys.");
    const waiting = gauge("limit.waiting", "The tasks that use a named limit and are not running.");
    // As for a destination, a limit that has gone must be reported as empty.
    const names = new Set<string>();
    const collect: BatchObservableCallback = (result) => {
      const stats = read();
      for (const lane of LANES) result.observe(concurrency, stats[lane].concurrency, this.labels(lane));
      const limits = new Map(Object.entries(stats.limits ?? {}));
      for (const name of limits.keys()) names.add(name);
      for (const name of names) {
        const labels = {
          "messaging.system": "dispatchq",
          "dispatchq.name": this.name,
          "dispatchq.limit": name,
        };
        result.observe(inUse, limits.get(name)?.inUse ?? 0, labels);
        result.observe(waiting, limits.get(name)?.waiting ?? 0, labels);
      }
    };
    this.meter.addBatchObservableCallback(collect, [concurrency, inUse, waiting]);
    return () => this.meter.removeBatchObservableCallback(collect, [concurrency, inUse, waiting]);
  }

  private labels(destination: string): Attributes {
    return {
      "messaging.system": "dispatchq",
      "messaging.destination.name": destination,
      "dispatchq.name": this.name,
    };
  }
}

/** Whether a job has only given up its slot, to wait. */
export function isSuspension(error: unknown): error is DispatchError {
  return (error as DispatchError | undefined)?.code === "ERR_SUSPENDED";
}

/** Returns the error's type. */
function markFailed(span: Span, error: unknown): string {
  const type = errorType(error);
  span.setAttribute("error.type", type);
  if (error instanceof Error) span.recordException(error);
  span.setStatus({ code: SpanStatusCode.ERROR, message: (error as Error | undefined)?.message });
  return type;
}

/** It labels a metric, so it is never a message, which may hold an id. */
function errorType(error: unknown): string {
  if (!(error instanceof Error)) return "_OTHER";
  return "code" in error && typeof error.code === "string" ? error.code : error.name;
}
