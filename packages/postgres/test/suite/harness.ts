import { randomBytes } from "node:crypto";
import pg from "pg";
import { onTestFinished, vi } from "vitest";
import { PostgresQueue } from "../../src/index.js";

/**
 * Emptied schemas of the embedded database. Its one connection never forgets the plans of a dropped function, so each
 * new schema takes longer to make than the last.
 */
const spare = [];

const EMPTY = `do $$ declare each record; begin
  for each in select oid::regclass, relkind from pg_class where relnamespace = '§'::regnamespace and relkind in ('r', 'S')
    and relname <> 'dispatchq_migrations'
  loop
    execute format(case each.relkind when 'r' then 'truncate %s' else 'alter sequence %s restart' end, each.oid);
  end loop;
end $$`;

/**
 * An empty schema for one test on the database that `source` names. Every queue that it opens is closed when the
 * test ends, and an error in the background fails the test unless `expectErrors` is set.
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
    await sql(reuses ? EMPTY : "drop schema if exists § cascade");
    if (reuses) spare.push(schema);
    await admin.close();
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
