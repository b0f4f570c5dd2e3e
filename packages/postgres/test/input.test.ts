import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { REVISION, SCHEMA_VERSION } from "../src/database/migration-script.js";
import { FUNCTIONS } from "../src/database/sql.generated.js";
import { PostgresQueue } from "../src/index.js";
import { toJson } from "../src/jobs/json.js";

const circular = { self: {} };
circular.self = circular;

test.for([
  [1n, "payload is 1n"],
  [{ rows: [1, 2, Number.NaN] }, "payload.rows[2] is NaN"],
  [[undefined], "payload[0] is undefined"],
  [{ run() {} }, "payload.run is a function"],
  [{ seen: new Set([1]) }, "payload.seen is of type Set"],
  [new Uint8Array(1), "payload is of type Uint8Array"],
  [Promise.resolve(1), "payload is of type Promise"],
  [circular, "circular"],
  [Array(2_000_000).fill(0), "at most 1048576 bytes"],
])("a payload that JSON would change or cannot hold is refused: case %#", ([payload, message]) => {
  expect(() => toJson("payload", payload)).toThrow(message);
});

test("toJSON, class instances and undefined properties are as in JSON.stringify", () => {
  const payload = {
    at: new Date(0),
    missing: undefined,
    point: new (class {
      x = 1;
    })(),
  };
  expect(toJson("payload", payload)).toBe('{"at":"1970-01-01T00:00:00.000Z","point":{"x":1}}');
});

async function closedPort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

test("an unreachable database gives a clear error without the password", async () => {
  const port = await closedPort();
  const error = await PostgresQueue.open({ url: `postgres://me:s3cret@127.0.0.1:${port}/db` }).catch(
    (thrown) => thrown,
  );
  expect(error).toMatchObject({
    code: "ERR_DATABASE",
    message: expect.stringContaining(`127.0.0.1:${port}`),
  });
  expect(inspect(error, { depth: null, showHidden: true })).not.toContain("s3cret");
});

test("bad options are refused by name, and a misplaced URL is not shown", async () => {
  const url = `postgres://me:s3cret@127.0.0.1:${await closedPort()}/db`;
  const cases = [
    [url, "options must be an object"],
    [{ url: undefined }, "exactly one of url, pool, directory and memory"],
    [{ url, directory: "queue" }, "exactly one of"],
    [{ url: url.slice("postgres://".length) }, "url must start with postgres://"],
    [{ url: url.replace("/db", "x/db") }, "Invalid URL"],
    [{ pool: url }, "pool must be a pg.Pool"],
    [{ directory: url }, "directory must be the path of a folder"],
    [{ connectionString: url }, 'no option "connectionString"'],
    [{ url, poll: 0 }, "poll must be"],
    ...["", "x".repeat(64), "a\0", "pg_queue", "$user"].map((schema) => [{ url, schema }, "schema must be"]),
  ];
  for (const [options, message] of cases) {
    const error = await PostgresQueue.open(options).catch((thrown) => thrown);
    expect(error.message).toContain(message);
    expect(inspect(error, { depth: null })).not.toContain("s3cret");
  }
});

test("migrations are numbered from 1 up to the schema's version", () => {
  const numbers = readdirSync(new URL("../sql/migrations", import.meta.url)).map((name) =>
    Number.parseInt(name, 10),
  );
  expect(numbers).toEqual(Array.from({ length: SCHEMA_VERSION }, (_, index) => index + 1));
});

test("a change to sql/functions raises REVISION, and adds its hash here", () => {
  const revisions = ["8de5bf1238f735d6"];
  const hash = createHash("sha256").update(FUNCTIONS.join("\n")).digest("hex").slice(0, 16);
  expect(revisions.slice(REVISION - 1)).toEqual([hash]);
});
