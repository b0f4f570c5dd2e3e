import { setTimeout as sleep } from "node:timers/promises";
import { DispatchError, describe } from "@dispatchq/core";
import pg from "pg";
import type { Database, Queryable, Transaction } from "./database.js";
import { FIRST_REVISED, migrationScript, REVISION, SCHEMA_VERSION } from "./migration-script.js";

const TIMEOUT = 30_000;
/** The script waits only briefly for a table. */
const LOCK_PAUSE = 700;
const LOCK_TRIES = 60;
const LOCK_NOT_AVAILABLE = "55P03";

/** What a schema has. Both are 0 if there is none. */
export interface Installed {
  readonly version: number;
  readonly revision: number;
}

export function isCurrent({ version, revision }: Installed): boolean {
  return version > SCHEMA_VERSION || (version === SCHEMA_VERSION && revision >= REVISION);
}

/** Brings a schema up to date, all or nothing, and returns what it had. One that is so already costs three reads. */
export async function migrate(database: Database, schema: string): Promise<Installed> {
  for (let tries = 1; ; tries++) {
    const installed = await installedIn(database, schema);
    if (isCurrent(installed)) return installed;
    try {
      await database.transaction((client) => upgrade(client, schema));
      return installed;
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
  const installed = await installedIn(database, schema);
  const { version, revision } = installed;
  if (version === 0)
    refuse(`there is no queue in schema ${describe(schema)}; "dispatchq migrate" creates one`);
  if (isCurrent(installed)) return;
  const gap =
    version < SCHEMA_VERSION
      ? `is at version ${version}, and this release needs ${SCHEMA_VERSION}`
      : `has revision ${revision} of its functions, and this release needs ${REVISION}`;
  refuse(`schema ${describe(schema)} ${gap}; run "dispatchq migrate"`);
}

function upgrade(client: Transaction, schema: string): Promise<unknown> {
  // The script must see what another process committed while it waited for its lock.
  return client.exec(`
    set transaction isolation level read committed;
    set local idle_in_transaction_session_timeout = ${TIMEOUT};
    ${migrationScript(schema)}`);
}

/** Refuses a database that this code cannot use. */
async function installedIn(database: Database, schema: string): Promise<Installed> {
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
  if (found.ledger === null) return { version: 0, revision: 0 };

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
  if (version < FIRST_REVISED) return { version, revision: 0 };
  return { version, revision: await numberFrom(client, `select revision as number from ${quoted}.settings`) };
}

async function numberFrom(client: Queryable, query: string): Promise<number> {
  const { rows } = await client.query(query);
  return Number((rows[0] as { number: unknown }).number);
}

function refuse(reason: string): never {
  throw new DispatchError("ERR_SCHEMA", reason);
}
