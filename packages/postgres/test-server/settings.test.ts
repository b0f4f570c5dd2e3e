// Settings of a database, a role or a client that must change nothing.
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { counts, range, setUp, until } from "../test/suite/harness.js";
import { DATABASE_URL } from "./routes.js";

const withSetting = (setting) => `${DATABASE_URL}?options=${encodeURIComponent(`-c ${setting}`)}`;

test.for(["repeatable\\ read", "serializable"])(
  "no add is rejected when the default isolation is %s",
  async (level) => {
    const { queue, open } = await setUp({ url: withSetting(`default_transaction_isolation=${level}`) });
    const kinds = [() => ({}), (n) => ({ key: n % 3 }), (n) => ({ unique: n }), (n) => ({ coalesce: n % 2 })];
    const queues = [queue, await open(), await open()];
    await Promise.all(
      queues.map(async (each) => {
        for (const n of range(200)) await each.add("job", n, kinds[n % 4](n >> 2));
      }),
    );
    expect(await queue.list({ limit: Infinity })).toHaveLength(150 + 150 + 50 + 2);
  },
);

test("add_job from a client in another encoding finds the same values, gates and channel", async () => {
  const { queue, sql } = await setUp({ url: DATABASE_URL }, { schema: "café" });
  await queue.setLimit("tenant", { concurrency: 1 });
  const id = await queue.add("job", null, { unique: "josé", uses: { tenant: "josé" } });
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query("set client_encoding = 'WIN1252'");
  const { rows } = await client.query(String.raw`select
    U&"caf\00e9".add_job('job', "unique" => U&'jos\00e9')::integer as again,
    U&"caf\00e9".add_job('job', uses => U&'{"tenant": "jos\00e9"}') as other`);
  expect(rows[0].again).toBe(id);
  expect(await sql("select distinct use_gates from §.jobs")).toHaveLength(1);
  await client.query(String.raw`set search_path = U&"caf\00e9"`);
  expect((await client.query("select channel()")).rows[0].channel).toBe(
    (await queue.store.run("open_queue")).channel,
  );
});

test("a statement_timeout does not end a vacuum", async () => {
  const { queue, sql } = await setUp({ url: DATABASE_URL });
  await queue.addMany(Array(20_000).fill({ name: "job" }));
  // Each page then makes the vacuum pause.
  const slow = "statement_timeout=100 -c vacuum_cost_delay=10 -c vacuum_cost_limit=10";
  const { store } = await (await setUp({ url: DATABASE_URL })).open(
    { schema: queue.store.schema },
    { url: withSetting(slow) },
  );
  await store.vacuum(["jobs"]);
  await until(async () =>
    expect(
      await sql("select vacuum_count from pg_stat_user_tables where relid = '§.jobs'::regclass"),
    ).toEqual([{ vacuum_count: "1" }]),
  );
  await counts(queue, { queued: 20_000 });
});
