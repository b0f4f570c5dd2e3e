import { readdir, readFile } from "node:fs/promises";
import { DispatchError, describe } from "@dispatchq/core";
import pg from "pg";
import type { Database, Queryable } from "./database.js";

/**
 * The number of the last file in `sql/migrations`. The functions in `sql/operations` are installed afresh after
 * any migration, so a change to one of them needs a new migration too, even an empty one.
 */
export const SCHEMA_VERSION = 1;

const SQL = new URL("../../sql/", import.meta.url);
const TIMEOUT = 30_000;

/** Brings a schema to {@link SCHEMA_VERSION}, all or nothing. One that is there already costs two reads. */
export async function migrate(database: Database, schema: string): Promise<void> {
  const reader: Queryable = { query: (text, values = []) => database.query(text, values, TIMEOUT) };
  if ((await inspect(reader, schema)).version === SCHEMA_VERSION) return;

  const [migrations, operations] = await Promise.all([scripts("migrations/"), scripts("operations/")]);
  const quoted = pg.escapeIdentifier(schema);
  await database.transaction(async (client) => {
    await client.exec(`
      set transaction isolation level read committed;
      set local idle_in_transaction_session_timeout = ${TIMEOUT};
      set local check_function_bodies = off;
      set local search_path = ${quoted}, pg_temp`);
    await client.query("select pg_advisory_xact_lock(hashtextextended('dispatchq ' || $1, 0))", [schema]);
    const { exists, version } = await inspect(client, schema);
    if (version === SCHEMA_VERSION) return;

    // "if not exists" would demand the right to create schemas even of a role that was given one.
    if (!exists) await client.exec(`create schema ${quoted}`);
    for (let next = version + 1; next <= SCHEMA_VERSION; next++) {
      await client.exec(migrations[next - 1]);
      await client.query("insert into dispatchq_migrations (version) values ($1)", [next]);
    }
    await client.exec(operations.join("\n"));
  });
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

  const ledger = await client.query(
    `select max(version) from ${pg.escapeIdentifier(schema)}.dispatchq_migrations`,
  );
  const version = Number((ledger.rows[0] as { max: unknown }).max);
  if (version > SCHEMA_VERSION) {
    refuse(
      `schema ${describe(schema)} is at version ${version}, newer than this release knows (${SCHEMA_VERSION}); ` +
        "upgrade @dispatchq/postgres",
    );
  }
  return { exists: true, version };
}

function refuse(reason: string): never {
  throw new DispatchError("ERR_SCHEMA", reason);
}

async function scripts(folder: string): Promise<string[]> {
  const url = new URL(folder, SQL);
  const names = (await readdir(url)).filter((name) => name.endsWith(".sql")).sort();
  return Promise.all(names.map((name) => readFile(new URL(name, url), "utf8")));
}
