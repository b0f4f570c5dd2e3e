import { readFileSync } from "node:fs";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { counts, range, runInOrder, setUp, until } from "../test/suite/harness.js";
import { publishAllTables } from "./havoc.js";
import { DATABASE_URL, ROUTES } from "./routes.js";
import { stage } from "./stage.js";

async function connect(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

describe.each(ROUTES)("%s", (_, url) => {
  test("under a publication of all tables, a path frees 1,500 jobs below it, and they are purged", async () => {
    const { queue, sql } = await setUp({ url }, { retention: 0 });
    await publishAllTables();
    await queue.addMany(["/d", ...range(1500).map((n) => `/d/${n}`)].map((path) => ({ name: "job", path })));
    let runs = 0;
    queue.work({
      job: () => runs++ || until(async () => expect(await sql("select from §.lines")).toEqual([])),
    });
    await until(() => expect(runs).toBe(1501));
    await until(async () =>
      expect(await sql("select from §.jobs union all select from §.finished")).toEqual([]),
    );
  });

  test("a migration waits for an open transaction without shutting adds out, then tells old code to upgrade", async () => {
    const { open, sql } = await setUp({ url }, { schema: "version_1" });
    await sql("drop schema § cascade");
    const [producer, other] = [await connect(url), await connect(url)];
    const dump = readFileSync(new URL("../test/fixtures/version-1.sql", import.meta.url), "utf8");
    await other.query(`begin; ${dump}; commit`);
    const oldAdd = `select version_1.add_jobs('[{"name": "old", "payload": "1"}]')`;

    await producer.query(`begin; ${oldAdd}`);
    const opening = open();
    await until(async () => expect(await sql("select from pg_locks where not granted")).toHaveLength(1));
    for (const _ of range(3)) await other.query(oldAdd);
    await producer.query("commit");
    expect(await (await opening).stats({ name: "old" })).toMatchObject({ queued: 4 });

    const { rows } = await other.query(
      `call version_1.run('version_1', 'outcomes', '{"ids": "{5}", "code": 3}', null)`,
    );
    const error = { code: "ERR_SCHEMA", message: expect.stringContaining("upgrade @dispatchq/postgres") };
    expect(JSON.parse(rows[0].reply)).toMatchObject([{ id: 5, state: "failed", error }]);
    const lastAdd = `select version_1.add_plain_jobs('[{"name": "old"}]', 3, null)`;
    for (const statement of [oldAdd, lastAdd, "call version_1.run('version_1', 'exchange', '{}', null)"]) {
      await expect(other.query(statement)).rejects.toThrow("upgrade @dispatchq/postgres");
    }
  });

  test("a handler that blocks for longer than the lease succeeds by its second run, and is named", async () => {
    const { queue, spawn, events } = await stage(url);
    for (const _ of range(2)) spawn({ work: { lease: 1000 } });
    await until(() => expect(events("ready")).toHaveLength(2));
    const ids = await queue.addMany(
      [...Array(10).fill({ ms: 100 }), { block: 1500 }].map((payload) => ({ name: "job", payload })),
    );
    await counts(queue, { succeeded: 11 });
    expect(Math.max(...ids.map((id) => events("start").filter((start) => start.id === id).length))).toBe(2);
    expect(events("error")).toMatchObject([
      { message: expect.stringMatching(/job 11 \("job"\).*worker thread.*longer lease/) },
    ]);
  });

  test("two processes whose handlers each block for a quarter of the lease run every job once", async () => {
    const { queue, spawn, events } = await stage(url);
    await queue.addMany(Array(24).fill({ name: "job", payload: { block: 500 } }));
    for (const _ of range(2)) spawn({ work: { lease: 2000 } });
    await counts(queue, { succeeded: 24 });
    expect(events("start")).toHaveLength(24);
  });
});

test.for([1, 3])(
  "a long job beside %i that kill their process succeeds, and only those fail",
  async (poisons) => {
    const { queue, spawn } = await stage(DATABASE_URL);
    const payloads = [{ ms: 3000 }, ...Array(poisons).fill({ poison: true })];
    await queue.addMany(payloads.map((payload) => ({ name: "job", payload })));
    let done = false;
    const supervise = () => done || spawn({ work: { lease: 1000 } }).on("exit", supervise);
    supervise();
    await counts(queue, { succeeded: 1, failed: poisons }, 100_000).finally(() => (done = true));
    expect((await queue.failed()).map(({ payload }) => payload)).toEqual(payloads.slice(1));
  },
);

test("a role with only the grants in the guide can use the queue", async () => {
  const admin = await connect(DATABASE_URL);
  await admin.query("create role app login password 'app'");
  onTestFinished(() => admin.query("drop owned by app; drop role app"));
  const { open, schema } = await setUp({ url: DATABASE_URL });
  const guide = readFileSync(new URL("../../../docs/guide/postgres-operations.md", import.meta.url), "utf8");
  await admin.query(/```sql\n(grant .*?)```/s.exec(guide)[1].replaceAll("dispatchq", schema));

  const queue = await open(
    {},
    { url: Object.assign(new URL(DATABASE_URL), { username: "app", password: "app" }).href },
  );
  await queue.add("job", "numbered", { key: "k", composition: 1_000_000 });
  await queue.add("job", "on a path", { path: "/a/b" });
  await queue.discard(await queue.add("job", "discarded"));
  expect(await runInOrder(queue, 2)).toEqual(["numbered", "on a path"]);
  await counts(queue, { succeeded: 2, discarded: 1 });

  await queue.setLimit("tenant", { concurrency: 1, rate: { limit: 10, interval: 1000 } });
  await queue.schedule("often", {
    cron: "* * * * * *",
    name: "tick",
    coalesce: "tick",
    uses: { tenant: "a" },
  });
  await queue.transaction((client) =>
    client.query(`select ${schema}.add_job('job', '1', after => '{1}', delay => 1)`),
  );
  const ran = new Set();
  queue.work({ job: () => void ran.add("job"), tick: () => void ran.add("tick") });
  await until(() => expect(ran.size).toBe(2));
});
