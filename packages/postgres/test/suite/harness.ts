import { randomBytes } from "node:crypto";
import pg from "pg";
import { expect, onTestFinished, vi } from "vitest";
import { PostgresQueue } from "../../src/index.js";
import { BROKEN_INVARIANTS } from "./invariants.js";

/**
 * Emptied schemas of the embedded database. Its one connection never forgets the plans of a dropped function, so each
 * new schema takes longer to make than the last.
 */
const spare = [];

/** To truncate a table discards every plan that reads it, so a small one has its rows deleted. */
const EMPTY = `do $$ declare each record; begin
  for each in select oid::regclass, relkind from pg_class where relnamespace = '§'::regnamespace and relkind in ('r', 'S')
    and relname not in ('dispatchq_migrations', 'settings')
  loop
    execute format(case
      when each.relkind = 'S' then 'alter sequence %s restart'
      when pg_relation_size(each.oid) > 50000 then 'truncate %s'
      else 'delete from %s'
    end, each.oid);
  end loop;
  update §.settings set retention = null, keep = null;
  if §.ahead() > '0' then
    create or replace function §.ahead() returns interval language sql stable as 'select make_interval(secs => 0)';
  end if;
end $$`;

/**
 * An empty schema for one test on the database that `source` names. Every queue that it opens is closed when the
 * test ends. Tables that then disagree fail the test, and so does an error in the background unless `expectErrors` is set.
 */
export async function setUp(source, { expectErrors = false, ...options } = {}) {
  let reusable = "directory" in source && options.schema === undefined;
  const schema = options.schema ?? ((reusable && spare.pop()) || `test_${randomBytes(6).toString("hex")}`);
  const quoted = pg.escapeIdentifier(schema);
  const queues = [];
  const errors = [];

  async function open(more = {}, from = source) {
    const queue = await PostgresQueue.open({ ...from, schema, ...options, ...more });
    queues.push(queue.on("error", (error) => errors.push(error)));
    return queue;
  }

  const queue = await open();
  const admin = await open({ retention: undefined });
  /** `§` stands for the schema. */
  const sql = (text, values?) => {
    reusable &&= !/\b(create|alter|drop|dispatchq_migrations)\b/.test(text);
    return admin.transaction(
      async (client) =>
        (
          await client.query(
            text.replaceAll("§", () => quoted),
            values,
          )
        ).rows,
    );
  };

  onTestFinished(async () => {
    await Promise.all(queues.filter((other) => other !== admin).map((other) => other.close({ timeout: 0 })));
    const reuses = reusable;
    const [{ present }] = await sql("select to_regclass($1) is not null as present", [`${quoted}.lines`]);
    const broken = present ? await sql(BROKEN_INVARIANTS) : [];
    await sql(reuses ? EMPTY : "drop schema if exists § cascade");
    if (reuses) spare.push(schema);
    await admin.close();
    expect(broken).toEqual([]);
    if (errors.length > 0 && !expectErrors) throw errors[0];
  });
  return { queue, open, sql, schema, errors };
}

export function until(check, timeout = 30_000) {
  return vi.waitFor(check, { timeout, interval: 5 });
}

/** Resolves once the queue's counts include these. */
export function counts(queue, expected, timeout?) {
  return until(async () => {
    const stats = await queue.stats();
    if (Object.entries(expected).some(([state, count]) => stats[state] !== count)) {
      throw new Error(`expected ${JSON.stringify(expected)}; got ${JSON.stringify(stats)}`);
    }
  }, timeout);
}

export function gate() {
  let open = null;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** The first event of this name. */
export function next(queue, name) {
  return new Promise((resolve) => queue.on(name, resolve));
}

/** Rejects with the reason, once a job's signal aborts. */
export function aborted({ signal }) {
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
}

export const range = (length) => [...Array(length).keys()];

/** Moves the clock as `queue.advance` does, on any database. */
export async function advance(queue, ms) {
  await queue.store.run("advance", { ms });
  await queue.upkeep.removeExpired();
}

/** Ends every lease, as if its worker had died. */
export const EXPIRE = "update §.leases set due_at = now() - interval '1 second', abandoned = false";

/** Makes the ready jobs that match fail for good, with an SQL expression as each one's message. */
export function failAll(where, message) {
  return `with failed as (
    update §.jobs set failed_at = now(), hold_on_failure = true, error = json_build_object('message', ${message})
    where ${where} returning id
  ) delete from §.lines where job in (table failed)`;
}

export function fail() {
  throw new Error("no");
}

/** Runs the jobs of the name "job" one at a time until `count` have started, and returns their payloads. */
export async function runInOrder(queue, count, options = {}) {
  const seen = [];
  const done = gate();
  const job = (payload) => void (seen.push(payload) === count && done.open(worker.stop()));
  const worker = queue.work({ job }, { concurrency: 1, ...options });
  await done.opened;
  return seen;
}
