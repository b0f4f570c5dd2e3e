import { expect, test } from "vitest";
import { aborted, advance, counts, fail, gate, next, range, runInOrder, setUp, until } from "./harness.js";

const HOUR = 3_600_000;
const inHours = (hours) => new Date(Math.floor(Date.now() + hours * HOUR));

export function moving(source) {
  test("reschedule moves one job later, sooner and to now, and coalesce alone leaves its time", async () => {
    const { queue } = await setUp(source);
    const add = (payload, options) => queue.add("job", payload, { coalesce: "booking 1", ...options });
    const [first, later, sooner] = [inHours(2), inHours(3), inHours(1)];
    const id = await add("first", { runAt: first, reschedule: true });
    expect([await add("kept", { runAt: later }), await queue.get(id)]).toMatchObject([id, { runAt: first }]);
    for (const runAt of [later, sooner, sooner]) {
      expect(await add("moved", { runAt, reschedule: true })).toBe(id);
      expect(await queue.list()).toMatchObject([{ id, state: "delayed", payload: "moved", runAt }]);
    }
    await add("now", { reschedule: true });
    expect(await runInOrder(queue, 1)).toEqual(["now"]);
  });

  test.for([0, 3_600_000])(
    "a reschedule counts though nothing applies it until its time has passed (first delay: %i)",
    async (delay) => {
      const { queue } = await setUp(source);
      const options = { coalesce: "c", reschedule: true, waitTimeout: 3_600_000 };
      await queue.add("job", 1, { ...options, delay });
      const runAt = new Date(Date.now() + 86_400_000);
      await queue.add("job", 2, { ...options, runAt });
      await advance(queue, 86_460_000);
      const seen = [];
      const worker = queue.work({ job: (payload, job) => seen.push(payload, job.runAt) });
      await worker.drain();
      expect(seen).toEqual([2, runAt]);
      await expect(worker.drain()).rejects.toMatchObject({ code: "ERR_CLOSED" });
    },
  );

  test("a job that was ready is put off, and lets the next on its key go first", async () => {
    const { queue } = await setUp(source);
    await queue.add("job", "put off", { coalesce: "k" });
    await queue.add("job", "behind", { key: "k" });
    await queue.add("job", "put off", { coalesce: "k", delay: HOUR, reschedule: true });
    const seen = [];
    await queue.work({ job: (payload) => seen.push(payload) }).drain();
    expect([seen, await queue.stats()]).toMatchObject([["behind"], { delayed: 1 }]);
  });

  test("maxDelay bounds the wait from the first add, so a stream of adds cannot put a job off for ever", async () => {
    const { queue } = await setUp(source);
    const options = { coalesce: "page", delay: HOUR, reschedule: { maxDelay: 300 } };
    const ran = gate();
    queue.work({ job: (_, job) => ran.open(job) });
    const id = await queue.add("job", null, options);
    const { addedAt } = await queue.get(id);
    while ((await queue.add("job", null, options)) === id);
    const { id: first, runAt } = await ran.opened;
    expect([first, runAt - addedAt]).toEqual([id, 300]);
  });

  test("a waiting job takes the options that a later add gives, and keeps the rest", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("tenant", { concurrency: 1 });
    const coalesce = '\0 "\\u0041" \ud800';
    const first = {
      priority: 1,
      retry: { attempts: 2 },
      timeout: 50,
      locality: "here",
      uses: { tenant: "a" },
    };
    const later = {
      composition: -5,
      timeout: Infinity,
      lane: "compute",
      onFailure: "undo",
      keep: 9,
      waitTimeout: HOUR,
    };
    const [id] = await queue.addMany([
      { name: "job", coalesce, ...first },
      { name: "job", coalesce, priority: 2, uses: { tenant: "b" } },
    ]);
    await queue.add("job", null, { coalesce, ...later });
    await queue.add("job", "last", { coalesce });
    const uses = { tenant: { key: "b", amount: 1 } };
    const expected = { ...first, ...later, id, coalesce, key: coalesce, priority: 2, uses, payload: "last" };
    expect(await queue.list({ uses: { tenant: "b" } })).toMatchObject([expected]);
  });

  test("a coalescing add can hand its job to another kind of worker, which is told", async () => {
    const { queue } = await setUp(source, { poll: HOUR });
    await queue.add("job", "old", { coalesce: "c", engines: ["gpu"] });
    queue.work({ job: (payload) => payload, probe() {} }, { engine: "cpu" });
    await queue.call("probe");
    await queue.add("job", "new", { coalesce: "c", engines: ["cpu"] });
    await counts(queue, { succeeded: 2 });
  });

  test("update changes the order of waiting jobs, wherever they wait, but not that on a key", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("one", { concurrency: 1 });
    const options = [
      {},
      { key: "k" },
      { key: "k" },
      { uses: { one: {} } },
      { uses: { one: {} } },
      { coalesce: "c" },
    ];
    const ids = await queue.addMany(options.map((each, payload) => ({ name: "job", payload, ...each })));
    for (const [priority, index] of [2, 4, 5].entries())
      expect(await queue.update({ id: ids[index] }, { priority: priority + 1 })).toBe(1);
    expect(await queue.update({ coalesce: "c" }, { payload: "new" })).toBe(1);
    expect(await runInOrder(queue, 6, { prefetch: 0 })).toEqual(["new", 4, 0, 1, 2, 3]);
  });

  test("update runs delayed jobs and retries now, mends a failed job's payload, and leaves a running job alone", async () => {
    const { queue } = await setUp(source);
    const [seen, release] = [[], gate()];
    const job = (payload, { attempt }) =>
      payload === "running"
        ? release.opened
        : payload === "bad" || (payload === "retry" && attempt === 1)
          ? fail()
          : seen.push(payload);
    const [, , bad] = await queue.addMany([
      { name: "job", payload: "delayed", delay: HOUR, key: "k" },
      { name: "job", payload: "retry", retry: { attempts: 2, delay: HOUR, maxDelay: HOUR } },
      { name: "job", payload: "bad" },
      { name: "job", payload: "running" },
    ]);
    queue.work({ job });
    await counts(queue, { delayed: 2, failed: 1, running: 1 });
    expect(await queue.update({ state: "running" }, { payload: "other", priority: 1 })).toBe(0);
    expect(await queue.update({ name: "job" }, { delay: 0 })).toBe(2);
    expect(await queue.update({ state: "failed" }, { payload: "good" })).toBe(1);
    await queue.retry(bad);
    await counts(queue, { succeeded: 3, running: 1 });
    release.open();
    expect(seen.sort()).toEqual(["delayed", "good", "retry"]);
  });

  test("bad filters, changes and options are refused, and nothing is written", async () => {
    const { queue } = await setUp(source);
    const id = await queue.add("job", "same", { delay: HOUR });
    const before = await queue.list();
    for (const [use, message] of [
      [() => queue.update({}, { priority: 1 }), /^filter must have a field/],
      [() => queue.update({ id: undefined }, { priority: 1 }), /^id must be given a value/],
      [() => queue.update({ state: "succeeded" }, { priority: 1 }), /^state/],
      [() => queue.update({ id }, {}), /^changes must have/],
      [() => queue.update({ id }, { key: "k" }), /no option "key"/],
      [() => queue.update({ id }, { priority: Number.NaN, payload: 1 }), /^priority/],
      [() => queue.update({ id }, { payload: new Map() }), /^payload must be JSON/],
      [() => queue.update({ id }, { delay: -1 }), /^delay/],
      [() => queue.update({ id }, { delay: 1, runAt: new Date() }), /^delay and runAt/],
      [() => queue.update({ id }, { runAt: new Date(Number.NaN) }), /^runAt/],
      [() => queue.transaction((client) => queue.cancel({}, { client })), /^filter must have a field/],
      [
        () => queue.transaction((client) => queue.cancel({ key: undefined }, { client })),
        /^key must be given/,
      ],
      [() => queue.cancel({ id }, { client: {} }), /^client/],
      [() => queue.retryMany({ state: "queued" }), /^state/],
      [() => queue.add("job", null, { reschedule: true }), /^reschedule needs coalesce/],
      [() => queue.add("job", null, { coalesce: 1, reschedule: "yes" }), /^reschedule must be/],
      [() => queue.add("job", null, { coalesce: 1, reschedule: { maxDelay: -1 } }), /^reschedule.maxDelay/],
      [() => queue.add("job", null, { waitTimeout: "1s" }), /^waitTimeout/],
      [() => queue.add("job", null, { onFailure: fail }), /^onFailure/],
      [() => queue.add("job", null, { keep: Infinity }), /^keep/],
      [
        () => queue.schedule("s", { cron: "@daily", name: "job", coalesce: 1, reschedule: true }),
        /"reschedule"/,
      ],
    ]) {
      await expect(use()).rejects.toThrow(message);
    }
    expect(await queue.list()).toEqual(before);
  });

  test.for(["unique", "coalesce"])(
    "a cancel in a transaction frees a %s value there, and commits or rolls back with it",
    async (option) => {
      const { queue } = await setUp(source);
      const id = await queue.add("job", "old", { [option]: "v" });
      const dependant = await queue.add("job", "dependant", { after: [id] });
      async function replace(client) {
        const cancel = () => queue.cancel({ name: "job", [option]: "v" }, { client });
        expect([await cancel(), await cancel()]).toEqual([1, 0]);
        const replacement = await queue.add("job", "new", { [option]: "v", client });
        expect(replacement).toBeGreaterThan(dependant);
        return replacement;
      }
      await expect(queue.transaction((client) => replace(client).then(fail))).rejects.toThrow("no");
      expect(await queue.add("job", "old", { [option]: "v" })).toBe(id);

      const replacement = await queue.transaction(replace);
      expect(await queue.add("job", "new", { [option]: "v" })).toBe(replacement);
      expect(await queue.get(id)).toMatchObject({ state: "discarded" });
      expect(await runInOrder(queue, 1)).toEqual(["new"]);
      expect(await queue.get(dependant)).toMatchObject({ state: "discarded" });
    },
  );

  test("a cancel in a transaction aborts a running job and those that it called, when it commits", async () => {
    const { queue } = await setUp(source, { poll: HOUR });
    const [started, stopped] = [gate(), gate()];
    const child = (_, job) => started.open() ?? aborted(job).finally(stopped.open);
    queue.work({ parent: (_, job) => job.call("child"), child });
    const result = queue.call("parent").catch((error) => error);
    await started.opened;
    await queue.transaction((client) => queue.cancel({ name: "parent" }, { client }));
    expect([await result]).toMatchObject([{ code: "ERR_CLEARED" }]);
    await stopped.opened;
  });

  test("no job starts after its cancel has committed, though they are too many to apply at once", async () => {
    const { queue } = await setUp(source);
    await queue.addMany(range(2500).map((n) => ({ name: "job", priority: n })));
    await queue.transaction((client) => queue.cancel({ name: "job" }, { client }));
    let runs = 0;
    await queue.work({ job: () => runs++ }).drain();
    expect([runs, await queue.stats()]).toMatchObject([0, { discarded: 2500 }]);
  });

  test("a job that has not started in time fails, wherever it waits, and its key goes on", async () => {
    const { queue } = await setUp(source, { poll: 20 });
    await queue.setLimit("one", { concurrency: 1 });
    const [seen, release] = [[], gate()];
    const [uses, retry] = [{ one: {} }, { attempts: 3 }];
    await queue.add("job", "holder", { key: "k", uses, waitTimeout: HOUR });
    queue.work({ job: (payload) => seen.push(payload) && release.opened }, { concurrency: 2 });
    await counts(queue, { running: 1 });
    const late = [{ key: "k" }, { uses }, { coalesce: "k" }, { name: "unhandled" }];
    await queue.addMany(
      late.map((options) => ({ name: "job", payload: "late", waitTimeout: 30, retry, ...options })),
    );
    await queue.add("job", "patient", { key: "k", waitTimeout: Infinity });
    await expect(queue.call("job", "late", { uses, waitTimeout: 30 })).rejects.toMatchObject({
      code: "ERR_JOB_FAILED",
      cause: { code: "ERR_TIMEOUT", message: expect.stringContaining("did not start within 30 ms") },
    });
    expect(await queue.failed()).toMatchObject(
      Array(5).fill({ payload: "late", error: { code: "ERR_TIMEOUT" } }),
    );
    release.open();
    await counts(queue, { succeeded: 2 });
    expect(seen).toEqual(["holder", "patient"]);
  });

  test("the wait counts from a job's time, and no job starts late however many are", async () => {
    const { queue } = await setUp(source);
    const overdue = { name: "job", payload: "late", runAt: inHours(-2), waitTimeout: HOUR };
    await queue.addMany(range(1100).map((priority) => ({ ...overdue, priority })));
    await queue.add("job", "in time", { runAt: inHours(-0.5), waitTimeout: HOUR });
    const seen = [];
    await queue.work({ job: (payload) => seen.push(payload) }).drain();
    expect([seen, await queue.stats()]).toMatchObject([["in time"], { failed: 1100 }]);
  });

  test("a job that started in time is not timed out when it is retried, or handed back by a deploy", async () => {
    const { queue, sql } = await setUp(source);
    const options = { waitTimeout: HOUR, retry: { attempts: 2, delay: HOUR, maxDelay: HOUR } };
    await queue.addMany(["throws", "runs on"].map((payload) => ({ name: "job", payload, ...options })));
    const worker = queue.work({ job: (payload, job) => (payload === "throws" ? fail() : aborted(job)) });
    await counts(queue, { delayed: 1, running: 1 });
    await worker.stop({ timeout: 0 });
    await counts(queue, { running: 0 });
    await queue.update({ name: "job" }, { delay: 0 });
    await sql("update §.jobs set start_by = now() where start_by is not null");
    expect(await runInOrder(queue, 2)).toEqual(["throws", "runs on"]);
  });

  test("onFailure adds one job for a failure of any kind, and none for a retry or a cancel", async () => {
    const { queue, sql } = await setUp(source, { poll: 20 });
    const retry = { attempts: 2, delay: 0 };
    const options = {
      name: "charge\0",
      onFailure: "refund",
      priority: 3,
      composition: 7,
      retry,
      key: "\0",
      keep: HOUR,
    };
    const [cancelled, threw, crashed, late] = await queue.addMany([
      { ...options, delay: HOUR },
      options,
      { ...options, name: "crash", key: undefined, maxCrashes: 1 },
      { ...options, name: "unhandled", key: undefined, waitTimeout: 0 },
    ]);
    await queue.cancel({ id: cancelled });
    await sql(`with claimed as (delete from §.lines where job = ${crashed}), blamed as (update §.jobs set prime_suspect = true where id = ${crashed})
      insert into §.leases (claim, round, claimed_at, due_at, worker, jobs) values (0, 0, now(), now(), 'gone', '{${crashed}}')`);
    await queue.work({ "charge\0": fail }).drain();

    const refunds = (await queue.list({ name: "refund" })).sort(
      (one, other) => one.payload.id - other.payload.id,
    );
    const inherited = {
      priority: 3,
      composition: 7,
      retry,
      keep: HOUR,
      key: undefined,
      onFailure: undefined,
    };
    expect(refunds).toMatchObject([
      { ...inherited, payload: { id: threw, name: "charge\0", error: { message: "no" } } },
      { ...inherited, payload: { id: crashed, name: "crash", error: { code: "ERR_CRASHED" } } },
      { ...inherited, payload: { id: late, name: "unhandled", error: { code: "ERR_TIMEOUT" } } },
    ]);
    await expect(queue.retry(late)).rejects.toMatchObject({ code: "ERR_LATE" });
    await expect(queue.retryMany({ id: late })).rejects.toThrow(`job ${late} freed its keys or added its`);
    expect(await queue.retryMany({}, { skipLate: true })).toBe(0);
    expect(await queue.retry(late, { force: true })).toBe(true);
  });

  test("job.runAt is when the job was due, on every attempt, and a schedule's tick", async () => {
    const { queue, sql } = await setUp(source);
    const [past, times] = [inHours(-1), { past: [], plain: [], tick: [] }];
    await queue.add("job", "past", { runAt: past, retry: { attempts: 2, delay: 0 } });
    const { addedAt } = await queue.get(await queue.add("job", "plain"));
    await queue.schedule("s", { cron: "@yearly", name: "job", payload: "tick" });
    await sql("update §.schedules set due_at = '2001-01-01T00:00Z'");
    const job = (payload, { runAt, attempt }) =>
      times[payload].push(runAt) && payload === "past" && attempt === 1 && fail();
    await queue.work({ job }).drain();
    expect(times).toEqual({ past: [past, past], plain: [addedAt], tick: [new Date("2001-01-01T00:00Z")] });
  });

  test("a key's own settings stand in for the limit's, for jobs that wait too, and outlast a change of the limit", async () => {
    const { queue } = await setUp(source, { poll: HOUR });
    await expect(queue.setLimit("tenant", {}, { key: "a" })).rejects.toThrow('there is no limit "tenant"');
    await queue.setLimit("tenant", { concurrency: 1, rate: { limit: 4, interval: HOUR } });
    await expect(queue.setLimit("tenant", null, { key: undefined })).rejects.toThrow(/^key must be/);
    const [running, release] = [{ a: 0, b: 0 }, gate()];
    const jobs = ["a", "b"].flatMap((tenant) =>
      Array(9).fill({ name: "job", payload: tenant, uses: { tenant } }),
    );
    await queue.addMany(jobs);
    queue.work({ job: (tenant) => ++running[tenant] && release.opened, probe() {} });
    async function expectRunning(a, b) {
      await until(() => expect(running).toEqual({ a, b }));
      await queue.call("probe");
      expect(running).toEqual({ a, b });
    }

    await queue.setLimit("tenant", { concurrency: 3 }, { key: "a" });
    await expectRunning(3, 1);
    await queue.setLimit("tenant", { concurrency: 2, rate: { limit: 4, interval: HOUR } });
    await expectRunning(3, 2);
    await queue.setLimit("tenant", { concurrency: Infinity }, { key: "a" });
    await expectRunning(4, 2);
    await queue.setLimit("tenant", { concurrency: 6, rate: null }, { key: "a" });
    await expectRunning(6, 2);
    const large = { uses: { tenant: { key: "a", amount: 5 } } };
    await queue.add("unhandled", null, large);
    await queue.setLimit("tenant", null, { key: "a" });
    await expect(queue.add("unhandled", null, large)).rejects.toThrow("at most the limit, 2");
    release.open();
  });

  test("a key's settings are not forgotten while it is idle, and go with their limit", async () => {
    const { queue } = await setUp(source);
    const add = () => queue.add("job", null, { uses: { tenant: { key: 7, amount: 5 } } });
    await queue.setLimit("tenant", { concurrency: 1 });
    await queue.setLimit("tenant", { concurrency: 5 }, { key: 7 });
    await queue.work({ other() {} }).drain();
    await queue.store.run("purge");
    await add();
    await queue.setLimit("tenant", null);
    await queue.setLimit("tenant", { concurrency: 1 });
    await expect(add()).rejects.toThrow("at most the limit, 1");
  });

  test("a limit that only one key bounds is refused under itself", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("api", {});
    await queue.setLimit("api", { concurrency: 1 }, { key: "a" });
    const uses = { api: "a" };
    queue.work({ parent: (_, job) => job.call("child", null, { uses }), child() {} });
    await expect(queue.call("parent", null, { uses })).rejects.toMatchObject({
      cause: { code: "ERR_DEADLOCK" },
    });
  });

  test("backOff with null ends a back-off", async () => {
    const { queue } = await setUp(source, { poll: HOUR });
    await queue.setLimit("api", {});
    await queue.backOff("api", "a", HOUR);
    const id = await queue.add("job", null, { uses: { api: "a" } });
    queue.work({ job() {}, probe() {} });
    await queue.call("probe");
    expect(await queue.why(id)).toMatchObject({ reason: "limit" });
    const completed = next(queue, "complete");
    await queue.backOff("api", "a", null);
    await completed;
    await counts(queue, { succeeded: 2 });
  });
}
