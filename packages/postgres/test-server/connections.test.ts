import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { counts, fail, gate, next, range, setUp, until } from "../test/suite/harness.js";
import oldPg from "./libraries/node_modules/pg-8.11/lib/index.js";
import { relay } from "./relay.js";
import { DATABASE_URL, PGBOUNCER_URL, ROUTES } from "./routes.js";

const hearsNotices = (queue) => until(() => expect(queue.notices.live).toBe(true));
const codes = async (promises) =>
  (await Promise.allSettled(promises)).map((outcome) => outcome.reason?.code ?? outcome.reason ?? "done");

/** Made before `setUp`, so that it is ended after the queues. */
function poolOf(url, config = {}, { Pool } = pg) {
  const pool = new Pool({ connectionString: url, ...config });
  onTestFinished(() => pool.end());
  return pool;
}

/** Starts `count` transactions, each of which goes on with `body` once `together` of them are open. */
function transactions(queue, count, together, body) {
  const allOpen = gate();
  let open = 0;
  return range(count).map(() =>
    queue.transaction(async (client) => {
      if (++open === together) allOpen.open();
      await allOpen.opened;
      return body(client);
    }),
  );
}

describe.each(ROUTES)("%s", (_, url) => {
  test("transactions that each open another all finish, however many there are", async () => {
    const { queue } = await setUp({ url });
    const inner = () => queue.transaction((client) => queue.add("job", null, { client }));
    await Promise.all(transactions(queue, 30, 10, inner));
    expect(await queue.stats()).toMatchObject({ queued: 30 });
  });

  test.for([
    ["opens another", (queue) => queue.transaction(() => {})],
    ["adds without its client", (queue) => queue.add("job")],
    ["reads the queue", (queue) => queue.stats()],
  ])(
    "on a supplied pool that is full of transactions, each of which %s, the last is refused",
    async ([, use]) => {
      const pool = poolOf(url, { max: 4 });
      const queue = await (await setUp({ url })).open({}, { pool });
      const outcomes = await codes(transactions(queue, 4, 4, () => use(queue)));
      expect(outcomes.sort()).toEqual(["ERR_DEADLOCK", "done", "done", "done"]);
    },
  );

  test("a transaction's client is refused once the transaction has ended", async () => {
    const { queue } = await setUp({ url });
    const client = await queue.transaction((client) => client);
    await expect(queue.add("job", null, { client })).rejects.toMatchObject({ code: "ERR_CLOSED" });
  });

  test("close({ timeout }) rolls back a transaction that never ends, and refuses those that wait", async () => {
    const { queue, open } = await setUp({ url });
    const closing = await open();
    let added = 0;
    const stuck = codes(
      transactions(closing, 12, 10, async (client) => {
        await closing.add("job", null, { client });
        added++;
        await gate().opened;
      }),
    );
    await until(() => expect(added).toBe(10));
    await closing.close({ timeout: 0 });
    expect(await stuck).toEqual(Array(12).fill("ERR_CLOSED"));
    expect(await queue.stats()).toMatchObject({ queued: 0 });
  });

  // Without its timeout, close would wait a minute for each of these, and the test would run out of time.
  test.for(["url", "pool", "pool of pg 8.11"])(
    "the server goes silent: close({ timeout }) ends all that is under way, with a %s",
    { timeout: 9000 },
    async (source) => {
      const pools = [];
      onTestFinished(() => Promise.all(pools.map((pool) => pool.end())));
      const { open } = await setUp({ url }, { expectErrors: true });
      const wire = await relay(url);
      if (source !== "url")
        pools.push(new (source === "pool" ? pg : oldPg).Pool({ connectionString: wire.url }));
      const queue = await open({ poll: 20 }, source === "url" ? { url: wire.url } : { pool: pools[0] });
      pools[0]?.on("error", () => {});
      const started = gate();
      queue.work({ job: () => started.open() ?? gate().opened });
      const call = queue.call("job");
      await started.opened;

      wire.silence();
      const underWay = codes([call, queue.add("job"), queue.stats(), queue.transaction(() => {})]);
      await queue.close({ timeout: 100 });
      expect(await underWay).toEqual(Array(4).fill("ERR_CLOSED"));
      if (source === "url") await until(() => expect(wire.links.size).toBe(0));
    },
  );

  test("a step's transaction that idles for too long uses an attempt", async () => {
    const { queue, sql } = await setUp({ url });
    async function idle(client) {
      const { rows } = await client.query("select pg_backend_pid() as pid");
      await client.query("set local idle_in_transaction_session_timeout = 1");
      await until(async () =>
        expect(await sql("select from pg_stat_activity where pid = $1", [rows[0].pid])).toEqual([]),
      );
    }
    queue.work({ job: (_, { transaction }) => transaction("idle", idle) });
    await expect(queue.call("job")).rejects.toMatchObject({ cause: { code: "25P03" } });
  });

  test("behind a table lock the server gives up first: nothing piles up, and no claim is stranded", async () => {
    const locker = await poolOf(url).connect();
    onTestFinished(() => locker.release());
    const { queue, open, sql, schema, errors } = await setUp({ url }, { expectErrors: true });
    await queue.addMany(range(200).map((n) => ({ name: "job", key: n % 2 === 0 ? n : undefined })));
    const workers = [await open(), await open(), await open()];
    await locker.query(`begin; lock table ${schema}.jobs`);
    let runs = 0;
    for (const working of workers) working.work({ job: () => runs++ }, { lease: 3000 });

    const claims = () => errors.filter(({ message }) => message.includes("claim"));
    await until(() => expect(claims().length).toBeGreaterThanOrEqual(6));
    const waiting = await sql("select from pg_stat_activity where wait_event_type = 'Lock'");
    await locker.query("rollback");
    await counts(queue, { succeeded: 200 });
    // A worker has one claim and one heartbeat out, and its queue one clean-up.
    expect(waiting.length).toBeLessThanOrEqual(3 * workers.length);
    expect(claims().filter(({ cause }) => !(cause instanceof pg.DatabaseError))).toEqual([]);
    expect(runs).toBe(200);
  });

  test("a listener hears a flood of failures elsewhere whole, on one connection, and its adds go on", async () => {
    const { queue, open } = await setUp({ url });
    const wire = await relay(url, { roundTrip: 5 });
    const listening = await open({ listenUrl: DATABASE_URL }, { url: wire.url });
    const heard = [];
    await hearsNotices(listening.on("failed", ({ payload }) => heard.push(payload)));
    await queue.addMany(range(20_000).map((payload) => ({ name: "fail", payload })));
    queue.work({ fail });
    while (heard.length < 10_000) await listening.add("unrelated");
    await until(() => expect(heard.length).toBe(20_000), 60_000);
    expect(new Set(heard).size).toBe(20_000);
    expect(wire.links.size).toBeLessThanOrEqual(4);
  });

  test("the reply that describes a failure is lost: the listener still hears of it", async () => {
    const { queue, open } = await setUp({ url }, { expectErrors: true });
    const wire = await relay(url);
    const listening = await open({ listenUrl: DATABASE_URL }, { url: wire.url });
    const failure = next(listening, "failed");
    await hearsNotices(listening);
    wire.loseReply((text) => text.includes("failed_among"));
    await queue.add("fail", "heard late");
    queue.work({ fail });
    expect(await failure).toMatchObject({ payload: "heard late" });
  });

  test.for([
    [
      "has a wrong password",
      Object.assign(new URL(DATABASE_URL), { password: "no" }).href,
      "authentication failed",
    ],
    [
      "leads to another database",
      Object.assign(new URL(DATABASE_URL), { pathname: "/template1" }).href,
      "none arrive",
    ],
  ])("listenUrl %s: there is an error event, and polling goes on", async ([, listenUrl, reason]) => {
    const queue = await (await setUp({ url }, { expectErrors: true })).open({ listenUrl });
    const error = next(queue, "error");
    queue.work({ job: () => "polled" });
    expect(await error).toMatchObject({ code: "ERR_DATABASE", message: expect.stringContaining(reason) });
    expect(await queue.call("job")).toBe("polled");
  });
});

test("transactions that are nested too deep for their connections get ERR_DEADLOCK, and the rest finish", async () => {
  const { queue } = await setUp({ url: DATABASE_URL });
  const allOpen = gate();
  let open = 0;
  const middle = async () => {
    if (++open === 10) allOpen.open();
    await allOpen.opened;
    await queue.transaction(() => {});
  };
  const outcomes = await codes(range(10).map(() => queue.transaction(() => queue.transaction(middle))));
  expect(outcomes.sort()).toEqual(["ERR_DEADLOCK", ...Array(9).fill("done")]);
});

test("a supplied pool of pg 8.11 gives up on a silent connection too", async () => {
  const pools = [];
  onTestFinished(() => pools[0].end());
  const { queue, open } = await setUp({ url: PGBOUNCER_URL }, { expectErrors: true });
  const wire = await relay(PGBOUNCER_URL);
  pools.push(new oldPg.Pool({ connectionString: wire.url }).on("error", () => {}));
  const working = await open({}, { pool: pools[0] });
  wire.hooks.onRequest = (link, text) => {
    if (!text.includes("exchange")) return;
    link.muted = true;
    wire.hooks.onRequest = () => {};
  };
  working.work({ job: () => "done" }, { lease: 3000 });
  expect(await queue.call("job")).toBe("done");
});
