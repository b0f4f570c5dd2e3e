// The command as a process of its own, as a shell would run it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { range, setUp } from "../test/suite/harness.js";
import { ROUTES } from "./routes.js";

const BIN = fileURLToPath(new URL("../bin/dispatchq.js", import.meta.url));

describe.each(ROUTES)("%s", (_, url) => {
  function start(schema, ...args) {
    const env = { ...process.env, DATABASE_URL: url };
    const child = spawn(process.execPath, [BIN, ...args, "--schema", schema], { env });
    onTestFinished(() => void child.kill());
    const ended = Promise.all([once(child, "close"), text(child.stderr)]);
    return { child, ended: ended.then(([[code], stderr]) => ({ code, stderr })) };
  }

  test("add reads DATABASE_URL and a large payload from stdin, and show prints all of it", async () => {
    const { queue, schema } = await setUp({ url });
    const payload = "é".repeat(400_000);
    const add = start(schema, "add", "job", "-");
    add.child.stdin.end(JSON.stringify(payload));
    expect([await text(add.child.stdout), await add.ended]).toEqual(["1\n", { code: 0, stderr: "" }]);
    expect((await queue.get(1)).payload).toBe(payload);
    expect(JSON.parse(await text(start(schema, "show", "1", "--json").child.stdout)).payload).toBe(payload);
  });

  test("status --watch follows the queue, through an error too", async () => {
    const { queue, sql, schema } = await setUp({ url });
    const { child } = start(schema, "status", "--watch", "--json");
    const reports = createInterface(child.stdout)[Symbol.asyncIterator]();
    const next = async () => JSON.parse((await reports.next()).value);
    expect((await next()).names).toEqual({});
    await sql("alter table §.paused rename to hidden");
    expect(await next()).toEqual({ error: expect.stringContaining("paused") });
    await sql("alter table §.hidden rename to paused");
    await queue.add("job");
    expect(await next()).toMatchObject({ names: { job: { queued: 1 } } });
  });

  test("a reader that leaves early, as head does, is no error", async () => {
    const { queue, schema } = await setUp({ url });
    await queue.addMany(range(1000).map(() => ({ name: "job", payload: "x".repeat(1000) })));
    const { child, ended } = start(schema, "list", "--limit", "1000", "--json");
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await ended).toEqual({ code: 0, stderr: "" });
  });

  test("a wrong password is one line, which does not repeat it", async () => {
    const wrong = Object.assign(new URL(url), { password: "hunter2" }).href;
    const { code, stderr } = await start("dispatchq", "status", "--url", wrong).ended;
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^dispatchq: .*authentication failed.*\n$/)]);
    expect(stderr).not.toContain("hunter2");
  });

  test("status names a transaction that has been open, and does not wait for it", async () => {
    const { queue, schema } = await setUp({ url });
    await queue.add("job");
    await queue.transaction(async (client) => {
      const { rows } = await client.query(`select pg_backend_pid() as pid from ${schema}.jobs for update`);
      const status = JSON.parse(await text(start(schema, "status", "--json").child.stdout));
      expect(status.oldestTransaction).toMatchObject(rows[0]);
    });
  });
});
