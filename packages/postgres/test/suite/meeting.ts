import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate as turn } from "node:timers/promises";
import { expect, test } from "vitest";
import { SteppedWorker } from "../model/worker.js";
import { aborted, counts, fail, gate, next, range, runInOrder, setUp, until } from "./harness.js";

const DAY = 86_400_000;

/** A worker of one slot for one name. `step` ends its job, if it has one, and returns the payload of its next. */
function stepped({ store }, name, options = {}) {
  const worker = new SteppedWorker(store, name, { [name]() {} }, { concurrency: 1, ...options });
  return async function step({ ends = true } = {}) {
    let ended = ends ? worker.runs.splice(0).flat() : [];
    for (const lease of ended) lease.outcome = { kind: "succeeded" };
    for (;;) {
      const { leases, receipt } = await worker.exchange(ended);
      if (leases.length > 0 || !receipt.again) return leases[0]?.row.payload;
      ended = [];
    }
  };
}

/** Where features meet, one must not starve or stall another. */
export function meeting(source) {
  test("an urgent job of another service takes the next room in a limit that they share", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("one", { concurrency: 1 });
    const uses = { one: {} };
    await queue.addMany(range(50).map((payload) => ({ name: "bulk", payload, uses })));
    const [bulk, urgent] = [stepped(queue, "bulk"), stepped(queue, "urgent")];
    await queue.add("nobody's", null, { uses, priority: 200 });
    await queue.addMany(
      ["first", "second"].map((payload) => ({ name: "urgent", payload, uses, priority: 100 })),
    );

    // Until their worker asks, they hold up nobody.
    expect([await bulk(), await bulk()]).toEqual([0, 1]);
    expect([await urgent(), await bulk(), await bulk()]).toEqual([undefined, undefined, undefined]);
    expect([await urgent(), await urgent(), await urgent()]).toEqual(["first", "second", undefined]);
    expect(await bulk()).toBe(2);
  });

  test("room that a worker frees, and does not take again, goes to a name further back in the line", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("one", { concurrency: 1 });
    const uses = { one: {} };
    await queue.addMany(["a", "a", "a", "b"].map((name, payload) => ({ name, payload, uses })));
    const [a, b] = [stepped(queue, "a"), stepped(queue, "b")];
    expect([await a(), await b()]).toEqual([0, undefined]);
    await queue.add("a", "urgent", { priority: 1 });
    expect([await a(), await b()]).toEqual(["urgent", 3]);
  });

  test("room that is kept for a worker which has gone lapses, once", async () => {
    const { queue, open } = await setUp(source);
    await queue.setLimit("one", { concurrency: 1 });
    const [uses, release] = [{ one: {} }, gate()];
    await queue.addMany(Array(20).fill({ name: "bulk", uses }));
    queue.work({ bulk: () => release.opened });
    await counts(queue, { running: 1 });
    await queue.addMany(Array(20).fill({ name: "urgent", uses, priority: 100 }));
    const gone = await open({ poll: 100 });
    gone.work({ urgent() {}, probe() {} });
    await gone.call("probe");
    await gone.close();
    release.open();
    await counts(queue, { succeeded: 21 }, 10_000);
  });

  test("a job that needs two busy limits gets its turn", async () => {
    const { queue } = await setUp(source);
    for (const limit of ["db", "api"]) {
      await queue.setLimit(limit, { concurrency: 1 });
      await queue.addMany(Array(200).fill({ name: "job", payload: limit, uses: { [limit]: {} } }));
    }
    const worker = new SteppedWorker(queue.store, "worker", { job() {} }, { concurrency: 9 });
    await worker.exchange([]);
    await queue.add("job", "both", { uses: { db: {}, api: {} }, priority: 100 });
    const started = [];
    // The two limits are never free at the same moment.
    while (!started.includes("both") && started.length < 100) {
      const ended = worker.runs.shift() ?? [];
      for (const lease of ended) lease.outcome = { kind: "succeeded" };
      started.push(...(await worker.exchange(ended)).leases.map(({ row }) => row.payload));
    }
    expect(started.length).toBeLessThan(8);
  });

  test("a paused name's jobs for many accounts keep nobody from a limit that they share", async () => {
    const { queue } = await setUp(source);
    for (const limit of ["api", "account"]) await queue.setLimit(limit, { concurrency: 1 });
    await queue.addMany(range(3000).map((n) => ({ name: "sync", uses: { api: {}, account: { key: n } } })));
    const [sync, mail] = [stepped(queue, "sync", { concurrency: 24 }), stepped(queue, "mail")];
    await sync();
    await sync({ ends: false });
    await queue.pause("sync");
    await sync();
    await queue.addMany(
      range(3).map((payload) => ({ name: "mail", payload, uses: { api: {}, account: "a" } })),
    );
    expect([await mail(), await mail(), await mail()]).toEqual([0, 1, 2]);
  });

  test("a fair worker takes turns between tenants that have a limit each, and share a rate", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("tenant", { concurrency: 5 });
    await queue.setLimit("api", { rate: { limit: 3, interval: 15 } });
    const jobs = (key, count) =>
      Array(count).fill({ name: "job", payload: key, composition: key, uses: { tenant: { key }, api: {} } });
    await queue.addMany([...jobs(1, 600), ...jobs(2, 20)]);
    const first = (await runInOrder(queue, 45, { order: "fair" })).slice(0, 45);
    expect(first.filter((tenant) => tenant === 2)).toHaveLength(20);
  });

  test("urgent jobs do not disturb a fair worker's turns among the others", async () => {
    const { queue } = await setUp(source);
    await queue.addMany(range(9).map((n) => ({ name: "job", payload: n % 3, composition: n % 3 })));
    const [step, seen] = [stepped(queue, "job", { order: "fair" }), []];
    for (const _ of range(6)) {
      await queue.add("job", "urgent", { priority: 1 });
      seen.push(await step(), await step());
    }
    expect(seen.filter((payload) => payload !== "urgent")).toEqual([0, 1, 2, 0, 1, 2]);
  });

  test("a job that is due goes before a later one on its key, though no worker ran in between", async () => {
    const { queue } = await setUp(source);
    const id = await queue.add("job", "due", { key: "k", delay: 20 });
    await until(async () => expect((await queue.why(id)).reason).not.toBe("time"));
    await queue.add("job", "later", { key: "k" });
    expect(await runInOrder(queue, 2)).toEqual(["due", "later"]);
  });

  test.for([
    ["name", { name: "other" }, { name: "job" }],
    ["priority", { name: "job" }, { name: "job", priority: 1 }],
  ])(
    "a job of another %s that falls due does not wait for a flood that fell due before it",
    async ([, flood, own]) => {
      const { queue, sql } = await setUp(source);
      await queue.addMany([
        ...Array(3000).fill({ ...flood, delay: DAY }),
        { ...own, payload: "urgent", delay: 2 * DAY },
      ]);
      await sql("update §.jobs set due_at = due_at - interval '3 days'");
      expect(await stepped(queue, "job")()).toBe("urgent");
    },
  );

  test("an urgent job does not wait for a flood of jobs on other keys", async () => {
    const { queue } = await setUp(source);
    await queue.addMany(range(3000).map((key) => ({ name: "job", key })));
    await queue.add("job", "urgent", { key: "own", priority: 1 });
    expect(await stepped(queue, "job")()).toBe("urgent");
  });

  test("the first claim takes a job with keys, even for a single slot", async () => {
    const { queue } = await setUp(source);
    await queue.addMany(range(2).map((key) => ({ name: "job", key })));
    const { leases } = await new SteppedWorker(
      queue.store,
      "worker",
      { job() {} },
      { concurrency: 1 },
    ).exchange([]);
    expect(leases).toHaveLength(1);
  });

  test("full workers that ask for jobs ahead, and may not have them, move nothing", async () => {
    const { queue, sql } = await setUp(source);
    await queue.setLimit("api", { rate: { limit: 1000, interval: DAY } });
    await queue.addMany(range(100).map((n) => ({ name: n % 2 ? "a" : "b", uses: { api: {} } })));
    const workers = ["a", "b"].map(
      (name) => new SteppedWorker(queue.store, name, { [name]() {} }, { concurrency: 1 }),
    );
    async function readyAfter(rounds) {
      for (const _ of range(rounds)) for (const worker of workers) await worker.exchange([], { ahead: 8 });
      return sql("select job from §.lines where line = 0 order by job");
    }
    expect(await readyAfter(2)).toEqual(await readyAfter(5));
  });

  test("no job is stranded when a rate's window ends just as a claim looks", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("host", { concurrency: 1, rate: { limit: 1, interval: 4 } });
    await queue.addMany(range(200).map((n) => ({ name: "job", uses: { host: { key: n % 4 } } })));
    queue.work({ job() {} });
    await counts(queue, { succeeded: 200 });
  });

  test("an outcome that could not be sent in time is not forgotten while its claim is renewed for another job", async () => {
    const { queue } = await setUp(source, { expectErrors: true });
    const { store } = queue;
    const run = store.run.bind(store);
    let outage = 0;
    store.run = (operation, request, ...rest) => {
      if (request?.succeeded === undefined || outage++ > 0) return run(operation, request, ...rest);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150);
      return Promise.reject(new Error("the connection broke"));
    };
    await queue.addMany([{ name: "long" }, { name: "job", key: "k" }, { name: "job", key: "k" }]);
    queue.work({ long: () => gate().opened, job() {} }, { lease: 100 });
    await counts(queue, { succeeded: 2 });
  });

  test("a long line of blocked jobs takes few claims to get past", async () => {
    const { queue } = await setUp(source);
    await queue.add("unhandled", null, { path: "/stuck" });
    await queue.addMany([...range(2000).map((n) => ({ name: "job", path: `/stuck/${n}` })), { name: "job" }]);
    const worker = new SteppedWorker(queue.store, "worker", { job() {} }, { concurrency: 1 });
    for (const _ of range(7)) await worker.exchange([]);
    expect(worker.runs).toHaveLength(1);
  });

  test("a chore that fails undoes no outcome, and stops no claim", async () => {
    const { queue, sql, errors } = await setUp(source, { expectErrors: true });
    await sql(
      "create function §.refuse() returns trigger language plpgsql as $$ begin raise 'a bad chore'; end $$",
    );
    await sql("create trigger refuse before delete on §.notes for each row execute function §.refuse()");
    const after = await queue.addMany(Array(100).fill({ name: "part" }));
    await queue.add("join", null, { after });
    let runs = 0;
    queue.work({ part: () => runs++, join() {} }, { concurrency: 10, prefetch: 0 });
    await counts(queue, { succeeded: 100, blocked: 1 });
    await sql("drop trigger refuse on §.notes");
    await counts(queue, { succeeded: 101 });
    expect([runs, errors[0].message]).toEqual([100, expect.stringContaining("a bad chore")]);
  });

  test("no handler or listener sees the async context that another handler has entered", async () => {
    const { queue } = await setUp(source);
    const [storage, seen] = [new AsyncLocalStorage(), []];
    await queue.addMany(Array(20).fill({ name: "job" }));
    async function job(_, { id }) {
      seen.push(storage.getStore());
      storage.enterWith(id);
      await turn();
      expect(storage.getStore()).toBe(id);
    }
    queue.on("complete", () => seen.push(storage.getStore()));
    storage.run("the worker's", () => queue.work({ job }, { concurrency: 3 }));
    await until(() => expect(seen).toEqual(Array(40).fill("the worker's")));
  });

  test("a call whose job comes after a failed one rejects, and the job stays", async () => {
    const { queue } = await setUp(source);
    let mended = false;
    const first = await queue.add("flaky");
    const call = queue.call("job", null, { after: [await queue.add("job", null, { after: [first] })] });
    queue.work({ flaky: () => mended || fail(), job() {} });
    await expect(call).rejects.toMatchObject({
      code: "ERR_JOB_FAILED",
      message: "job 3 comes after job 1, which failed: no",
    });
    mended = true;
    await queue.retry(first);
    await counts(queue, { succeeded: 3 });
  });

  test("cancelling a handler cancels the jobs that it has called, and theirs", async () => {
    const { queue } = await setUp(source);
    const id = await queue.add("parent");
    queue.work({
      parent: (_, job) => Promise.all([job.call("child"), job.call("unhandled")]),
      child: (_, job) => job.call("leaf"),
      leaf: (_, job) => aborted(job),
    });
    await counts(queue, { running: 3, queued: 1 });
    expect(await queue.cancel({ id })).toBe(1);
    await counts(queue, { discarded: 4, running: 0, queued: 0 });
  });

  test("handlers that fill their worker while they wait for it in queue.call are told of job.call", async () => {
    const { queue } = await setUp(source, { expectErrors: true });
    await queue.addMany(Array(30).fill({ name: "outer" }));
    const outer = () => turn().then(() => queue.call("inner"));
    const reported = next(queue, "error");
    queue.work({ outer, inner() {} });
    expect(await reported).toMatchObject({
      code: "ERR_DEADLOCK",
      message: expect.stringMatching(/"outer".*job\.call/),
    });
    const stuck = async () => (await queue.store.run("health")).stuck;
    await until(async () => expect(await stuck()).toEqual(["outer"]));

    queue.work({ inner() {} });
    await counts(queue, { succeeded: 60 });
    expect(await stuck()).toEqual([]);
  });
}
