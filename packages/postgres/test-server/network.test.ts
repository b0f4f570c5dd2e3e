import { describe, expect, test } from "vitest";
import { counts, fail, gate, next, range, setUp, until } from "../test/suite/harness.js";
import { relay } from "./relay.js";
import { DATABASE_URL, PGBOUNCER_URL, ROUTES } from "./routes.js";

const NEVER = 2 ** 31 - 1;
const hearsNotices = (queue) => until(() => expect(queue.notices.live).toBe(true));

describe.each(ROUTES)("%s", (_, url) => {
  test("with polling off, notices wake a worker and answer a caller", async () => {
    const { open } = await setUp({ url }, { poll: NEVER, listenUrl: DATABASE_URL });
    const [caller, working] = [await open(), await open()];
    const failure = next(caller, "failed");
    working.work({ double: (n) => 2 * n, fail });
    await Promise.all([hearsNotices(caller), hearsNotices(working)]);
    for (const n of range(20)) expect(await caller.call("double", n, { key: "k" })).toBe(2 * n);
    await caller.add("fail", "elsewhere");
    expect(await failure).toMatchObject({ payload: "elsewhere", error: { message: "no" } });
  });

  test.for(["drops", "goes silent"])(
    "the listening connection %s: polling finds jobs, and it listens again",
    async (fault) => {
      const { url: listenUrl, listeners } = await relay(DATABASE_URL);
      const { queue, open } = await setUp({ url });
      const working = await open({ listenUrl, poll: 100 });
      working.work({ job: () => "found" });
      await hearsNotices(working);
      const [first] = listeners();
      if (fault === "drops") first.cut();
      else first.muted = true;

      expect(await queue.call("job")).toBe("found");
      await until(() => expect(listeners().map((link) => link === first)).toEqual([false]));
      await hearsNotices(working);
    },
  );

  test("an idle worker makes about one query a poll, and writes nothing", async () => {
    const wire = await relay(url);
    const { open, sql } = await setUp({ url });
    const nextWrite = async () =>
      Number((await sql("select pg_snapshot_xmax(pg_current_snapshot()) as id"))[0].id);
    (await open({ poll: 250 }, { url: wire.url })).work({ job() {} });
    let exchanges = 0;
    wire.hooks.onRequest = (_link, text) => (exchanges += text.includes("exchange") ? 1 : 0);
    // A new worker polls eagerly, and autovacuum takes transaction ids too, so this waits for a quiet stretch.
    await until(async () => {
      const [before, start, last] = [await nextWrite(), performance.now(), exchanges + 4];
      await until(() => expect(exchanges).toBeGreaterThanOrEqual(last));
      expect(performance.now() - start).toBeGreaterThan(2.5 * 250);
      // A ping of the listening connection takes one.
      expect((await nextWrite()) - before).toBeLessThanOrEqual(1);
    });
  });

  test("the reply to a claim is lost: its jobs do not wait out their lease", async () => {
    const wire = await relay(url);
    const { queue, open, errors } = await setUp({ url }, { expectErrors: true });
    await queue.addMany(range(3).map(() => ({ name: "job" })));
    const working = await open({}, { url: wire.url });
    wire.loseReply((text) => text.includes("exchange"));
    working.work({ job() {} }, { lease: NEVER });
    await counts(queue, { succeeded: 3 });
    expect(errors).toMatchObject([{ code: "ERR_DATABASE" }]);
  });

  test.for([
    ["succeeded", "complete", () => {}],
    ["failed", "failed", fail],
  ])("the reply to an outcome is lost: the job counts as %s, once", async ([state, event, handle]) => {
    const wire = await relay(url);
    const { queue, open, errors } = await setUp({ url }, { expectErrors: true });
    const working = await open({}, { url: wire.url });
    const seen = [];
    for (const name of ["complete", "failed", "lost"]) working.on(name, () => seen.push(name));
    wire.loseReply((text) => text.includes(`"${state}":`));
    await queue.add("job", null, { key: "k" });
    const worker = working.work({ job: () => seen.push("run") && handle() });
    await counts(queue, { [state]: 1 });
    await worker.stop();
    expect([seen, errors.length]).toEqual([["run", event], 1]);
  });

  test.for([
    ["plain", undefined],
    ["keyed", 700],
  ])("the reply to a large batch of %s successes is lost: none runs again", async ([, keys]) => {
    const wire = await relay(url);
    const { queue, open, errors } = await setUp({ url }, { expectErrors: true });
    await queue.addMany(range(5000).map((n) => ({ name: "job", key: keys && n % keys })));
    const working = await open({}, { url: wire.url });
    let [runs, completions] = [0, 0];
    working.on("complete", () => completions++);
    wire.loseReply((text) => text.includes('"succeeded":'));
    working.work({ job: () => runs++ });
    await until(() => expect(completions).toBe(5000));
    expect([runs, errors.length]).toEqual([5000, 1]);
  });

  test.for(['"ended":[', '"waits":[', "commit_step"])(
    "the reply to a step's write (%s) is lost: nothing runs twice",
    async (write) => {
      const wire = await relay(url);
      const { queue, open, errors } = await setUp({ url }, { expectErrors: true });
      wire.loseReply((text) => text.includes(write));
      const log = [];
      async function job(_, job) {
        await job.step("step", () => log.push("step"));
        await job.transaction("transaction", () => log.push("transaction"));
        return Promise.all([job.waitFor("go"), job.call("child", null, { step: "call" })]);
      }
      const id = await queue.add("job", null, { keep: 60_000 });
      await queue.send({ id }, "go", 1);
      (await open({}, { url: wire.url })).work({ job, child: () => log.push("child") });
      await counts(queue, { succeeded: 2 });
      expect([errors.length, log, (await queue.get(id)).result]).toEqual([
        1,
        ["step", "transaction", "child"],
        [1, 3],
      ]);
    },
  );

  test("a queue that closes under a step's transaction does not report its own hang-up", async () => {
    const wire = await relay(url);
    const { queue, open, errors } = await setUp({ url });
    const working = await open({}, { url: wire.url });
    const begun = gate();
    wire.hooks.onRequest = (link, text) => {
      link.muted ||= text.includes("begin");
      if (link.muted) begun.open();
    };
    await queue.add("job");
    const worker = working.work({ job: (_, job) => job.transaction("step", fail) });
    await begun.opened;
    await worker.stop({ timeout: 0 });
    await working.close();
    expect([(await queue.list()).length, errors]).toEqual([1, []]);
  });

  test("a worker's connection goes silent mid-query: it takes another", async () => {
    const wire = await relay(url);
    const { queue, open } = await setUp({ url }, { expectErrors: true });
    const working = await open({}, { url: wire.url });
    wire.hooks.onRequest = (link, text) => {
      if (text.includes('"round":1,')) link.muted = true;
    };
    working.work({ job: () => "done" }, { lease: 3000 });
    expect(await queue.call("job")).toBe("done");
  });

  test("a worker that stops reading a large reply blocks no other key", async () => {
    const wire = await relay(url);
    const { queue, open } = await setUp({ url }, { expectErrors: true });
    await queue.addMany(range(15).map((key) => ({ name: "large", payload: "x".repeat(1_000_000), key })));
    const frozen = await open({}, { url: wire.url });
    wire.hooks.onRequest = (link, text) => text.includes("exchange") && link.pause();
    frozen.work({ large() {} }, { lease: NEVER });
    await counts(queue, { running: 15 });
    queue.work({ small: () => "done" });
    expect(await queue.call("small", null, { key: "other" })).toBe("done");
    wire.close();
  });

  test("the database is cut off for longer than the lease: the job is signalled, and stop ends", async () => {
    const wire = await relay(url);
    const { queue, open } = await setUp({ url }, { expectErrors: true });
    const working = await open({}, { url: wire.url });
    const started = gate();
    const job = (_payload, { signal }) =>
      new Promise((resolve) => started.open(signal) ?? signal.addEventListener("abort", resolve));
    await queue.add("job");
    const worker = working.work({ job }, { lease: 600 });
    const signal = await started.opened;
    wire.close();
    await worker.stop();
    expect(signal.reason.code).toBe("ERR_LEASE_LOST");
    await expect(working.add("job")).rejects.toMatchObject({ code: "ERR_DATABASE" });
    queue.work({ job() {} });
    await counts(queue, { succeeded: 1 });
  });
});

test("through PgBouncer with no listenUrl, a queue knows that it hears nothing", async () => {
  const { queue, open } = await setUp({ url: PGBOUNCER_URL });
  (await open()).work({ job: () => "polled" });
  expect(await queue.call("job")).toBe("polled");
  expect(queue.notices.live).toBe(false);
});
