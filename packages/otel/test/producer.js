// Adds a job to the queue in a directory, from a span with baggage, and prints that span's context.
import { instrument } from "@dispatchq/otel";
import { PostgresQueue } from "@dispatchq/postgres";
import { context, propagation, trace } from "@opentelemetry/api";
import { NodeTracerProvider } from "@opentelemetry/sdk-trace-node";

new NodeTracerProvider().register();
const queue = await PostgresQueue.open({ directory: process.argv[2] });
instrument(queue);

const span = trace.getTracer("producer").startSpan("request");
const baggage = propagation.createBaggage({ tenant: { value: "acme" } });
const active = propagation.setBaggage(trace.setSpan(context.active(), span), baggage);
await context.with(active, () => queue.add("mail", null, { retry: { attempts: 2, delay: 0 } }));
await queue.close();
console.log(JSON.stringify(span.spanContext()));
