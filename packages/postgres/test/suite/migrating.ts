import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { migrationScript, SCHEMA_VERSION } from "../../src/database/migration-script.js";
import { setUp } from "./harness.js";

const SETTINGS = "select current_setting('search_path') as path, current_setting('lock_timeout') as timeout";

export function migrating(source) {
  test("migrate: false refuses a schema that is missing or old, and leaves it so", async () => {
    const { queue } = await setUp(source);
    const { open, sql } = await setUp(source, { schema: "version_1" });
    await sql("drop schema § cascade");
    const refusal = (message) => ({ code: "ERR_SCHEMA", message: expect.stringMatching(message) });
    await expect(open({ migrate: false })).rejects.toMatchObject(refusal(/no queue in schema "version_1"/));

    const dump = readFileSync(new URL("../fixtures/version-1.sql", import.meta.url), "utf8");
    await queue.transaction((client) => client.exec(dump));
    await expect(open({ migrate: false })).rejects.toMatchObject(refusal(/at version 1.*dispatchq migrate/));
    expect(await sql("select version from §.dispatchq_migrations")).toEqual([{ version: 1 }]);
    await open();
    expect(await (await open({ migrate: false })).stats()).toMatchObject({ failed: 2 });
  });

  test("the script runs twice inside another tool's transaction, for any name, and leaves its settings alone", async () => {
    const { queue } = await setUp(source);
    const { open, sql, schema } = await setUp(source, { schema: `$dispatchq$ "it's" \\ %I` });
    await sql("drop schema § cascade");
    await queue.transaction(async (client) => {
      const before = await client.query(SETTINGS);
      await client.exec(migrationScript(schema).repeat(2));
      expect((await client.query(SETTINGS)).rows).toEqual(before.rows);
    });
    expect(await sql("select from §.dispatchq_migrations")).toHaveLength(SCHEMA_VERSION);
    expect(await (await open({ migrate: false })).add("job")).toBe(1);
  });
}
