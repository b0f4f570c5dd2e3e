import { setTimeout as sleep } from "node:timers/promises";
import { DispatchError, describe } from "@dispatchq/core";
import pg from "pg";
import type { Database, Queryable, Transaction } from "./database.js";
import { MIGRATIONS, OPERATIONS } from "./sql.generated.js";

/**
 * The number of the last file in `sql/migrations`. The functions in `sql/operations` are installed afresh after
 * any migration, so a change to one of them needs a new migration too, even an empty one.
 */
export const SCHEMA_VERSION = MIGRATIONS.length;

const TIMEOUT = 30_000;
/** While a migration waits for a table, everyone else waits behind it. So it waits briefly, and tries again later. */
const LOCK_TIMEOUT = 300;
const LOCK_PAUSE = 700;
const LOCK_TRIES = 60;
const LOCK_NOT_AVAILABLE = "55P03";

/** Brings a schema to {@link SCHEMA_VERSION}, all or nothing. One that is there already costs two reads. */
export async function migrate(database: Database, schema: string): Promise<void> {
  const reader: Queryable = { query: (text, values = []) => database.query(text, values, TIMEOUT) };
  for (let tries = 1; (await inspect(reader, schema)).version < SCHEMA_VERSION; tries++) {
    try {
      return await database.transaction((client) => upgrade(client, schema));
    } catch (cause) {
      if ((cause as pg.DatabaseError).code !== LOCK_NOT_AVAILABLE) throw cause;
      if (tries === LOCK_TRIES) {
        refuse(
          `schema ${describe(schema)} could not be migrated, as a transaction that used it has been open for a minute`,
        );
      }
      await sleep(LOCK_PAUSE);
    }
  }
}

async function upgrade(client: Transaction, schema: string): Promise<void> {
  const quoted = pg.escapeIdentifier(schema);
  await client.exec(`
    set transaction isolation level read committed;
    set local idle_in_transaction_session_timeout = ${TIMEOUT};
    set local check_function_bodies = off;
    set local maintenance_work_mem = '256MB';
    set local search_path = ${quoted}, pg_temp`);
  await client.query("select pg_advisory_xact_lock(hashtextextended('dispatchq ' || $1, 0))", [schema]);
  const { exists, version } = await inspect(client, schema);
  if (version >= SCHEMA_VERSION) return;

  // "if not exists" would demand the right to create schemas even of a role that was given one.
  if (!exists) await client.exec(`create schema ${quoted}`);
  if (version > 0) await lockTables(client);
  for (let next = version + 1; next <= SCHEMA_VERSION; next++) {
    await client.exec(MIGRATIONS[next - 1]);
    await client.query("insert into dispatchq_migrations (version) values ($1)", [next]);
  }
  await client.exec(OPERATIONS.join("\n"));
}

/** An autovacuum makes way only for someone who has waited a second, so its lock, which stops no job, comes first. */
async function lockTables(client: Transaction): Promise<void> {
  await client.exec(`
    set local lock_timeout = ${TIMEOUT};
    lock jobs, holds, finished in share update exclusive mode;
    set local lock_timeout = ${LOCK_TIMEOUT};
    lock jobs, holds, finished`);
}

/** Refuses a database that this code cannot use. */
async function inspect(client: Queryable, schema: string): Promise<{ exists: boolean; version: number }> {
  const { rows } = await client.query(
    `select current_setting('server_encoding') as encoding, current_setting('server_version_num') as server,
      (select nspname::text from pg_namespace where nspname = $1) as schema,
      (select tablename::text from pg_tables where schemaname = $1 and tablename = 'dispatchq_migrations') as ledger`,
    [schema],
  );
  const found = rows[0] as Record<"encoding" | "server" | "schema" | "ledger", string | null>;
  if (found.encoding !== "UTF8") refuse(`the database's encoding must be UTF8; it is ${found.encoding}`);
  if (Number(found.server) < 140_000)
    refuse(`the server must be PostgreSQL 14 or later; it is ${found.server}`);
  if (found.ledger === null) return { exists: found.schema !== null, version: 0 };

  const quoted = pg.escapeIdentifier(schema);
  const version = await numberFrom(
    client,
    `select max(version) as number from ${quoted}.dispatchq_migrations`,
  );
  if (version > SCHEMA_VERSION) {
    const oldest = await numberFrom(client, `select ${quoted}.oldest_code() as number`);
    if (oldest > SCHEMA_VERSION) {
      refuse(
        `schema ${describe(schema)} is at version ${version}, and needs code for version ${oldest} or later; ` +
          `this release knows ${SCHEMA_VERSION}, so upgrade @dispatchq/postgres`,
      );
    }
  }
  return { exists: true, version };
}

async function numberFrom(client: Queryable, query: string): Promise<number> {
  const { rows } = await client.query(query);
  return Number((rows[0] as { number: unknown }).number);
}

function refuse(reason: string): never {
  throw new DispatchError("ERR_SCHEMA", reason);
}
