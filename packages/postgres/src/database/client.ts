import { invalid } from "@dispatchq/core";
import type { Queryable } from "./database.js";

// Each library is known by its shape, so that none of them is a dependency.

interface Driver {
  query(text: string, values?: unknown[]): PromiseLike<{ rows: unknown[] } | unknown[]>;
  /** In recent versions of pg: "T" inside a transaction. */
  getTransactionStatus?(): string | null;
}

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
  readonly client: { acquireConnection(): PromiseLike<Driver> };
}

interface Prisma7 {
  $queryRawUnsafe(text: string, ...values: unknown[]): PromiseLike<unknown>;
}

interface Prisma8 {
  readonly raw: {
    sql(parts: never, ...values: never[]): { returnsRow(columns: never): { build(): unknown } };
  };
  query(plan: never): PromiseLike<unknown>;
}

/** An `EntityManager`, or its `QueryRunner`. */
interface TypeOrm extends Driver {
  readonly queryRunner?: TypeOrm;
  readonly isTransactionActive?: boolean;
}

/** A transaction of pg, PGlite, postgres.js, Drizzle, Kysely, Knex, Prisma or TypeORM, or anything with pg's `query`. */
export type TransactionClient = Driver | PostgresJs | Drizzle | Kysely | Knex | Prisma7 | Prisma8;

/** Resolves with rows, or with pg's `{ rows }`. */
type Run = (text: string, values: unknown[]) => PromiseLike<unknown>;

/**
 * Checks the option `client`, and returns the way to run a statement inside its transaction. The statement must be a
 * `select` of one row, with one column of text named `reply`. Outside a transaction it is refused, and does nothing.
 */
export function clientOf(client: unknown): Queryable | undefined {
  if (client === undefined) return undefined;
  const run = runnerOf(client);
  return {
    async query(text, values = []) {
      // A library may have renamed the column.
      const rows = rowsOf(await run(text, values));
      return { rows: rows.map((row) => ({ reply: Object.values(row)[0] })) };
    },
  };
}

function runnerOf(client: unknown): Run {
  if (is<Prisma7>(client, "$queryRawUnsafe")) {
    if (hasMethod(client, "$connect")) refuse("a PrismaClient", "the argument of $transaction's callback");
    return (text, values) => client.$queryRawUnsafe(text, ...values);
  }
  if (is<Prisma8>(client, "toSql")) {
    if (hasMethod(client, "connect")) refuse("a Prisma client", "the argument of db.transaction's callback");
    return (text, values) => client.query(forPrisma8(client, text, values));
  }
  if (is<PostgresJs>(client, "unsafe")) {
    if (hasMethod(client, "end")) refuse("a pool of postgres.js", "the argument of sql.begin's callback");
    const run: Run = (text, values) => client.unsafe(text, values as never[]);
    return hasMethod(client, "savepoint") ? run : onlyInTransaction(run);
  }
  if (is<Kysely>(client, "withoutPlugins")) {
    if (!client.isTransaction)
      refuse("a Kysely instance", "the argument of transaction().execute's callback");
    return (text, values) => client.withoutPlugins().executeQuery(forKysely(text, values));
  }
  if (is<Knex>(client, "raw")) {
    if (!client.isTransaction) refuse("a Knex instance", "the argument of knex.transaction's callback");
    // `postProcessResponse` may turn a result into anything, so this goes to the driver beneath it.
    return async (text, values) => (await client.client.acquireConnection()).query(text, values);
  }
  if (is<Drizzle>(client, "selectDistinctOn")) {
    if (!hasMethod(client, "rollback"))
      refuse("a Drizzle database", "the argument of db.transaction's callback");
    // Drizzle takes parameters only in objects of its own classes, so this too goes to the driver.
    return runnerOf(Reflect.get(client._.session, "client"));
  }
  if (is<TypeOrm>(client, "getRepository") || is<TypeOrm>(client, "startTransaction")) {
    if (!(client.queryRunner ?? client).isTransactionActive)
      refuse("TypeORM outside of one", "the argument of dataSource.transaction's callback");
    return (text, values) => client.query(text, values);
  }
  if (is<Driver>(client, "query")) {
    if ("totalCount" in client) refuse("a pg.Pool", "a client from pool.connect(), after begin");
    const run: Run = (text, values) => client.query(text, values);
    // Any other status may be out of date, as a `begin` that was not awaited is still on its way.
    return client.getTransactionStatus?.() === "T" ? run : onlyInTransaction(run);
  }
  throw new TypeError(
    "client must be a transaction of pg, postgres.js, Drizzle, Kysely, Knex, Prisma or TypeORM",
  );
}

/** Asks the server, for a client that cannot say: a local setting outlasts its statement only inside a transaction. */
function onlyInTransaction(run: Run): Run {
  return async (text, values) => {
    rowsOf(await run("select set_config('dispatchq.in_transaction', 'on', true)", []));
    const guarded = `select * from (${text}) statement where current_setting('dispatchq.in_transaction', true) = 'on'`;
    const rows = rowsOf(await run(guarded, values));
    return rows.length > 0 ? rows : refuse("a client with none open", "one on which begin has been run");
  };
}

function rowsOf(result: unknown): object[] {
  const rows = Array.isArray(result) ? result : (result as { rows?: unknown } | undefined)?.rows;
  if (!Array.isArray(rows)) throw invalid("the result of client.query", "rows, or { rows }", result);
  return rows;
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

/** What Kysely's `CompiledQuery.raw` makes. */
function forKysely(sql: string, parameters: unknown[]): never {
  const query = { kind: "RawNode", sqlFragments: [sql], parameters: [] };
  return { sql, parameters, query, queryId: { queryId: "dispatchq" } } as never;
}

/** Prisma 8 takes only a template: the text between the parameters. A `$1` in a schema's quoted name is none. */
function forPrisma8({ raw }: Prisma8, text: string, values: unknown[]): never {
  const parameters = [...text.matchAll(/"[^"]*"|\$(\d+)/g)].filter(([, number]) => number !== undefined);
  const starts = [0, ...parameters.map((match) => match.index + match[0].length)];
  const parts = starts.map((start, index) => text.slice(start, parameters[index]?.index));
  const statement = raw.sql(parts as never, ...parameters.map(([, number]) => values[+number - 1] as never));
  return statement.returnsRow({ reply: "pg/text@1" } as never).build() as never;
}
