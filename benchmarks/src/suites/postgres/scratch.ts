import { randomBytes } from "node:crypto";
import type pg from "pg";

/** A schema name for one case, and a connection from which to watch it. */
export interface Scratch {
  readonly url: string;
  readonly schema: string;
  readonly client: pg.Client;
  /** Whether a query returns a row. */
  finds(query: string): Promise<boolean>;
  /** Drops the schema. */
  close(): Promise<void>;
}

export async function connect(url: string): Promise<pg.Client> {
  const { Client } = await import("pg");
  const client = new Client(url);
  await client.connect();
  return client;
}

export async function scratch(url: string): Promise<Scratch> {
  const schema = `bench_${randomBytes(6).toString("hex")}`;
  const client = await connect(url);
  return {
    url,
    schema,
    client,
    finds: async (query) => (await client.query(`${query} limit 1`)).rows.length > 0,
    async close(): Promise<void> {
      await client.query(`drop schema if exists ${schema} cascade`);
      await client.end();
    },
  };
}

export async function countRows({ schema, client }: Scratch, table: string, where = "true"): Promise<number> {
  return Number((await client.query(`select count(*) from ${schema}.${table} where ${where}`)).rows[0].count);
}

/**
 * Adds `times` copies of each row of a table, for a state that would take minutes to reach by running jobs. `changes`
 * gives the columns that differ, as SQL in which `copy` counts from `times` down to 1.
 */
export async function copyRows(
  { schema, client }: Scratch,
  name: string,
  times: number,
  changes: Record<string, string>,
): Promise<void> {
  const table = `${schema}.${name}`;
  const { fields } = await client.query(`select * from ${table} limit 0`);
  const columns = fields.map((field) => changes[field.name] ?? `"${field.name}"`);
  await client.query(`
    insert into ${table} select copied.* from generate_series(${times}, 1, -1) copy,
      lateral (select ${columns.join()} from ${table} offset 0) copied`);
}

/** A promise with its `resolve` beside it. */
export function signal<T = void>(): { promise: Promise<T>; resolve(value: T): void } {
  let resolve!: (value: T) => void;
  const promise = new Promise<T>((given) => {
    resolve = given;
  });
  return { promise, resolve };
}
