import { setTimeout as sleep } from "node:timers/promises";
import { DispatchError, describe } from "@dispatchq/core";
import pg from "pg";
import type { Database, Queryable, Transaction } from "./database.js";
import { migrationScript } from "./migration-script.js";
import { MIGRATIONS } from "./sql.generated.js";

/**
 * The number of the last file in `sql/migrations`. The functions in `sql/operations` are installed afresh after
 * any migration, so a change to one of them needs a new migration too, even an empty one.
 */
export const SCHEMA_VERSION = MIGRATIONS.length;

const TIMEOUT = 30_000;
/** The script waits only briefly for a table. */
const LOCK_PAUSE = 700;
const LOCK_TRIES = 60;
const LOCK_NOT_AVAILABLE = "55P03";

/**
 * Brings a schema to {@link SCHEMA_VERSION}, all or nothing, and returns the version that it had: 0 if there was none.
 * One that is there already costs two reads.
 */
export async function migrate(database: Database, schema: string): Promise<number> {
  for (let tries = 1; ; tries++) {
    const version = await versionOf(database, schema);
    if (version >= SCHEMA_VERSION) return version;
    try {
      await database.transaction((client) => upgrade(client, schema));
      return version;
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

/** Refuses a schema that is missing or needs a migration, and changes nothing. */
export async function checkSchema(database: Database, schema: string): Promise<void> {
  const version = await versionOf(database, schema);
  if (version === 0)
    refuse(`there is no queue in schema ${describe(schema)}; "dispatchq migrate" creates one`);
  if (version < SCHEMA_VERSION) {
    refuse(
      `schema ${describe(schema)} is at version ${version}, and this release needs ${SCHEMA_VERSION}; run "dispatchq migrate"`,
    );
  }
}

function upgrade(client: Transaction, schema: string): Promise<unknown> {
  // The script must see what another process committed while it waited for its lock.
  return client.exec(`
    set transaction isolation level read committed;
    set local idle_in_transaction_session_timeout = ${TIMEOUT};
    ${migrationScript(schema)}`);
}

/** Refuses a database that this code cannot use. */
async function versionOf(database: Database, schema: string): Promise<number> {
  const client: Queryable = { query: (text, values = []) => database.query(text, values, TIMEOUT) };
  const { rows } = await client.query(
    `select current_setting('server_encoding') as encoding, current_setting('server_version_num') as server,
      (select tablename::text from pg_tables where schemaname = $1 and tablename = 'dispatchq_migrations') as ledger`,
    [schema],
  );
  const found = rows[0] as Record<"encoding" | "server" | "ledger", string | null>;
  if (found.encoding !== "UTF8") refuse(`the database's encoding must be UTF8; it is ${found.encoding}`);
  if (Number(found.server) < 140_000)
    refuse(`the server must be PostgreSQL 14 or later; it is ${found.server}`);
  if (found.ledger === null) return 0;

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
  return version;
}

async function numberFrom(client: Queryable, query: string): Promise<number> {
  const { rows } = await client.query(query);
  return Number((rows[0] as { number: unknown }).number);
}

function refuse(reason: string): never {
  throw new DispatchError("ERR_SCHEMA", reason);
}
