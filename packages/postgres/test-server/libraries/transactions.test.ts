import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import { defineContract, postgres15, postgresDriver } from "@prisma/orm-postgres/contract-builder";
import prisma8 from "@prisma/orm-postgres/runtime";
import { drizzle as drizzleOnPg } from "drizzle-orm/node-postgres";
import { drizzle as drizzleOnPostgresJs } from "drizzle-orm/postgres-js";
import knex from "knex";
import { CamelCasePlugin, Kysely, ParseJSONResultsPlugin, PostgresDialect } from "kysely";
import pg from "pg";
import oldPg from "pg-8.11";
import postgres from "postgres";
import { DataSource } from "typeorm";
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

function onPostgresJs(transform) {
  return (url) => {
    const sql = postgres(url, { prepare: false, transform });
    return [sql, (body) => sql.begin(body), () => sql.end()];
  };
}

function onKnex(postProcessResponse?) {
  return (url) => {
    const db = knex({ client: "pg", connection: url, postProcessResponse });
    return [db, (body) => db.transaction(body), () => db.destroy()];
  };
}

const typeOrm = (url) => new DataSource({ type: "postgres", url }).initialize();

/** Each gives the library's pool, its way to run a transaction, and its way to disconnect. */
const LIBRARIES = {
  pg: onPg(pg),
  "pg 8.11": onPg(oldPg),
  "postgres.js with camel": onPostgresJs(postgres.camel),
  "postgres.js with pascal": onPostgresJs(postgres.pascal),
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
  Knex: onKnex(),
  "Knex, whose results are rows": onKnex((result) => result.rows ?? result),
  "Knex, whose results are wrapped": onKnex((data) => ({ data })),
  async TypeORM(url) {
    const source = await typeOrm(url);
    return [source, (body) => source.transaction(body), () => source.destroy()];
  },
  async "TypeORM's query runner"(url) {
    const source = await typeOrm(url);
    const transaction = (body) => source.transaction(({ queryRunner }) => body(queryRunner));
    return [source.manager, transaction, () => source.destroy()];
  },
  "any other library"(url) {
    const [pool, transaction, disconnect] = onPg(pg)(url);
    const adapt = (client) => ({ query: async (text, values) => (await client.query(text, values)).rows });
    return [adapt(pool), (body) => transaction((client) => body(adapt(client))), disconnect];
  },
  "Prisma 8"(url) {
    const contract = defineContract({ requiredCapabilities: [...postgres15, ...postgresDriver] });
    // A pool that Prisma makes sends a start-up parameter which PgBouncer refuses.
    const pool = new pg.Pool({ connectionString: url });
    const db = prisma8({ contract, pg: pool, verifyContractSignature: false });
    return [db, (body) => db.transaction(body), () => pool.end()];
  },
  "Prisma 7"(url) {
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
      const [pool, transaction, disconnect] = await LIBRARIES[name](url);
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
      expect(await queue.stats()).toMatchObject({ queued: 1, blocked: 1 });
      expect(await runInOrder(queue, 2)).toEqual([AWKWARD, { snake_case: 2 }]);
    },
  );

  test.for([
    ["pg", pg],
    ["pg 8.11", oldPg],
  ])("a client of %s is taken only between begin and commit", async ([, { Client }]) => {
    const { queue } = await setUp({ url });
    const client = new Client(url);
    await client.connect();
    onTestFinished(() => client.end());
    const add = () => queue.add("job", null, { client, unique: "once" });

    await expect(add()).rejects.toThrow("must be a transaction, and");
    await Promise.all([client.query("begin"), add()]);
    await client.query("rollback");
    await expect(add()).rejects.toThrow("must be a transaction, and");
    expect(await queue.stats()).toMatchObject({ queued: 0 });
  });

  test("a reserved connection of postgres.js is taken only after begin", async () => {
    const { queue } = await setUp({ url });
    const sql = postgres(url, { prepare: false });
    onTestFinished(() => sql.end({ timeout: 0 }));
    const client = await sql.reserve();

    await expect(queue.add("job", "refused", { client })).rejects.toThrow("must be a transaction, and");
    await client`begin`;
    await queue.add("job", "kept", { client });
    await client`commit`;
    expect(await queue.stats()).toMatchObject({ queued: 1 });
  });

  test("a client whose results cannot be read is refused before it has stored anything", async () => {
    const { queue } = await setUp({ url });
    await queue.transaction(async ({ query }) => {
      const client = { query: async (text, values) => void (await query(text, values)) };
      await expect(queue.add("job", null, { client })).rejects.toThrow("client.query must be rows");
    });
    expect(await queue.stats()).toMatchObject({ queued: 0 });
  });
});

test("each library's transaction has the type that client asks for", () => {
  const tsc = new URL("../../../../node_modules/typescript/bin/tsc", import.meta.url).pathname;
  expect(execFileSync(process.execPath, [tsc, "-p", import.meta.dirname], { encoding: "utf8" })).toBe("");
});
