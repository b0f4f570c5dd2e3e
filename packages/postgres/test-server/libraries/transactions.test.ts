import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import { drizzle as drizzleOnPg } from "drizzle-orm/node-postgres";
import { drizzle as drizzleOnPostgresJs } from "drizzle-orm/postgres-js";
import knex from "knex";
import { CamelCasePlugin, Kysely, ParseJSONResultsPlugin, PostgresDialect } from "kysely";
import pg from "pg";
import oldPg from "pg-8.11";
import postgres from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { runInOrder, setUp } from "../../test/suite/harness.js";
import { ROUTES } from "../routes.js";
import { PrismaClient } from "./dist/client.js";

function onPg({ Pool }) {
  return (url) => {
    const pool = new Pool({ connectionString: url });
    async function transaction(body) {
      const client = await pool.connect();
      await client.query("begin");
      try {
        await body(client);
        await client.query("commit");
      } finally {
        await client.query("rollback");
        client.release();
      }
    }
    return [pool, transaction, () => pool.end()];
  };
}

/** Each gives the library's pool, its way to run a transaction, and its way to disconnect. */
const LIBRARIES = {
  pg: onPg(pg),
  "pg 8.11": onPg(oldPg),
  "postgres.js"(url) {
    const sql = postgres(url, { prepare: false, transform: postgres.camel });
    return [sql, (body) => sql.begin(body), () => sql.end()];
  },
  "Drizzle on pg"(url) {
    const db = drizzleOnPg(url);
    return [db, (body) => db.transaction(body), () => db.$client.end()];
  },
  "Drizzle on postgres.js, in a savepoint"(url) {
    const db = drizzleOnPostgresJs(postgres(url, { prepare: false }));
    return [db, (body) => db.transaction((tx) => tx.transaction(body)), () => db.$client.end()];
  },
  Kysely(url) {
    const dialect = new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) });
    const db = new Kysely({ dialect, plugins: [new CamelCasePlugin(), new ParseJSONResultsPlugin()] });
    return [db, (body) => db.transaction().execute(body), () => db.destroy()];
  },
  Knex(url) {
    const db = knex({ client: "pg", connection: url });
    return [db, (body) => db.transaction(body), () => db.destroy()];
  },
  Prisma(url) {
    const db = new PrismaClient({ adapter: new PrismaPg({ connectionString: url }) });
    return [
      db,
      (body) => db.$transaction(body, { maxWait: 60_000, timeout: 60_000 }),
      () => db.$disconnect(),
    ];
  },
};

const AWKWARD = `it's "$1" ? \\? :name ?? \u0000 é`;

describe.each(ROUTES)("%s", (_, url) => {
  test.for(Object.keys(LIBRARIES))(
    "jobs commit and roll back with a transaction of %s, and its pool is refused",
    async (name) => {
      const [pool, transaction, disconnect] = LIBRARIES[name](url);
      onTestFinished(disconnect);
      const { queue } = await setUp({ url }, { schema: `a "?" $1 ${randomBytes(4).toString("hex")}` });

      const rolledBack = transaction(async (client) => {
        await queue.add("job", "rolled back", { client });
        throw new Error("changed my mind");
      });
      await expect(rolledBack).rejects.toThrow("changed my mind");
      await expect(queue.add("job", "pool", { client: pool })).rejects.toThrow("must be a transaction, and");
      await expect(queue.addMany([{ name: "job" }], { client: pool })).rejects.toThrow(TypeError);

      let id = 0;
      await transaction(async (client) => {
        id = await queue.add("job", AWKWARD, { client, key: AWKWARD });
        await queue.addMany([{ name: "job", payload: { snake_case: 2 }, key: AWKWARD }], { client });
        expect(await queue.get(id)).toBeUndefined();
      });
      expect(await queue.get(id)).toMatchObject({ payload: AWKWARD });
      expect(await queue.stats()).toMatchObject({ queued: 2 });
      expect(await runInOrder(queue, 2)).toEqual([AWKWARD, { snake_case: 2 }]);
    },
  );
});

test("each library's transaction has the type that client asks for", () => {
  const tsc = new URL("../../../../node_modules/typescript/bin/tsc", import.meta.url).pathname;
  expect(execFileSync(process.execPath, [tsc, "-p", import.meta.dirname], { encoding: "utf8" })).toBe("");
});
