import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PostgresQueue } from "../src/index.js";
import { describeSchema } from "./describe-schema.js";
import { fail, gate, range, runInOrder, setUp } from "./suite/harness.js";
import { suite } from "./suite/index.js";

// Creating a database takes seconds, so every test that needs one is in this file and shares it.
const folder = mkdtempSync(join(tmpdir(), "dispatchq-"));
const directory = join(folder, "not yet", "made");
afterAll(() => rmSync(folder, { recursive: true }));

test("a second process is refused, even while the first is frozen, until the first is killed; its job then runs at once", async () => {
  const program = `
    import { PostgresQueue } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)};
    const queue = await PostgresQueue.open({ directory: process.argv[1] });
    await queue.add("job", "survives");
    queue.work({ job: () => new Promise(() => console.log("running")) });`;
  const first = spawn(process.execPath, ["--input-type=module", "-e", program, directory], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => first.kill("SIGKILL"));
  await once(first.stdout, "data");
  if (process.platform !== "win32") first.kill("SIGSTOP");
  await expect(PostgresQueue.open({ directory })).rejects.toMatchObject({ code: "ERR_LOCKED" });

  first.kill("SIGKILL");
  await once(first, "exit");
  const queue = await PostgresQueue.open({ directory });
  expect(await runInOrder(queue, 1)).toEqual(["survives"]);
  const closed = queue.close();
  const reopened = await PostgresQueue.open({ directory });
  await closed;
  expect((await reopened.stats()).succeeded).toBe(1);
  await reopened.close();
});

describe("on PGlite", () => {
  beforeAll(async () => {
    const keepsItRunning = await PostgresQueue.open({ directory });
    return () => keepsItRunning.close();
  });
  suite({ directory });

  test("using the queue inside a transaction without its client is refused, not left to hang", async () => {
    const { queue } = await setUp({ directory });
    const forgetful = queue.transaction(() => queue.add("job"));
    const bystander = queue.add("job");
    await expect(forgetful).rejects.toMatchObject({ code: "ERR_DEADLOCK" });
    expect(await bystander).toBe(1);
    const nested = queue.transaction(() => queue.transaction(() => {}));
    await expect(nested).rejects.toMatchObject({ code: "ERR_DEADLOCK" });
  });

  test.for([
    ["statements", (queue) => queue.stats()],
    ["transactions", (queue) => queue.transaction(() => {})],
  ])("a loop of %s lets a worker and its timers run", async ([, ask]) => {
    const { queue } = await setUp({ directory });
    let hasRun = false;
    await queue.add("job", null, { delay: 20 });
    queue.work({ job: () => (hasRun = true) });
    for (const end = Date.now() + 10_000; !hasRun && Date.now() < end; ) await ask(queue);
    expect(hasRun).toBe(true);
  });

  test("a handler's transaction that outlasts its lease commits once", async () => {
    const { queue, sql, schema } = await setUp({ directory });
    await sql("create table §.payments ()");
    const job = () =>
      queue.transaction(async (client) => {
        await client.query(`insert into ${schema}.payments default values`);
        await sleep(300);
      });
    for (const _ of range(2)) queue.work({ job }, { lease: 100 });
    await Promise.all([queue.call("job"), queue.call("job")]);
    expect(await sql("select from §.payments")).toHaveLength(2);
  });

  test("close({ timeout }) rolls back a transaction that never ends", async () => {
    const { queue, open } = await setUp({ directory });
    const [closing, added] = [await open(), gate()];
    const stuck = closing.transaction(async (client) => {
      added.open(await closing.add("job", null, { client }));
      await gate().opened;
    });
    const refused = expect(stuck).rejects.toMatchObject({ code: "ERR_CLOSED" });
    await added.opened;
    await closing.close({ timeout: 0 });
    await refused;
    expect(await queue.stats()).toMatchObject({ queued: 0 });
  });
});

test("each queue in memory is new, and runs a delay, a back-off and a schedule as its clock is moved", async () => {
  const DAY = 86_400_000;
  const [queue, other] = [
    await PostgresQueue.open({ memory: true }),
    await PostgresQueue.open({ memory: true }),
  ];
  onTestFinished(() => Promise.all([queue.close(), other.close()]));
  await queue.add("remind", "late", { delay: 3 * DAY });
  await queue.add("remind", "flaky", { retry: { attempts: 2, delay: DAY, maxDelay: DAY, jitter: 0 } });
  await queue.schedule("yearly", { cron: "@yearly", name: "remind", payload: "tick" });
  expect([await other.list(), await other.schedules()]).toEqual([[], []]);

  async function after(ms) {
    const seen = [];
    await queue.advance(ms);
    const remind = (payload, { attempt }) =>
      seen.push(payload) && payload === "flaky" && attempt === 1 && fail();
    expect(await queue.work({ remind }).drain()).toBe(true);
    return seen.filter((payload) => payload !== "tick" || ms > 300 * DAY);
  }
  expect(await after(0)).toEqual(["flaky"]);
  expect(await after(3 * DAY - 60_000)).toEqual(["flaky"]);
  expect(await after(60_000)).toEqual(["late"]);
  expect(await after(366 * DAY)).toEqual(["tick"]);
  // The earlier jobs have passed their retention.
  expect(await queue.stats()).toMatchObject({ succeeded: 1 });
  await expect(queue.advance(-1)).rejects.toThrow("ms must be");
});

test("a directory keeps the time that it was moved to", async () => {
  const schema = "moved";
  const queue = await PostgresQueue.open({ directory, schema });
  await queue.advance(86_400_000);
  await queue.close();
  const reopened = await PostgresQueue.open({ directory, schema });
  const { addedAt } = await reopened.get(await reopened.add("job"));
  await reopened.close();
  expect(Math.round((addedAt - Date.now()) / 3_600_000)).toBe(24);
});

test("sql/schema.sql shows today's tables; `npm test -- -u` writes it", async () => {
  const { sql, schema } = await setUp({ directory });
  await expect(await describeSchema(sql, schema)).toMatchFileSnapshot("../sql/schema.sql");
});
