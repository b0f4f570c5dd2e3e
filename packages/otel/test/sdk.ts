import { once } from "node:events";
import { createServer } from "node:http";
import { PrometheusExporter } from "@opentelemetry/exporter-prometheus";
import { MeterProvider } from "@opentelemetry/sdk-metrics";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { beforeEach, expect, onTestFinished } from "vitest";

const exporter = new InMemorySpanExporter();
const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
provider.register();
beforeEach(() => exporter.reset());

export const tracer = provider.getTracer("test");
export const spans = () => exporter.getFinishedSpans();
export const idOf = (span) => span.spanContext().spanId;

/** Runs a function under a new span, and resolves with that span. */
export function under(name, fn) {
  return tracer.startActiveSpan(name, async (span) => {
    await fn();
    return span;
  });
}

/** A meter provider, and a function that scrapes its Prometheus exporter over HTTP. */
export async function prometheus() {
  const reader = new PrometheusExporter({ preventServerStart: true });
  const meterProvider = new MeterProvider({ readers: [reader] });
  const server = createServer((request, response) => reader.getMetricsRequestHandler(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  async function scrape() {
    const text = await (await fetch(`http://127.0.0.1:${server.address().port}/metrics`)).text();
    const value = (metric, ...labels) => {
      const lines = text.split("\n").filter((line) => line.startsWith(`${metric}{`));
      const found = lines.filter((line) => labels.every((label) => line.includes(`"${label}"`)));
      return found.length === 0 ? undefined : found.reduce((sum, line) => sum + +line.split(" ").at(-1), 0);
    };
    return { text, value };
  }
  return { meterProvider, scrape };
}

/** How many spans each trace has, in order. Each trace but the first must link to the span that ended before it. */
export function chainedTraces() {
  const sizes = [];
  for (const [index, span] of spans().entries()) {
    const before = spans()[index - 1];
    if (span.spanContext().traceId === before?.spanContext().traceId) sizes[sizes.length - 1]++;
    else {
      expect(span.links.map(({ context }) => context.spanId)).toEqual(before ? [idOf(before)] : []);
      sizes.push(1);
    }
  }
  return sizes;
}
