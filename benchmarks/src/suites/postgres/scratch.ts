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

/** A promise with its `resolve` beside it. */
export function signal<T = void>(): { promise: Promise<T>; resolve(value: T): void } {
  let resolve!: (value: T) => void;
  const promise = new Promise<T>((given) => {
    resolve = given;
  });
  return { promise, resolve };
}
