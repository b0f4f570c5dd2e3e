import { setImmediate as turn } from "node:timers/promises";
import { expect, test } from "vitest";
import { aborted, counts, EXPIRE, fail, gate, range, setUp, until } from "./harness.js";
import { LEFT_OVER } from "./invariants.js";

/** A worker whose jobs run until they are ended by their payload. */
function holding(queue, options = {}) {
  const running = new Map();
  const job = (payload) => new Promise((resolve) => running.set(payload, resolve));
  const worker = queue.work({ job, other: job, probe() {} }, options);
  return {
    worker,
    end: (payload) => running.get(payload)(running.delete(payload)),
    async expect(...payloads) {
      await until(() => expect([...running.keys()]).toEqual(expect.arrayContaining(payloads)));
      await queue.call("probe");
      expect([...running.keys()].sort()).toEqual(payloads);
    },
  };
}

export function limiting(source) {
  test("no key of any limit is exceeded, across workers, keys, retries and names", async () => {
    const { queue, open, sql } = await setUp(source);
    const most = { tenant: 3, all: 7 };
    for (const [name, concurrency] of Object.entries(most)) await queue.setLimit(name, { concurrency });
    const [used, peaks] = [{}, {}];
    async function job({ uses, flaky }, { attempt }) {
      const count = (sign) => {
        for (const [limit, { key = "", amount }] of Object.entries(uses)) {
          used[limit + key] = (used[limit + key] ?? 0) + sign * amount;
          peaks[limit] = Math.max(peaks[limit] ?? 0, used[limit + key]);
        }
      };
      count(1);
      await turn();
      count(-1);
      if (flaky && attempt === 1) fail();
    }
    await queue.addMany(
      range(150).map((n) => {
        const uses = {
          tenant: { key: `${n % 4}`, amount: n % 5 ? 1 : 2 },
          ...(n % 3 && { all: { amount: 1.5 } }),
        };
        const key = n % 7 ? undefined : n % 2;
        return {
          name: n % 2 ? "job" : "other",
          payload: { uses, flaky: n % 11 === 0 },
          uses,
          key,
          retry: { attempts: 2, delay: 1 },
        };
      }),
    );
    queue.work({ job, other: job });
    (await open()).work({ job });
    await counts(queue, { succeeded: 150 });
    expect(peaks.tenant).toBe(3);
    expect(peaks.all).toBeLessThanOrEqual(7);
    expect(await sql(LEFT_OVER)).toEqual([]);
  });

  test("a full key stalls no other, and its jobs stay out of the claims' way", async () => {
    const { queue, sql } = await setUp(source);
    await queue.setLimit("tenant", { concurrency: 2 });
    await queue.addMany(range(500).map((payload) => ({ name: "job", payload, uses: { tenant: "bulk" } })));
    await queue.add("job", "shop", { uses: { tenant: "shop\0" } });
    const jobs = holding(queue);
    await jobs.expect(0, 1, "shop");
    expect(await sql("select from §.lines where line = 0")).toEqual([]);
    expect(await queue.get(9)).toMatchObject({
      state: "blocked",
      uses: { tenant: { key: "bulk", amount: 1 } },
    });
    await queue.add("job", "urgent", { uses: { tenant: "bulk" }, priority: 1 });
    jobs.end(0);
    await jobs.expect(1, "shop", "urgent");
  });

  test("jobs that come back from a back-off or a failure wait in their line too", async () => {
    const { queue, sql } = await setUp(source);
    await queue.setLimit("tenant", { concurrency: 100 });
    const retry = (n) => ({ attempts: 1 + (n % 2), delay: 60_000 });
    await queue.addMany(range(100).map((n) => ({ name: "job", uses: { tenant: "bulk" }, retry: retry(n) })));
    const worker = queue.work({ job: fail });
    await counts(queue, { failed: 50, delayed: 50 });
    await worker.stop();
    await queue.backOff("tenant", "bulk", 60_000);
    await queue.retryMany({ name: "job" });
    await sql("update §.jobs set due_at = now() where due_at is not null");
    queue.work({ job: fail });
    await counts(queue, { blocked: 100 });
  });

  test("a large amount is not starved by small ones, even of another name", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("memory", { concurrency: 4 });
    const add = (name, payload, amount) => queue.add(name, payload, { uses: { memory: { amount } } });
    const jobs = holding(queue);
    await add("job", "first", 1);
    await add("other", "large", 4);
    await jobs.expect("first");
    await add("job", "small", 1);
    await jobs.expect("first");
    jobs.end("first");
    await jobs.expect("large");
    await queue.cancel({ id: await add("other", "cancelled", 4) });
    jobs.end("large");
    await jobs.expect("small");
  });

  test("a job holds nothing while it waits: for another limit, for a worker, or in a pause", async () => {
    const { queue } = await setUp(source);
    for (const name of ["a", "b"]) await queue.setLimit(name, { concurrency: 1 });
    await queue.pause("other");
    await queue.addMany([
      { name: "job", payload: "b", uses: { b: {} } },
      { name: "job", payload: "both", uses: { a: {}, b: {} } },
      { name: "other", payload: "paused", uses: { a: {} } },
      { name: "job", payload: "no worker", uses: { a: {} }, engines: ["gpu"] },
      { name: "job", payload: "a", uses: { a: {} } },
    ]);
    const jobs = holding(queue);
    await jobs.expect("a", "b");
    jobs.end("b");
    jobs.end("a");
    await jobs.expect("both");
  });

  test("an amount above a lowered limit runs alone, and raising or removing a limit frees its waiters", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("memory", { concurrency: 3 });
    await queue.addMany(
      range(4).map((payload) => ({ name: "job", payload, uses: { memory: { amount: 3 } } })),
    );
    await queue.setLimit("memory", { concurrency: 1 });
    const jobs = holding(queue);
    await jobs.expect(0);
    await queue.setLimit("memory", { concurrency: 6 });
    await jobs.expect(0, 1);
    await queue.setLimit("memory", null);
    await jobs.expect(0, 1, 2, 3);
  });

  test("a rate holds in every window, and counts each attempt", async () => {
    const { queue, sql } = await setUp(source);
    await queue.setLimit("api", { rate: { limit: 4, interval: 60 } });
    await queue.addMany(
      Array(4).fill({ name: "job", uses: { api: { amount: 2 } }, retry: { attempts: 2, delay: 0 } }),
    );
    const starts = [];
    queue.work({
      async job(_, { id, attempt }) {
        const [{ at }] = await sql(
          "select date_part('epoch', due_at) * 1000 as at from §.leases where $1 = any(jobs)",
          [id],
        );
        if (starts.push(at) && attempt === 1) fail();
      },
    });
    await counts(queue, { succeeded: 4 });
    starts.sort((a, b) => a - b);
    for (const n of range(6)) expect(starts[n + 2] - starts[n]).toBeGreaterThan(40);
  });

  test("a back-off stops one key until it ends, and an idle key is then forgotten", async () => {
    const { queue, open, sql } = await setUp(source);
    await queue.setLimit("host", { rate: { limit: 100, interval: 1 } });
    await queue.backOff("host", "slow", 60_000);
    await queue.backOff("host", "slow", 1);
    await queue.backOff("host", 7, 30);
    queue.work({ job() {} });
    await queue.add("job", null, { uses: { host: "slow" } });
    await queue.call("job", null, { uses: { host: "7" } });
    await counts(queue, { succeeded: 1, blocked: 1 });
    await open({ retention: 0 });
    await until(async () => expect(await sql("select from §.gates")).toHaveLength(1));
  });

  test("a share returns when its job times out, is cancelled, or loses its worker", async () => {
    const { queue, open, sql } = await setUp(source);
    await queue.setLimit("one", { concurrency: 1 });
    const uses = { one: {} };
    const dying = holding(await open());
    await queue.add("job", "lost", { uses });
    await until(async () => expect((await queue.stats()).running).toBe(1));
    await dying.worker.stop({ timeout: 0 });
    await sql(EXPIRE);

    const started = gate();
    queue.work({ job() {}, hang: (cancel, job) => Promise.all([aborted(job), cancel && started.open()]) });
    await queue.add("hang", false, { uses, timeout: 5 });
    const id = await queue.add("hang", true, { uses });
    await started.opened;
    await queue.cancel({ id });
    await queue.call("job", null, { uses });
    await counts(queue, { succeeded: 2, failed: 1, discarded: 1 });
  });

  test("under a concurrency limit a child may use a rate, but no key or such limit; under a key it may use any", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("slots", { concurrency: 1 });
    await queue.setLimit("rate", { rate: { limit: 100, interval: 1 } });
    const handlers = {
      parent: (options, job) => job.call("middle", options),
      middle: (options, job) => job.call("job", null, options).catch((error) => error.code),
      job: () => "ran",
    };
    queue.work(handlers, { concurrency: 1 });
    const [slots, rate, key] = [{ uses: { slots: {} } }, { uses: { rate: {} } }, { key: "k" }];
    const pairs = [
      [slots, slots],
      [slots, key],
      [slots, rate],
      [key, slots],
      [rate, key],
    ];
    const outcomes = await Promise.all(pairs.map(([parent, child]) => queue.call("parent", child, parent)));
    expect(outcomes).toEqual(["ERR_DEADLOCK", "ERR_DEADLOCK", "ran", "ran", "ran"]);
  });

  test("a limit that is not set, an amount that can never fit, and a bad limit are refused", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("small", { concurrency: 9, rate: { limit: 2, interval: 1 } });
    await expect(queue.add("job", null, { uses: { none: "k" } })).rejects.toThrow('no limit "none"');
    await expect(queue.backOff("none", "k", 1)).rejects.toThrow('no limit "none"');
    await expect(queue.add("job", null, { uses: { small: { amount: 3 } } })).rejects.toThrow(
      "at most the limit, 2",
    );
    await expect(queue.add("job", null, { uses: { small: 1 } })).rejects.toThrow(TypeError);
    await expect(queue.setLimit("small", { concurrency: 0 })).rejects.toThrow(RangeError);
    await expect(queue.add("job", null, { uses: { small: { amount: 1e308 } } })).rejects.toThrow("from 0 to");
    await expect(queue.setLimit("small")).rejects.toThrow(TypeError);
    await counts(queue, { queued: 0, blocked: 0 });
  });
}
