import { checkOptions, checkString, invalid } from "@dispatchq/core";
import type { Executor } from "@dispatchq/executor";
import { type MeterProvider, metrics, type TracerProvider, trace } from "@opentelemetry/api";
import { instrumentExecutor } from "./executor.js";
import { instrumentQueue, type Queue } from "./queue.js";
import { Recorder } from "./recorder.js";

export interface InstrumentOptions {
  /** Tells its spans and metrics from those of others. Default: `"executor"` or `"postgres"`, numbered from the second on. */
  name?: string | undefined;
  /** Default: the global one. */
  tracerProvider?: TracerProvider | undefined;
  /** Default: the global one, which must be registered by now. */
  meterProvider?: MeterProvider | undefined;
}

const SCOPE = "@dispatchq/otel";

/** Gauges under one name would overwrite each other. */
const defaultNames = new WeakMap<object, string>();
const made = { executor: 0, postgres: 0 };

/**
 * Makes each attempt of an `Executor` or a `PostgresQueue` a span under the code that submitted it, and reports
 * metrics. Returns a function that undoes it.
 */
export function instrument(target: Executor | Queue, options: InstrumentOptions = {}): () => void {
  if (typeof target?.intercept !== "function")
    throw invalid("target", "an Executor or a PostgresQueue", target);
  checkOptions("instrument options", options, ["name", "tracerProvider", "meterProvider"]);
  const isQueue = "work" in target;
  const {
    name = defaultName(target, isQueue ? "postgres" : "executor"),
    tracerProvider = trace.getTracerProvider(),
    meterProvider = metrics.getMeterProvider(),
  } = options;
  checkString("name", name);
  const recorder = new Recorder(name, tracerProvider.getTracer(SCOPE), meterProvider.getMeter(SCOPE));
  return isQueue ? instrumentQueue(target, recorder) : instrumentExecutor(target, recorder);
}

function defaultName(target: object, kind: keyof typeof made): string {
  const name = defaultNames.get(target) ?? (++made[kind] === 1 ? kind : `${kind}-${made[kind]}`);
  defaultNames.set(target, name);
  return name;
}
