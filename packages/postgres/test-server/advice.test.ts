// What the operations guide says of PostgreSQL and its driver.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PostgresQueue } from "../src/index.js";
import { setUp } from "../test/suite/harness.js";
import { DATABASE_URL, POSTGRES_CERTIFICATE } from "./routes.js";

const guide = readFileSync(new URL("../../../docs/guide/postgres-operations.md", import.meta.url), "utf8");
const withQuery = (search) => Object.assign(new URL(DATABASE_URL), { hostname: "localhost", search }).href;

test("sslmode=require alone refuses a private authority", async () => {
  await expect(PostgresQueue.open({ url: withQuery("sslmode=require") })).rejects.toMatchObject({
    code: "ERR_DATABASE",
    message: expect.stringContaining("self-signed certificate"),
  });
});

test.for([
  ["its certificate", `sslmode=verify-full&sslrootcert=${POSTGRES_CERTIFICATE}`],
  ["libpq's meaning of require", "sslmode=require&uselibpqcompat=true"],
])("with %s, every connection is encrypted", async ([, search]) => {
  const { queue, sql } = await setUp({ url: withQuery(`${search}&application_name=encrypted`) });
  queue.work({ job: () => "done" });
  await queue.call("job");
  const kinds = await sql(
    "select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = 'encrypted'",
  );
  expect(kinds).toEqual([{ ssl: true }]);
});

test("the guide's query for long transactions finds a producer that is idle in its own", async () => {
  const [, query] = /```sql\n(select pid,.*?)```/s.exec(guide);
  const { queue, sql } = await setUp({ url: DATABASE_URL });
  await queue.transaction(async (client) => {
    await queue.add("job", null, { client });
    const { rows } = await client.query("select pg_backend_pid() as pid");
    expect(await sql(query)).toContainEqual(
      expect.objectContaining({ ...rows[0], state: "idle in transaction" }),
    );
  });
});
