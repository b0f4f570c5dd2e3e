import { AsyncResource } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { advance, counts, fail, gate, range, setUp, until } from "./harness.js";
import { setUpCommand } from "./terminal.js";

const DAY = 86_400_000;
const caught = (promise) => promise.catch((error) => error);
const drain = (queue, handlers, options?) => queue.work(handlers, options).drain();

export function suspending(source) {
  test("a sleep gives up the slot and the limits, keeps the keys, runs no finally, and uses no attempt or timeout", async () => {
    const { queue, sql } = await setUp(source);
    await queue.setLimit("tenant", { concurrency: 1 });
    const [log, uses] = [[], { tenant: "a" }];
    async function order(_, job) {
      job.signal.addEventListener("abort", () => log.push(job.signal.reason.code));
      log.push(`run ${job.attempt}`);
      try {
        await job.sleep("nap", 3 * DAY);
      } finally {
        log.push("finally");
      }
    }
    const handlers = { order, job: (payload) => log.push(payload) };
    const id = await queue.add("order", null, { key: "k", uses, timeout: 60_000, waitTimeout: DAY });
    await queue.addMany([
      { name: "job", payload: "same key", key: "k" },
      { name: "job", payload: "same tenant", uses },
    ]);
    await drain(queue, handlers, { concurrency: 1 });
    expect([log.splice(0), await sql("table §.leases")]).toEqual([
      ["run 1", "ERR_SUSPENDED", "same tenant"],
      [],
    ]);
    const { runAt, steps, ...job } = await queue.get(id);
    expect(job).toMatchObject({ state: "delayed", attempts: 0, history: [], holding: true });
    expect(steps).toMatchObject([{ name: "nap", kind: "sleep", state: "waiting", endedAt: undefined }]);
    expect(Math.round((runAt - Date.now()) / DAY)).toBe(3);
    expect(await queue.why(id)).toEqual({
      reason: "sleep",
      step: "nap",
      until: steps[0].until,
      waitsFor: [],
    });

    await advance(queue, 3 * DAY - 60_000);
    await drain(queue, handlers);
    await advance(queue, 60_000);
    await drain(queue, handlers);
    expect(log).toEqual(["run 1", "finally", "same key"]);
  });

  test("a connection that a step has opened keeps no suspended handler in memory", async () => {
    const { queue } = await setUp(source);
    const [connections, payloads] = [[], []];
    async function job(payload, { transaction, sleep }) {
      payloads.push(new WeakRef(payload));
      await transaction("connect", () => connections.push(new AsyncResource("connection")));
      await sleep("nap", DAY);
    }
    await queue.addMany(range(5).map(() => ({ name: "job", payload: {} })));
    await drain(queue, { job });
    setFlagsFromString("--expose-gc");
    await until(() => {
      runInNewContext("gc")();
      expect(payloads.map((payload) => payload.deref())).toEqual(connections.map(() => undefined));
    }, 5000);
  });

  test("a job that goes on takes its concurrency again, but not its rate", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("api", { concurrency: 2, rate: { limit: 4, interval: DAY } });
    const [woken, release] = [[], gate()];
    queue.work({ job: (n, job) => job.waitFor("go").then(() => woken.push(n) && release.opened) });
    await queue.addMany(range(5).map((payload) => ({ name: "job", payload, uses: { api: {} } })));
    await counts(queue, { delayed: 4, blocked: 1 });
    expect(await queue.send({ name: "job" }, "go")).toBe(5);
    await counts(queue, { running: 2, blocked: 3 });
    release.open();
    await counts(queue, { succeeded: 4, blocked: 1 });
    expect(woken).toEqual(range(4));

    await queue.setLimit("api", { concurrency: 2, rate: { limit: 5, interval: DAY } });
    await counts(queue, { succeeded: 5 });
  });

  test("events queue for each job and name, whenever they are sent, and each wait takes the oldest", async () => {
    const { queue } = await setUp(source);
    const seen = [];
    async function job(_, job) {
      const got = [];
      for (const n of range(3)) got.push(await job.waitFor("message", { step: `message ${n}` }));
      seen.push([
        ...got,
        ...(await Promise.all([job.waitFor("pair", { step: "z" }), job.waitFor("pair", { step: "a" })])),
      ]);
    }
    expect(await queue.send({ unique: "u" }, "message", "too early")).toBe(0);
    const id = await queue.add("job", null, { unique: "u" });
    await queue.send({ unique: "u" }, "message", { text: "\0" });
    await queue.send({ id }, "other", "unheard");
    await drain(queue, { job });
    expect(await queue.why(id)).toEqual({
      reason: "event",
      step: "message 1",
      event: "message",
      waitsFor: [],
    });
    expect(await queue.get(id)).toMatchObject({ state: "delayed", runAt: undefined });

    await caught(
      queue.transaction((client) => queue.send({ id }, "message", "rolled back", { client }).then(fail)),
    );
    await queue.transaction((client) => queue.send({ id }, "message", 2, { client }));
    await queue.send({ id }, "message");
    await drain(queue, { job });
    for (const n of [4, 5]) await queue.send({ id }, "pair", n);
    await drain(queue, { job });
    expect([seen, await queue.send({ id }, "message")]).toEqual([[[{ text: "\0" }, 2, undefined, 4, 5]], 0]);
    for (const [filter, event, payload] of [
      [{}, "e"],
      [{ id: undefined }, "e"],
      [{ id }, 1],
      [{ id }, "e", 1n],
    ])
      await expect(queue.send(filter, event, payload)).rejects.toThrow(TypeError);
  });

  test("a wait times out, and an event that comes after its time stays for the next wait", async () => {
    const { queue } = await setUp(source);
    const seen = [];
    async function job(_, job) {
      const { code, message } = await caught(job.waitFor("approval", { timeout: DAY }));
      seen.push([code, message, await job.waitFor("approval", { step: "again", timeout: 0 })]);
    }
    const id = await queue.add("job");
    await drain(queue, { job });
    await advance(queue, DAY + 1000);
    await queue.send({ id }, "approval", "late");
    await drain(queue, { job });
    expect(seen).toEqual([
      ["ERR_TIMEOUT", 'step "approval": no event "approval" came within 86400000 ms', "late"],
    ]);
  });

  test("no event that races with a suspension is lost", async () => {
    const { queue, open } = await setUp(source);
    const sender = await open();
    async function job(_, job) {
      for (const n of range(5)) {
        await job.step(
          `ask ${n}`,
          () => void sleep((job.id + n) % 7).then(() => sender.send({ id: job.id }, "go", n)),
        );
        expect(await job.waitFor("go", { step: `go ${n}` })).toBe(n);
      }
    }
    for (const each of [queue, sender]) each.work({ job }, { concurrency: 3 });
    await Promise.all(range(20).map(() => queue.call("job")));
  });

  test("no job is suspended while a step or a plain call runs, and its waits end all the same", async () => {
    const { queue } = await setUp(source);
    const [heard, asked] = [gate(), gate()];
    let runs = 0;
    async function job(_, job) {
      runs++;
      const nap = job.sleep("long", DAY);
      const wait = job
        .waitFor("go")
        .then(() => job.sleep("short", 150))
        .then(heard.open);
      await job.step("work", () => asked.open() ?? heard.opened);
      await Promise.race([nap, Promise.all([wait, job.call("child")])]);
    }
    queue.work({ job, child: () => sleep(150) });
    const result = queue.call("job");
    await asked.opened;
    await queue.send({ name: "job" }, "go");
    await result;
    expect(runs).toBe(1);
  });

  test("a handler that was suspended with work under way outside any step is run again, and given longer", async () => {
    const { queue } = await setUp(source);
    const ask = (job) => sleep(80).then(() => job.step("ask", () => queue.send({ id: job.id }, "go", "yes")));
    queue.work({ job: (_, job) => Promise.all([job.waitFor("go"), ask(job)]) });
    expect(await queue.call("job")).toEqual(["yes", 1]);
  });

  test("a call with a step adds its job once, under the limit that its parent gives up, but under no key", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("tenant", { concurrency: 1 });
    const [uses, packed] = [{ tenant: "a" }, []];
    async function order(_, job) {
      const labels = await Promise.all(range(3).map((n) => job.call("pack", n, { step: `pack ${n}`, uses })));
      if (job.attempt === 1) fail();
      return [labels, (await caught(job.call("pack", 9, { step: "keyed", key: "other" }))).code];
    }
    const result = queue.call("order", null, {
      uses,
      key: "k",
      priority: 2,
      retry: { attempts: 2, delay: 0 },
    });
    queue.work({ order }, { concurrency: 1 });
    await counts(queue, { delayed: 1 });
    expect(await queue.why(1)).toMatchObject({ reason: "job", waitsFor: [2, 3, 4] });
    expect(await queue.get(2)).toMatchObject({ composition: 1, priority: 2 });
    queue.work({ pack: (n) => packed.push(n) && `label ${n}` });
    expect([await result, packed]).toEqual([[["label 0", "label 1", "label 2"], "ERR_DEADLOCK"], range(3)]);
  });

  test("the next attempt retries the jobs whose failures ended the last, with their ids and steps", async () => {
    const { queue } = await setUp(source);
    const log = [];
    let isBroken = true;
    async function pack(n, job) {
      await job.step("weigh", () => log.push(`weigh ${job.id}`));
      await job.sleep("dry", n * DAY);
      return isBroken ? fail() : job.id;
    }
    const order = (_, job) => Promise.all(range(2).map((n) => job.call("pack", n, { step: `pack ${n}` })));
    const id = await queue.add("order", null, { keep: 9 * DAY });
    await drain(queue, { order, pack });
    await advance(queue, DAY);
    await drain(queue, { order, pack });
    const error = { code: "ERR_JOB_FAILED", message: "job 2 failed: no", cause: { message: "no" } };
    expect(await queue.failed()).toMatchObject([{ id, error }, { id: 2 }, { id: 3 }]);

    isBroken = false;
    await queue.retry(id);
    await drain(queue, { order, pack });
    expect([(await queue.get(id)).result, log.sort()]).toEqual([
      [2, 3],
      ["weigh 2", "weigh 3"],
    ]);
  });

  test("a called job that has had its onFailure job is retried only by force", async () => {
    const { queue } = await setUp(source);
    const log = [];
    const handlers = {
      order: (_, job) => job.call("ship", null, { step: "ship", onFailure: "refund" }),
      ship: () => (log.push("ship") > 1 ? "shipped" : fail()),
      refund: () => log.push("refund"),
    };
    const id = await queue.add("order", null, { retry: { attempts: 2, delay: 0 }, keep: DAY });
    await drain(queue, handlers);
    expect(log).toEqual(["ship", "refund"]);
    expect(await queue.get(id)).toMatchObject({ attempts: 2, error: { message: "job 2 failed: no" } });

    await queue.retry(2, { force: true });
    await queue.retry(id);
    await drain(queue, handlers);
    expect((await queue.get(id)).result).toBe("shipped");
  });

  test("a call rejects when its job is cancelled or takes too long, and a result outlives its job's record", async () => {
    const { queue } = await setUp(source, { retention: 0 });
    const call = (job, step, options?) =>
      job.call(step, null, { step, ...options }).catch(({ code }) => code);
    const order = (_, job) =>
      Promise.all([call(job, "cancelled"), call(job, "slow", { timeout: DAY }), call(job, "quick")]);
    const id = await queue.add("order", null, { keep: 9 * DAY });
    await drain(queue, { order });
    await drain(queue, { quick: () => "done" });
    await queue.cancel({ name: "cancelled" });
    await advance(queue, 2 * DAY);
    await drain(queue, { order });
    expect((await queue.get(id)).result).toEqual(["ERR_CLEARED", "ERR_TIMEOUT", "done"]);
  });

  test("a cancel ends a sleeping job and those that it called, and frees its key", async () => {
    const { queue } = await setUp(source);
    const handlers = {
      order: (_, job) => job.call("pack", null, { step: "pack" }),
      pack: (_, job) => job.waitFor("go"),
    };
    const [id] = await queue.addMany([
      { name: "order", key: "k" },
      { name: "next", key: "k" },
    ]);
    await drain(queue, handlers);
    expect(await queue.cancel({ id })).toBe(1);
    expect(await queue.stats()).toMatchObject({ discarded: 2, delayed: 0, queued: 1 });
  });

  test("the ends of many calls wake their parent together", async () => {
    const { queue } = await setUp(source);
    let runs = 0;
    const fanOut = (_, job) =>
      ++runs && Promise.all(range(600).map((n) => job.call("leaf", n, { step: `${n}` })));
    const result = queue.call("fanOut");
    queue.work({ fanOut });
    await counts(queue, { delayed: 1 });
    const began = performance.now();
    queue.work({ leaf: (n) => n }, { concurrency: 4 });
    expect(await result).toEqual(range(600));
    expect(runs).toBeLessThan(3 + (performance.now() - began) / 600);
  });

  test("events and results of calls count against the 16 MiB, and a claim brings no more steps than fit", async () => {
    const { queue } = await setUp(source);
    const large = "x".repeat(1_000_000);
    const sizes = [];
    async function job(count, job) {
      await Promise.all(range(count).map((n) => job.waitFor("part", { step: `${n}` })));
      await job.sleep("nap", DAY);
      sizes.push(count);
    }
    await queue.addMany([9, 9, 9, 18].map((payload) => ({ name: "job", payload })));
    for (const n of range(18)) await queue.send(n < 9 ? { name: "job" } : { id: 4 }, "part", large);
    await drain(queue, { job });
    await advance(queue, DAY);
    await drain(queue, { job });
    expect([sizes, await queue.failed()]).toMatchObject([
      [9, 9, 9],
      [{ id: 4, error: { name: "RangeError" } }],
    ]);
  });

  test("update ends a sleep or puts it off, and leaves a wait for an event alone", async () => {
    const { queue, dispatchq } = await setUpCommand(source);
    const job = (waits, job) =>
      job.step("ask", () => {}).then(() => (waits ? job.waitFor("go") : job.sleep("nap", DAY)));
    await queue.addMany([false, false, true].map((payload) => ({ name: "job", payload })));
    await drain(queue, { job });
    expect((await dispatchq("show 1")).stdout).toMatch(
      /^waits for +the end of its sleep "nap", at .* ask \(step\): took .* nap \(sleep\): waiting until /ms,
    );
    expect((await dispatchq("show 3")).stdout).toMatch(/^waits for +the event "go"$/m);
    expect((await dispatchq("status")).stdout).toMatch(/^job +0 +0 +3 /m);

    expect(await queue.update({ name: "job" }, { delay: 2 * DAY })).toBe(2);
    await advance(queue, 1.5 * DAY);
    await queue.update({ id: 2 }, { delay: 0 });
    await drain(queue, { job });
    expect((await queue.list()).map(({ id }) => id)).toEqual([1, 3]);
  });

  test("a closing queue records the steps that are under way, and leaves their job asleep", async () => {
    const { queue, open } = await setUp(source);
    const [closing, started, release] = [await open(), gate(), gate()];
    closing.work({
      job: (_, job) => job.step("slow", () => started.open() ?? release.opened).then(() => job.waitFor("go")),
    });
    const id = await queue.add("job");
    await started.opened;
    await Promise.all([closing.close(), release.open()]);
    await until(async () =>
      expect((await queue.get(id)).steps).toMatchObject([{ state: "succeeded" }, { state: "waiting" }]),
    );
    expect(await queue.why(id)).toMatchObject({ reason: "event" });
  });
}
