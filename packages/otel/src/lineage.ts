import {
  type Context,
  createContextKey,
  type Link,
  propagation,
  ROOT_CONTEXT,
  trace,
} from "@opentelemetry/api";

/** A trace holds at most so many attempts under one another. Work that adds itself again would never end it. */
const MAX_DEPTH = 32;
/** An attempt that starts later than this, in ms, finds its sender's trace long since sampled and stored. */
const MAX_AGE = 3_600_000;
const DEPTH = createContextKey("dispatchq depth");

export type Carrier = Record<string, string>;

/** The code that submitted a task or added a job. */
export interface Sender {
  readonly context: Context;
  /** How long ago it did, in ms. */
  readonly age: number;
}

/** What a job takes along of the context that it is added in. */
export function toCarrier(context: Context): Carrier | undefined {
  const carrier: Carrier = {};
  propagation.inject(context, carrier);
  if (Object.keys(carrier).length === 0) return undefined;
  return { ...carrier, "dispatchq-depth": `${depthOf(context)}`, "dispatchq-sent": `${Date.now()}` };
}

export function fromCarrier(carrier: Carrier = {}): Sender {
  const { "dispatchq-depth": depth = 0, "dispatchq-sent": sent = Date.now() } = carrier;
  const context = propagation.extract(ROOT_CONTEXT, carrier).setValue(DEPTH, Number(depth));
  return { context, age: Date.now() - Number(sent) };
}

/** Where an attempt's span goes: under its one sender, or at the root of a new trace that links to each. */
export function placeUnder(senders: readonly Sender[]): { parent: Context; links?: Link[] } {
  const [{ context, age }] = senders;
  const depth = depthOf(context);
  if (senders.length === 1 && depth < MAX_DEPTH && age <= MAX_AGE) {
    return { parent: context.setValue(DEPTH, depth + 1) };
  }
  const spans = senders.flatMap((sender) => trace.getSpanContext(sender.context) ?? []);
  // One sender's baggage goes on.
  const parent = senders.length === 1 ? trace.deleteSpan(context) : ROOT_CONTEXT;
  return { parent: parent.setValue(DEPTH, 1), links: spans.map((span) => ({ context: span })) };
}

function depthOf(context: Context): number {
  return (context.getValue(DEPTH) as number | undefined) ?? 0;
}
