import { inspect } from "node:util";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { PostgresQueue } from "../src/index.js";
import { counts, gate, range, runInOrder, setUp, until } from "../test/suite/harness.js";
import { DATABASE_URL, ROUTES } from "./routes.js";

/** Made before `setUp`, so that it is ended after the queues. */
function poolOf(config = {}) {
  const pool = new pg.Pool({ connectionString: DATABASE_URL, ...config });
  onTestFinished(() => pool.end());
  return pool;
}

describe.each(ROUTES)("%s", (_, url) => {
  test("an open transaction with a job in it holds up nobody, and its job takes its place on commit", async () => {
    const pool = poolOf({ connectionString: url });
    const { queue } = await setUp({ url });
    const client = await pool.connect();
    await client.query("begin isolation level serializable");
    const early = await queue.add("job", "began first", { key: "k", client });
    const late = await queue.add("job", "committed first", { key: "k" });
    await queue.add("held", null, { key: "k" });
    expect(early).toBeLessThan(late);
    expect(await runInOrder(queue, 1)).toEqual(["committed first"]);

    await client.query("commit");
    client.release();
    queue.work({ job() {} });
    await counts(queue, { blocked: 1, queued: 1 });
    expect(await queue.get(early)).toMatchObject({ state: "blocked" });
  });

  test("a tick waits for an open transaction that has its coalesce value, and no other schedule does", async () => {
    const { queue, sql } = await setUp({ url }, { poll: 20 });
    const yearly = { cron: "0 0 1 1 *", name: "job", payload: "tick" };
    await queue.schedule("a", { ...yearly, coalesce: "value" });
    await queue.schedule("b", yearly);
    await queue.transaction(async (client) => {
      await queue.add("job", "by hand", { coalesce: "value", client });
      await sql("update §.schedules set due_at = now()");
      await counts(queue, { queued: 1 });
      expect((await queue.schedules()).map(({ nextAt }) => nextAt > new Date())).toEqual([false, true]);
    });
    await until(async () =>
      expect(await queue.list()).toMatchObject([{ payload: "tick" }, { payload: "tick" }]),
    );
  });

  test("a wrong password gives a clear error that does not show it", async () => {
    const wrong = Object.assign(new URL(url), { password: "n0t-this" }).href;
    const error = await PostgresQueue.open({ url: wrong }).catch((thrown) => thrown);
    expect(error).toMatchObject({
      code: "ERR_DATABASE",
      message: expect.stringContaining("authentication failed"),
    });
    expect(inspect(error, { depth: null })).not.toContain("n0t-this");
  });
});

test("a supplied pool of one connection, with its own parsers and isolation level, works and is left open", async () => {
  const pool = poolOf({
    max: 1,
    options: "-c default_transaction_isolation=serializable -c DateStyle=German -c TimeZone=Asia/Kolkata",
    types: { getTypeParser: () => String },
  });
  const { queue, open } = await setUp({ url: DATABASE_URL });
  const [pooled, other] = [await open({}, { pool }), await open()];
  let total = 0;
  for (const each of [pooled, other]) each.work({ job: () => total++ });
  const results = await Promise.all(range(300).map((n) => pooled.call("job", null, { key: n % 5 })));
  expect(new Set(results).size).toBe(300);
  const { addedAt } = await pooled.get(await queue.add("unhandled"));
  expect(Math.abs(addedAt - Date.now())).toBeLessThan(600_000);
  await pooled.close();
  expect([(await pool.query("select 1")).rowCount, pool.listenerCount("error")]).toEqual([1, 0]);
});

test("an open transaction that gave a high composition keeps no other add waiting", async () => {
  const { queue } = await setUp({ url: DATABASE_URL });
  await queue.transaction(async (client) => {
    await queue.add("job", 0, { client, composition: 1000 });
    await queue.add("job", 1, { composition: 2000 });
    await queue.add("job", 2, { client });
  });
  expect(await runInOrder(queue, 3)).toEqual([0, 1, 2]);
});

test("handlers that all sit in transactions keep neither their worker nor the queue from the database", async () => {
  const { queue } = await setUp({ url: DATABASE_URL });
  const done = gate();
  onTestFinished(done.open);
  let inside = 0;
  const job = () => queue.transaction(() => ++inside && done.opened);
  await queue.addMany(Array(23).fill({ name: "job" }));
  queue.work({ job, ping: () => "pong" }, { concurrency: 24 });
  await until(() => expect(inside).toBe(10));
  expect(await queue.call("ping")).toBe("pong");
  done.open();
  await counts(queue, { succeeded: 24 });
});

test("a role that owns only its schema can create and use the queue", async () => {
  const admin = poolOf();
  await admin.query("create role tenant login password 'tenant'; create schema tenant authorization tenant");
  onTestFinished(() => admin.query("drop owned by tenant; drop role tenant"));
  const url = Object.assign(new URL(DATABASE_URL), { username: "tenant", password: "tenant" }).href;
  const { queue } = await setUp({ url }, { schema: "tenant" });
  queue.work({ job: () => "ran" });
  expect(await queue.call("job", null, { key: "k" })).toBe("ran");
});

test("a server refuses to move its clock", async () => {
  const { queue } = await setUp({ url: DATABASE_URL });
  await expect(queue.advance(1000)).rejects.toThrow("advance needs an embedded queue");
});

test("a database that is not UTF-8 is refused", async () => {
  const admin = poolOf();
  await admin.query("create database latin encoding 'LATIN1' template template0");
  onTestFinished(() => admin.query("drop database latin with (force)"));
  const url = Object.assign(new URL(DATABASE_URL), { pathname: "/latin" }).href;
  await expect(PostgresQueue.open({ url })).rejects.toMatchObject({ code: "ERR_SCHEMA" });
});
