import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SCHEMA_VERSION } from "../../src/database/migration-script.js";
import { counts, range, runInOrder, setUp, until } from "./harness.js";

const FUNCTIONS = `select proname, prosrc from pg_proc where pronamespace = $1::text::regnamespace order by 1, 2`;

export function schema(source) {
  test("many queues can create one schema at once", async () => {
    const { open, sql } = await setUp(source);
    await sql("drop schema § cascade");
    const queues = await Promise.all(range(6).map(() => open()));
    await Promise.all(queues.map((queue) => queue.add("job")));
    expect((await queues[0].stats()).queued).toBe(6);
    expect(await sql("select version from §.dispatchq_migrations")).toHaveLength(SCHEMA_VERSION);
  });

  test("a newer schema is used for as long as it allows this code, then refused, even by a queue that is open", async () => {
    const { queue, open, sql } = await setUp(source, { poll: 20 });
    await sql("insert into §.dispatchq_migrations values (999)");
    expect(await (await open()).add("job")).toBe(1);
    const waiting = queue.call("job").catch((error) => error);
    await counts(queue, { queued: 2 });
    await sql(
      "create or replace function §.oldest_code() returns integer language sql immutable as 'select 998'",
    );
    const refusal = {
      code: "ERR_SCHEMA",
      message: expect.stringMatching(/version 998.*upgrade @dispatchq.postgres/),
    };
    await expect(waiting).resolves.toMatchObject(refusal);
    for (const use of [open, () => queue.add("job"), () => queue.stats()])
      await expect(use()).rejects.toMatchObject(refusal);
  });

  test("a lower revision has its functions replaced whole, but for the user's own, and a higher one is left alone", async () => {
    const { queue, open, sql, schema } = await setUp(source);
    await queue.add("job", "kept", { key: "k" });
    await sql("create function §.own() returns integer language sql as 'select 1'");
    const installed = await sql(FUNCTIONS, [schema]);
    await sql("alter function §.claim rename to former_claim");

    await sql("update §.settings set revision = revision + 1");
    await open();
    expect(await sql(FUNCTIONS, [schema])).not.toEqual(installed);

    await sql("update §.settings set revision = revision - 2");
    await expect(open({ migrate: false })).rejects.toThrow(
      /revision \d+ of its functions.*dispatchq migrate/,
    );
    await open();
    expect(await sql(FUNCTIONS, [schema])).toEqual(installed);
    expect(await runInOrder(queue, 1)).toEqual(["kept"]);
  });

  test("a function that needs the lock refuses to run without it", async () => {
    const { queue, schema } = await setUp(source);
    const unlocked = queue.transaction(async (client) => {
      await client.query(`set local search_path = ${schema}`);
      await client.query("select hand_back('{}')");
    });
    await expect(unlocked).rejects.toThrow("assertion failed");
  });

  test("every table has a replica identity", async () => {
    const { sql, schema } = await setUp(source);
    const lacking = `select relname from pg_class where relnamespace = $1::text::regnamespace and relkind = 'r'
      and relreplident <> 'f' and not exists (select from pg_index where indrelid = pg_class.oid and indisprimary)`;
    expect(await sql(lacking, [schema])).toEqual([]);
  });

  test("a schema that has a table of the same name is left as it was", async () => {
    const { open, sql, schema } = await setUp(source);
    await sql("drop schema § cascade");
    await sql("create schema § create table jobs (title text)");
    await expect(open()).rejects.toThrow('"jobs" already exists');
    expect(await sql("select tablename from pg_tables where schemaname = $1", [schema])).toEqual([
      { tablename: "jobs" },
    ]);
  });

  test("two schemas share neither jobs nor keys", async () => {
    const [one, other] = [await setUp(source), await setUp(source)];
    await one.queue.add("job", "theirs", { key: "k" });
    other.queue.work({ job: (payload) => payload });
    expect(await other.queue.call("job", "ours", { key: "k" })).toBe("ours");
    expect((await one.queue.stats()).queued).toBe(1);
  });

  test.for(range(SCHEMA_VERSION).map((n) => n + 1))(
    "a version %i database, with jobs in every state, opens and goes on",
    async (version) => {
      const fresh = await setUp(source);
      const { open, sql } = await setUp(source, { schema: `version_${version}` });
      await sql("drop schema § cascade");
      const dump = readFileSync(new URL(`../fixtures/version-${version}.sql`, import.meta.url), "utf8");
      await fresh.queue.transaction((client) => client.exec(dump));

      const queue = await open();
      expect(await sql(FUNCTIONS, [`version_${version}`])).toEqual(await sql(FUNCTIONS, [fresh.schema]));
      const ofJob = { stats: () => queue.stats({ name: "job" }) };
      const before = { queued: 1, blocked: 3, delayed: 1, running: 1, failed: 2, succeeded: 2, discarded: 1 };
      expect(await ofJob.stats()).toMatchObject(before);
      expect(await queue.get(1)).toMatchObject({ state: "succeeded", result: { head: "é\0" } });
      const [held, freed] = await queue.failed();
      expect(held).toMatchObject({ payload: "held", key: "held", holding: true, error: { message: "held" } });
      await expect(queue.retry(freed.id)).rejects.toMatchObject({ code: "ERR_LATE" });

      await queue.add("job", "same key", { key: "held", composition: 0 });
      await queue.add("job", "same path", { path: "/DOCS/É/deeper", composition: 0 });
      const seen = [];
      queue.work({ job: (payload) => seen.push(payload) }, { concurrency: 1, engine: "kvm" });
      await counts(ofJob, { blocked: 4, succeeded: 6 });
      expect(seen.splice(0).sort()).toEqual(["delayed", "new", "ready", "running"]);
      await queue.retry(held.id);
      await counts(ofJob, { succeeded: 11, failed: 1 });
      expect(seen.indexOf("same key")).toBeGreaterThan(seen.indexOf("behind the key"));
      expect(seen.indexOf("same path")).toBeGreaterThan(seen.indexOf("behind the path"));
      if (version >= 3) await goesOnLater(queue);
      if (version >= 4) await wakesUp(queue);
    },
  );
}

/** From version 3 on, a dump has paused jobs that wait in each of the ways that it added. */
async function goesOnLater(queue) {
  const seen = [];
  queue.work({ later: (payload) => seen.push(payload) }, { concurrency: 1, prefetch: 0 });
  const [first] = await queue.list({ name: "later" });
  expect(await queue.add("later", "again", { unique: "u", uses: { tenant: "acme" } })).toBe(first.id);
  expect(await queue.list({ unique: "u" })).toEqual([first]);
  expect(await queue.list({ coalesce: "c" })).toMatchObject([{ payload: "coalesced" }]);
  expect(await queue.list({ uses: { tenant: "acme" } })).toHaveLength(2);
  expect(await queue.schedules()).toMatchObject([{ id: "yearly", name: "later" }]);
  expect(seen).toEqual([]);
  await queue.resume("later");
  await until(() => expect(seen).toEqual(["unique", "after", "limited", "coalesced"]));
}

/** From version 4 on, a dump has a job that has taken a step, waits for one event, and has been sent another. */
async function wakesUp(queue) {
  const seen = [];
  const workflow = async (_, job) =>
    seen.push(await job.step("step", () => "again"), await job.waitFor("first"), await job.waitFor("second"));
  queue.work({ workflow });
  await queue.send({ name: "workflow" }, "first", "sent now");
  await until(() => expect(seen).toEqual(["first run", "sent now", "sent early"]));
}
