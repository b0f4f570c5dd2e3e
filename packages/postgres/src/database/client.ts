import type { Queryable } from "./database.js";

// Each library is known by its shape, so that none of them is a dependency.

interface PostgresJs {
  unsafe(text: string, values: never[]): PromiseLike<unknown>;
}

interface Drizzle {
  readonly _: { readonly session: object };
  rollback(): never;
}

interface Kysely {
  readonly isTransaction: boolean;
  withoutPlugins(): { executeQuery(query: never): Promise<{ rows: unknown[] }> };
}

interface Knex {
  readonly isTransaction?: boolean;
  raw(text: string, values: never[]): PromiseLike<unknown>;
}

interface Prisma {
  $queryRawUnsafe(text: string, ...values: unknown[]): PromiseLike<unknown>;
}

/** A transaction of pg, PGlite, postgres.js, Drizzle, Kysely, Knex or Prisma, or anything with pg's `query`. */
export type TransactionClient = Queryable | PostgresJs | Drizzle | Kysely | Knex | Prisma;

/** Checks the option `client`, and returns the way to run a statement inside its transaction. */
export function clientOf(client: unknown): Queryable | undefined {
  if (client === undefined) return undefined;
  if (is<Prisma>(client, "$queryRawUnsafe")) {
    if (hasMethod(client, "$connect")) refuse("a PrismaClient", "the argument of $transaction's callback");
    return { query: async (text, values = []) => rows(await client.$queryRawUnsafe(text, ...values)) };
  }
  if (is<PostgresJs>(client, "unsafe")) {
    if (hasMethod(client, "end")) refuse("a pool of postgres.js", "the argument of sql.begin's callback");
    return { query: async (text, values) => rows(await client.unsafe(text, values as never[])) };
  }
  if (is<Kysely>(client, "withoutPlugins")) {
    if (!client.isTransaction)
      refuse("a Kysely instance", "the argument of transaction().execute's callback");
    return { query: (text, values) => client.withoutPlugins().executeQuery(forKysely(text, values)) };
  }
  if (is<Knex>(client, "raw")) {
    if (!client.isTransaction) refuse("a Knex instance", "the argument of knex.transaction's callback");
    return { query: async (text, values) => (await client.raw(forKnex(text), values as never[])) as never };
  }
  if (is<Drizzle>(client, "selectDistinctOn")) {
    if (!hasMethod(client, "rollback"))
      refuse("a Drizzle database", "the argument of db.transaction's callback");
    // Drizzle takes parameters only in objects of its own classes, so this goes to the driver beneath it.
    return clientOf(Reflect.get(client._.session, "client") ?? null);
  }
  if (is<Queryable>(client, "query")) {
    if ("totalCount" in client) refuse("a pg.Pool", "a client from pool.connect(), after begin");
    return client;
  }
  throw new TypeError("client must be a transaction of pg, postgres.js, Drizzle, Kysely, Knex or Prisma");
}

function is<Shape>(value: unknown, method: string): value is Shape {
  return hasMethod(value, method);
}

function hasMethod(value: unknown, method: string): boolean {
  return typeof (value as Record<string, unknown> | null)?.[method] === "function";
}

function refuse(given: string, wanted: string): never {
  throw new TypeError(
    `client must be a transaction, and ${given} would commit the job at once; pass ${wanted}`,
  );
}

function rows(result: unknown): { rows: unknown[] } {
  return { rows: result as unknown[] };
}

/** What Kysely's `CompiledQuery.raw` makes. */
function forKysely(sql: string, parameters: unknown[] = []): never {
  const query = { kind: "RawNode", sqlFragments: [sql], parameters: [] };
  return { sql, parameters, query, queryId: { queryId: "dispatchq" } } as never;
}

/** Knex writes a parameter as `?`, and a question mark, which a schema's quoted name may hold, as `\?`. */
function forKnex(text: string): string {
  return text.replace(/"[^"]*"|\$\d+/g, (match) => (match[0] === "$" ? "?" : match.replaceAll("?", "\\?")));
}
