// Compiled, never run.
import { defineContract, postgres15, postgresDriver } from "@prisma/orm-postgres/contract-builder";
import prisma8 from "@prisma/orm-postgres/runtime";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import type { Knex } from "knex";
import type { Kysely } from "kysely";
import type { PoolClient } from "pg";
import type { Sql } from "postgres";
import type { DataSource, QueryRunner } from "typeorm";
import type { PostgresQueue } from "../../dist/index.js";
import type { PrismaClient } from "./dist/client.js";

declare const queue: PostgresQueue;
const contract = defineContract({ requiredCapabilities: [...postgres15, ...postgresDriver] });

export const uses = [
  (client: PoolClient) => queue.add("job", 1, { client }),
  (sql: Sql) => sql.begin((client) => queue.add("job", 1, { client })),
  (db: NodePgDatabase) => db.transaction((client) => queue.add("job", 1, { client })),
  (db: Kysely<{ users: { id: number } }>) =>
    db.transaction().execute((client) => queue.add("job", 1, { client })),
  (db: Knex) => db.transaction((client) => queue.add("job", 1, { client })),
  (db: PrismaClient) => db.$transaction((client) => queue.add("job", 1, { client })),
  (url: string) => prisma8({ contract, url }).transaction((client) => queue.add("job", 1, { client })),
  (source: DataSource) => source.transaction((client) => queue.add("job", 1, { client })),
  (client: QueryRunner) => queue.add("job", 1, { client }),
];
