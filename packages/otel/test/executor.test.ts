import { spawnSync } from "node:child_process";
import { Executor } from "@dispatchq/executor";
import { instrument } from "@dispatchq/otel";
import { SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { describe, expect, test, vi } from "vitest";
import { chainedTraces, idOf, prometheus, spans, under } from "./sdk.js";

function instrumented(settings?, options?) {
  const executor = new Executor(settings);
  return { executor, undo: instrument(executor, options) };
}

const never = () => new Promise(() => {});

describe("spans", () => {
  test("a queued task is a span under its own submitter, and is active while it runs", async () => {
    const { executor } = instrumented({ concurrency: 1 });
    const active = {};
    const task = (name) => async () => {
      await null;
      active[name] = idOf(trace.getActiveSpan());
    };
    const names = ["a", "b", "c"];
    const parents = await Promise.all(
      names.map((name) => under("request", () => executor.run(task(name), { name }))),
    );

    expect(spans().map((span) => [span.name, span.parentSpanContext.spanId, idOf(span), span.kind])).toEqual(
      names.map((name, index) => [name, idOf(parents[index]), active[name], SpanKind.CONSUMER]),
    );
  });

  test("a child is under its parent, a thenable sees its span, and a request's tasks stay current", async () => {
    const { executor } = instrumented({ concurrency: 1 });
    // biome-ignore lint/suspicious/noThenProperty: a query builder
    const query = { then: (resolve) => resolve([idOf(trace.getActiveSpan()), executor.current.name]) };
    const seen = await executor.compose(() =>
      executor.run((task) => task.run(() => query, { name: "child" }), { name: "parent" }),
    );
    const [child, parent] = spans();
    expect(seen).toEqual([idOf(child), "child"]);
    expect(child.parentSpanContext.spanId).toBe(idOf(parent));
  });

  test("each attempt is a span beside the last, and one that threw says why", async () => {
    const { executor } = instrumented();
    const flaky = ({ attempt }) => {
      if (attempt === 1) throw new RangeError("not yet");
    };
    const request = await under("request", () => executor.run(flaky, { retry: { attempts: 2, delay: 0 } }));
    const [first, second] = spans();
    expect(spans().map((span) => span.parentSpanContext.spanId)).toEqual([idOf(request), idOf(request)]);
    expect(first.name).toBe("process io");
    expect(first.status).toEqual({ code: SpanStatusCode.ERROR, message: "not yet" });
    expect(first.attributes).toMatchObject({ "error.type": "RangeError", "dispatchq.attempt": 1 });
    expect(second.status.code).toBe(SpanStatusCode.UNSET);
    expect(second.attributes).toMatchObject({ "messaging.system": "dispatchq", "dispatchq.attempt": 2 });
  });

  test("a span ends at its timeout, though the function never does", async () => {
    const { executor } = instrumented();
    await expect(executor.run(never, { timeout: 1 })).rejects.toMatchObject({ code: "ERR_TIMEOUT" });
    expect(spans().map(({ attributes }) => attributes["error.type"])).toEqual(["ERR_TIMEOUT"]);
  });

  test("what is thrown need not be an error", async () => {
    const { executor } = instrumented();
    await expect(executor.run(() => Promise.reject())).rejects.toBeUndefined();
    expect(spans()[0].attributes["error.type"]).toBe("_OTHER");
  });

  test("each input of a map is a span", async () => {
    const { executor } = instrumented({ concurrency: 2 });
    const request = await under("request", () => executor.map([1, 2, 3, 4, 5], (n) => n).toArray());
    expect(spans().map((span) => span.parentSpanContext.spanId)).toEqual(Array(5).fill(idOf(request)));
  });
});

describe("metrics", () => {
  test("give depth, age, times and outcomes, with no key, id or task name", async () => {
    const { meterProvider, scrape } = await prometheus();
    const { executor } = instrumented(
      { concurrency: 1, queueLimit: 2, overflow: "reject" },
      { meterProvider },
    );
    const clock = vi.spyOn(performance, "now").mockReturnValue(1000);
    const stop = new AbortController();
    let finish = () => {};
    const results = Promise.allSettled([
      executor.run(() => new Promise<void>((resolve) => (finish = resolve)), {
        name: "secret-1",
        key: "secret-2",
      }),
      executor.run(() => Promise.reject(new Error("secret-3"))),
      executor.run(never, { signal: stop.signal }),
      executor.run(never),
    ]);
    clock.mockReturnValue(4000);
    const busy = await scrape();
    expect(busy.value("dispatchq_depth", "io", "queued")).toBe(2);
    expect(busy.value("dispatchq_depth", "io", "running")).toBe(1);
    expect(busy.value("dispatchq_oldest_age", "io")).toBe(3);

    stop.abort();
    finish();
    await results;
    clock.mockRestore();
    const { value, text } = await scrape();
    for (const outcome of ["completed", "failed", "cancelled", "shed"])
      expect(value("dispatchq_outcomes_total", outcome), outcome).toBe(1);
    expect(value("dispatchq_depth")).toBe(0);
    expect(value("dispatchq_oldest_age")).toBe(0);
    expect(value("dispatchq_wait_duration_sum")).toBe(3);
    expect(value("messaging_process_duration_sum")).toBe(3);
    expect(value("messaging_process_duration_count", "Error")).toBe(1);
    expect(text).not.toContain("secret");
  });

  test("give each lane's present concurrency, and each named limit's use without its keys", async () => {
    const { meterProvider, scrape } = await prometheus();
    const settings = {
      io: { concurrency: "auto" },
      compute: { concurrency: 3 },
      limits: { db: { concurrency: 5 } },
    } as const;
    const { executor } = instrumented(settings, { meterProvider });
    for (const _ of [1, 2, 3]) executor.run(never, { uses: { db: { key: "secret", amount: 2 } } });
    const { value, text } = await scrape();
    expect(["io", "compute"].map((lane) => value("dispatchq_concurrency", lane))).toEqual([8, 3]);
    expect([value("dispatchq_limit_usage", "db"), value("dispatchq_limit_waiting", "db")]).toEqual([4, 1]);
    expect(text).not.toContain("secret");
    executor.setLimit("db", null);
    expect((await scrape()).value("dispatchq_limit_usage", "db")).toBe(0);
  });

  test("two executors do not overwrite each other's gauges", async () => {
    const { meterProvider, scrape } = await prometheus();
    for (const _ of [1, 2]) instrumented({}, { meterProvider }).executor.run(never);
    expect((await scrape()).value("dispatchq_depth", "running")).toBe(2);
  });
});

test("undoing stops spans and counts, and the executor can be instrumented again", async () => {
  const { meterProvider, scrape } = await prometheus();
  const { executor, undo } = instrumented({}, { meterProvider });
  expect(() => instrument(executor, { meterProvider })).toThrow("already has an interceptor");
  undo();
  await executor.run(() => {});
  expect(spans()).toEqual([]);
  expect((await scrape()).text).not.toContain("dispatchq_");
  instrument(executor);
  undo();
  await executor.run(() => {});
  expect(spans()).toHaveLength(1);
});

test("a failure that nobody awaits is still an unhandled rejection", () => {
  const program = `
    import { Executor } from "@dispatchq/executor";
    import { instrument } from "@dispatchq/otel";
    const executor = new Executor();
    instrument(executor);
    executor.run(() => { throw new Error("ignored"); });`;
  const { status, stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", program], {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Error: ignored")]);
});

test("a bad target or option is refused by name", () => {
  expect(() => instrument(undefined)).toThrow("target must be an Executor or a PostgresQueue");
  expect(() => instrument(new Executor(), { name: 7 })).toThrow("name must be a string");
  expect(() => instrument(new Executor(), { tracer: {} })).toThrow('has no option "tracer"');
});

test("a task that submits itself again makes a chain of linked traces", async () => {
  const executor = new Executor();
  instrument(executor);
  const again = (n) => executor.run(() => void (n < 70 && again(n + 1)), { key: "again" });
  again(1);
  await executor.idle();
  await vi.waitFor(() => expect(chainedTraces()).toEqual([32, 32, 6]));
});
