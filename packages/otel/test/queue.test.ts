import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { instrument } from "@dispatchq/otel";
import { PostgresQueue } from "@dispatchq/postgres";
import { context, propagation, trace } from "@opentelemetry/api";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { chainedTraces, idOf, prometheus, spans, under } from "./sdk.js";

const directory = mkdtempSync(join(tmpdir(), "dispatchq-otel-"));
const producer = JSON.parse(
  execFileSync(process.execPath, [join(import.meta.dirname, "producer.js"), directory], { encoding: "utf8" }),
);
const queue = await PostgresQueue.open({ directory });
afterAll(async () => {
  await queue.close();
  rmSync(directory, { recursive: true });
});

async function instrumented() {
  const { meterProvider, scrape } = await prometheus();
  onTestFinished(instrument(queue, { meterProvider }));
  return scrape;
}

/** Runs a worker until so many spans have ended. */
async function work(handlers, count) {
  const worker = queue.work(handlers);
  await vi.waitFor(() => expect(spans()).toHaveLength(count), 20_000);
  await worker.stop();
}

test("each attempt is the active span, under the code that added the job in another process", async () => {
  await instrumented();
  const seen = [];
  const mail = async (_, job) => {
    await null;
    seen.push([idOf(trace.getActiveSpan()), propagation.getActiveBaggage().getEntry("tenant").value]);
    if (job.attempt === 1) throw new RangeError("not yet");
  };
  await work({ mail }, 2);

  expect(seen).toEqual(spans().map((span) => [idOf(span), "acme"]));
  for (const span of spans()) {
    expect(span.name).toBe("process mail");
    expect(span.parentSpanContext).toMatchObject({ traceId: producer.traceId, spanId: producer.spanId });
  }
  expect(spans().map(({ attributes }) => attributes["error.type"])).toEqual(["RangeError", undefined]);
});

test("a job that was added under no span is not put under the span that started the worker", async () => {
  await instrumented();
  await queue.add("lone");
  await under("start-up", () => work({ lone: () => {} }, 1));
  expect(spans()[0].parentSpanContext).toBeUndefined();
});

test("a job that a handler calls is under that handler, and a span ends at its timeout", async () => {
  await instrumented();
  await queue.add("outer", null, { timeout: 500 });
  const outer = async (_, job) => {
    await job.call("inner");
    await new Promise((resolve) => job.signal.addEventListener("abort", resolve));
  };
  await work({ outer, inner: () => {} }, 2);
  const [child, parent] = spans();
  expect([child.parentSpanContext.spanId, parent.attributes["error.type"]]).toEqual([
    idOf(parent),
    "ERR_TIMEOUT",
  ]);
});

test("each step that runs is a span under its run, and a suspension is no failure", async () => {
  const scrape = await instrumented();
  const id = await queue.add("order");
  async function order(_, job) {
    await job.step("charge", () => {});
    await job.waitFor("approval");
    await job.transaction("ship", () => Promise.reject(new RangeError("no stock"))).catch(() => {});
  }
  await work({ order }, 2);
  await queue.send({ id }, "approval");
  await work({ order }, 4);
  const [charge, first, ship, second] = spans();
  expect([charge, ship].map(({ name, parentSpanContext }) => [name, parentSpanContext.spanId])).toEqual([
    ["step charge", idOf(first)],
    ["step ship", idOf(second)],
  ]);
  expect(spans().map(({ attributes }) => attributes["error.type"])).toEqual([
    undefined,
    undefined,
    "RangeError",
    undefined,
  ]);
  expect(first.events).toMatchObject([
    { attributes: { "dispatchq.reason": expect.stringContaining('step "approval"') } },
  ]);
  const { value } = await scrape();
  expect(
    ["suspended", "completed"].map((outcome) => value("dispatchq_outcomes_total", "order", outcome)),
  ).toEqual([1, 1]);
});

test("a batch links to the code that added each job, and metrics count its jobs one by one", async () => {
  const scrape = await instrumented();
  const senders = [];
  for (const n of [1, 2, 3])
    senders.push(await under("request", () => queue.add("merge", n, { key: "secret" })));
  const before = await scrape();
  expect(before.value("dispatchq_depth", "merge")).toBe(3);
  expect(before.value("dispatchq_oldest_age", "merge")).toBeGreaterThan(0);

  const handle = (payloads) => payloads.map((n) => (n === 3 ? new Error("secret") : n));
  await work({ merge: { batch: 10, handle } }, 1);
  expect(spans()[0].links.map(({ context }) => context.spanId)).toEqual(senders.map(idOf));
  const { value, text } = await scrape();
  expect(value("dispatchq_outcomes_total", "merge", "completed")).toBe(2);
  expect(value("dispatchq_outcomes_total", "merge", "failed")).toBe(1);
  expect(value("dispatchq_depth", "merge", "failed")).toBe(1);
  expect(value("dispatchq_wait_duration_count", "merge")).toBe(3);
  expect(text).not.toContain("secret");
});

test.for([
  ["unstorable", () => new Map()],
  ["unstorable in a batch", { batch: 10, handle: () => [new Map()] }],
  ["miscounted", { batch: 10, handle: () => [1, 2] }],
])("a job that fails for its result is reported as failed: %s", async ([name, handler]) => {
  const scrape = await instrumented();
  const called = expect(queue.call(name)).rejects.toMatchObject({ code: "ERR_JOB_FAILED" });
  await work({ [name]: handler }, 1);
  await called;
  expect(spans()[0].attributes["error.type"]).toBe("TypeError");
  const { value } = await scrape();
  expect(value("dispatchq_outcomes_total", name, "failed")).toBe(1);
  expect(value("dispatchq_outcomes_total", name, "completed")).toBeUndefined();
});

test("the gauges of a name that the queue no longer knows fall to 0", async () => {
  const scrape = await instrumented();
  const gauges = async () => {
    const { value } = await scrape();
    return [value("dispatchq_depth", "passing"), Math.sign(value("dispatchq_oldest_age", "passing"))];
  };
  const id = await queue.add("passing");
  await vi.waitFor(async () => expect(await gauges()).toEqual([1, 1]));
  const stats = vi.spyOn(queue, "stats").mockResolvedValue({});
  expect([await gauges(), await gauges()]).toEqual(Array(2).fill([0, 0]));
  stats.mockRestore();
  expect(await gauges()).toEqual([1, 1]);
  await queue.cancel({ id });
});

test("a job that adds itself again makes a chain of linked traces", async () => {
  await instrumented();
  await queue.add("again", 1, { key: "again" });
  await work({ again: (n) => n < 70 && queue.add("again", n + 1, { key: "again" }) }, 70);
  expect(chainedTraces()).toEqual([32, 32, 6]);
});

test.for([
  [59, true],
  [61, false],
])("a job that starts %i minutes after its add is in its sender's trace: %s", async ([minutes, isUnder]) => {
  await instrumented();
  const baggage = propagation.createBaggage({ tenant: { value: "acme" } });
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() - minutes * 60_000);
  const sender = await context.with(propagation.setBaggage(context.active(), baggage), () =>
    under("request", () => queue.add("late")),
  );
  clock.mockRestore();
  const tenants = [];
  await work({ late: () => tenants.push(propagation.getActiveBaggage().getEntry("tenant").value) }, 1);
  const [{ parentSpanContext, links }] = spans();
  expect([parentSpanContext?.spanId, links[0]?.context.spanId, tenants]).toEqual(
    isUnder ? [idOf(sender), undefined, ["acme"]] : [undefined, idOf(sender), ["acme"]],
  );
});
