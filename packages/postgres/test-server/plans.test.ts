// Plans are made once for a connection, from whatever statistics there are. Each must suit large tables all the same.
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { History } from "../test/model/history.js";
import { SteppedWorker } from "../test/model/worker.js";
import { fail, failAll, range, setUp, until } from "../test/suite/harness.js";
import { DATABASE_URL } from "./routes.js";

const LARGE = 60_000;
const DAY = 86_400_000;
/** No scan of the small jobs reads so many pages. The smallest index of the large ones has more. */
const MOST_PAGES = 150;

/** These read a whole table by design, or need what no test here provides. Every other function must be covered. */
const ELSEWHERE = [
  ...[
    "stats",
    "group_jobs",
    "count_queued",
    "count_matches",
    "longest_key_lines",
    "commonest_errors",
    "list_finished",
    "list_jobs",
  ],
  ...["count_dependants", "forget_idle_gates", "purge", "remove_steps"],
];

/** One connection, which reports each scan that it runs. */
function watchedPool(onScan) {
  const explain = [
    "log_min_duration=0",
    "log_analyze=on",
    "log_buffers=on",
    "log_timing=off",
    "log_nested_statements=on",
    "log_format=json",
  ];
  const settings = [
    "session_preload_libraries=auto_explain",
    "track_functions=pl",
    // Sent to the client, and kept out of the server's log.
    "client_min_messages=debug1",
    ...[...explain, "log_level=debug1"].map((setting) => `auto_explain.${setting}`),
  ];
  const pool = new pg.Pool({
    connectionString: DATABASE_URL,
    max: 1,
    idleTimeoutMillis: 0,
    options: settings.map((each) => `-c ${each}`).join(" "),
  });
  function visit(node, query) {
    const children = node.Plans ?? [];
    const pages = ({ "Shared Hit Blocks": hit, "Shared Read Blocks": read }) => hit + read;
    const own = pages(node) - children.reduce((sum, child) => sum + pages(child), 0);
    if (/^(Seq|Index|Bitmap)/.test(node["Node Type"])) onScan(own / node["Actual Loops"], node, query);
    for (const child of children) visit(child, query);
  }
  pool.on("connect", (client) =>
    client.on("notice", ({ message }) => {
      if (!message.startsWith("duration")) return;
      const { Plan, "Query Text": query } = JSON.parse(message.slice(message.indexOf("{")));
      visit(Plan, query);
    }),
  );
  return pool;
}

/** Fills every table that can grow, with what the other jobs should never have to look at. */
async function fill(queue, sql) {
  const jobs = (options) => queue.addMany(range(LARGE).map((n) => ({ name: "theirs", ...options(n) })));
  await queue.setLimit("account", { rate: { limit: 1, interval: 20 * DAY } });
  await queue.pause("paused");
  const [first] = await jobs((n) => ({
    name: "a",
    engines: ["theirs"],
    locality: "here",
    unique: `theirs ${n}`,
    waitTimeout: 900 * DAY,
  }));
  await jobs((n) => ({ name: "paused", key: `theirs ${n}`, uses: { account: { key: n } } }));
  await jobs(() => ({ after: [first], delay: 900 * DAY }));
  await jobs(() => ({ name: "failed" }));
  await jobs(() => ({ uses: { account: "full" } }));
  const each = `from generate_series(1, ${LARGE}) n`;
  await sql(`insert into §.finished (first_id, ids, tokens, expires_at, discarded, name)
    select n + 1e9, array[n + 1e9], array[n], 'infinity', false, 'theirs' ${each}`);
  await sql(
    `insert into §.gates (gate, limit_name, closed_until, wake_at) select n, 'account', 'infinity', now() + '900 days' ${each}`,
  );
  await sql(`insert into §.kept (id, composition, value_hash, priority, keep, added_at, ended_at, expires_at, failures, crashes,
    discarded, name, route, owns) select -n, n, n, 0, 1, now(), now(), 'infinity', 0, 0, false, 'theirs', '', array[n, -n] ${each}`);
  await sql(
    `insert into §.steps (job, child, started_at, ends_at, kind, name) select -1 - n / 5000, -n, now(), 'infinity', 'call', n ${each}`,
  );
  await sql(`insert into §.events (job, sent_at, name) select -n, now(), 'theirs' ${each}`);
  await sql(`insert into §.ended_values select gen_random_uuid(), n, 'infinity' ${each}`);
  await sql(`insert into §.gate_starts select n, now(), 0 ${each}`);
  await sql(failAll("name = 'failed'", "'no'"));
  await sql("update §.jobs set parent = id - 1 where name = 'failed'");
  await sql(`insert into §.held_keys select n, 1, 0 ${each}`);
  onTestFinished(() => sql(`delete from §.held_keys where key between 1 and ${LARGE}`));
  while (await queue.store.run("settle", { retention: DAY }));
}

/** What a history does not reach: a real worker's calls, loans, progress and crashes, and slow fronts and rare batches. */
async function otherPaths(queue, producer) {
  const handlers = {
    parent: (_, job) => job.call("child", null, { uses: { tenant: "1" } }),
    child: (_, job) => job.progress(1) ?? sleep(20),
    fail,
    async steps(_, job) {
      await job.transaction("write", () => {});
      await Promise.all([
        job.waitFor("go"),
        sleep(50).then(() => job.step("send", () => queue.send({ id: job.id }, "go"))),
      ]);
      await job.call("fail", null, { step: "call" });
    },
  };
  const worker = queue.work(handlers, { concurrency: 1 });
  await queue.call("parent", null, { key: "k" });
  await expect(queue.call("child", null, { after: [await queue.add("fail")] })).rejects.toThrow("failed");
  await expect(queue.call("steps", null, { retry: { attempts: 2, delay: 0 } })).rejects.toThrow("failed");
  await queue.add("child", null, { coalesce: "moved", delay: DAY });
  const moved = await queue.add("child", null, { coalesce: "moved", reschedule: true, priority: 1 });
  await queue.call("child", null, { after: [moved] });
  await worker.stop();
  await queue.discard(await queue.add("unhandled"));
  await queue.get(1);
  for (const filter of [{ key: "k" }, { unique: "u" }, { composition: -1 }])
    await queue.list({ ...filter, state: "succeeded" });
  await queue.update({ unique: "theirs 7" }, { priority: 1 });

  const stepped = new SteppedWorker(queue.store, "stepped", { child() {} }, { concurrency: 1 });
  stepped.search.fields = () => ({ dig: 0, resume: {} });
  const ids = await queue.addMany(Array(3).fill({ name: "child", key: "k", uses: { tenant: "1" } }));
  const { leases, receipt } = await stepped.exchange([]);
  const job = { claims: { [receipt.claim]: `{${leases[0].row.id}}` } };
  await queue.store.run("set_prime_suspect", { job, prime: true });
  const stalled = { ms: 10, ids: `{${ids}}`, running: `{${ids}}` };
  const request = {
    worker: "stepped",
    wanted: 0,
    slots: 0,
    dig: 0,
    names: "{}",
    lock: true,
    term: 1,
    lease: 1,
  };
  await queue.store.run("exchange", { ...request, stalled, renew: `{${receipt.claim}}`, check: `{${ids}}` });
  await queue.store.run("exchange", { ...request, answered: 0, round: 9 });
  await queue.why(ids[2]);
  await queue.cancel({ id: ids[0] });

  const batches = new SteppedWorker(queue.store, "batches", { page: { batch: 3, handle() {} } }, {});
  await queue.addMany([...Array(3).fill({ name: "page", path: "/x/y" }), { name: "page", coalesce: "c" }]);
  await queue.list({ coalesce: "c", limit: 1 });
  await producer.transaction(async (client) => {
    await producer.add("page", null, { coalesce: "c", client });
    expect((await batches.exchange([])).leases).toHaveLength(3);
  });
}

test.for(["empty", "full"])(
  "with statistics from when its tables were %s, no path reads more than it needs",
  async (when) => {
    const heavy = new Set();
    let watching = false;
    const pool = watchedPool((pages, node, query) => {
      // To change a limit wakes all of its gates.
      if (watching && pages > MOST_PAGES && !query.endsWith("where limit_name = of_name"))
        heavy.add(`${node["Index Name"] ?? node["Relation Name"]}: ${query.slice(0, 300)}`);
    });
    const { queue, open, sql, schema } = await setUp({ url: DATABASE_URL });
    const tables = (await sql("select tablename from pg_tables where schemaname = $1", [schema])).map(
      ({ tablename }) => tablename,
    );
    for (const table of tables) await sql(`alter table §.${table} set (autovacuum_enabled = off)`);
    const analyze = () =>
      queue.store.database.runLong(`vacuum analyze ${tables.map((table) => `${schema}.${table}`)}`, 60_000);
    await analyze();
    await fill(queue, sql);
    if (when === "full") await analyze();

    const watched = await open({}, { pool });
    watched.upkeep.workerStarted = () => {};
    watching = true;
    for (const seed of [2, 3])
      await new History({ queue: watched, sql }, seed, { checksTables: false }).play(100);
    await otherPaths(watched, queue);
    await watched.close();
    await pool.end();
    expect([...heavy]).toEqual([]);

    // A connection reports its counts when it ends.
    await until(async () => {
      const uncalled = await sql(
        `select proname from pg_proc left join pg_stat_user_functions on funcid = oid
      where pronamespace = $1::regnamespace and calls is null and prosrc ~ 'from (jobs|lines|key_lines|gates|finished|dependencies|once_values|kept|steps|events)'
        and prolang = (select oid from pg_language where lanname = 'plpgsql') order by 1`,
        [schema],
      );
      expect(uncalled.map(({ proname }) => proname).filter((name) => !ELSEWHERE.includes(name))).toEqual([]);
    }, 3000);
  },
);

test("a fan-in of limited jobs between two backlogs runs each job once, and reads few finished rows for each", async () => {
  const pool = new pg.Pool({ connectionString: DATABASE_URL });
  const { queue, open, sql } = await setUp({ url: DATABASE_URL });
  await queue.setLimit("tenant", { concurrency: 100 });
  const jobs = (count) =>
    queue.addMany(range(count).map((n) => ({ name: "job", uses: { tenant: n % 7 ? "a" : "b" } })));
  await jobs(10_000);
  const after = await jobs(10_000);
  await jobs(10_000);

  const counted = await open({}, { pool });
  let runs = 0;
  counted.work({ job: () => runs++, join() {} });
  await counted.call("join", null, { after });
  await until(() => expect(runs).toBeGreaterThanOrEqual(30_000));
  await counted.close();
  await pool.end();
  const { reads } = await until(async () => {
    const [row] = await sql(`select sum(n_tup_del) filter (where relname = 'jobs') as ended,
      sum(idx_tup_fetch + seq_tup_read) filter (where relname = 'finished') as reads
      from pg_stat_user_tables where relid in ('§.jobs'::regclass, '§.finished'::regclass)`);
    expect(row.ended).toBe("30001");
    return row;
  });
  expect([runs, Number(reads) < after.length]).toEqual([30_000, true]);
});
