import { expect, test } from "vitest";
import { POSTGRES_LIMITS } from "../../src/index.js";
import { counts, fail, range, runInOrder, setUp } from "./harness.js";

const AWKWARD = [
  "",
  "'; drop table jobs; --",
  '"\\{,}',
  "NULL",
  "a\0b",
  "\ud800",
  "\udc00",
  "😀 é\n",
  "__proto__",
];

export function adding(source) {
  test("a payload arrives as it was given", async () => {
    const { queue } = await setUp(source);
    const nested = range(POSTGRES_LIMITS.jsonDepth - 1).reduce((inner) => [inner], []);
    const largest = "x".repeat(POSTGRES_LIMITS.jsonBytes - 2);
    const payloads = [
      undefined,
      null,
      0,
      false,
      1e308,
      { b: 1, a: [{}] },
      { "\0": "\0" },
      nested,
      largest,
      ...AWKWARD,
    ];
    await queue.addMany(payloads.map((payload) => ({ name: "job", payload })));
    expect(await runInOrder(queue, payloads.length)).toEqual(payloads);
  });

  test("names, keys, paths, engines, localities and the schema stay data", async () => {
    const { queue } = await setUp(source, { schema: `a"; drop 'x' $$ $1 \\ é.${Date.now()}` });
    for (const text of AWKWARD) {
      await queue.add(text, text, { key: text, path: `/${text}`, engines: [text], locality: text });
    }
    const seen = [];
    for (const text of AWKWARD) {
      const handlers = Object.fromEntries([
        [text, (payload, job) => seen.push([payload, job.name, job.key])],
      ]);
      queue.work(handlers, { engine: text, prefer: text });
    }
    await counts(queue, { succeeded: AWKWARD.length });
    expect(seen.sort()).toEqual(AWKWARD.map((text) => [text, text, text]).sort());
    expect((await queue.stats({ name: "\ud800" })).succeeded).toBe(1);
  });

  test("the longest name, engines, locality, key and path fit together", async () => {
    const { queue } = await setUp(source);
    const noise = (length) =>
      range(length)
        .map((n) => (((n * n * 7919 + length) % 1021) % 36).toString(36))
        .join("");
    const [name, engines] = [noise(512), [noise(508), noise(509)]];
    queue.work({ [name]: () => "ran" }, { engine: engines[1], prefer: noise(511) });
    const options = { engines, locality: noise(511), key: noise(8192), path: "/ab".repeat(256) };
    expect(await queue.call(name, null, options)).toBe("ran");
  });

  test("adds that are not awaited keep their order", async () => {
    const { queue } = await setUp(source);
    const ids = await Promise.all(range(200).map((n) => queue.add("job", n, { key: "k" })));
    expect(ids).toEqual(range(200).map((n) => ids[0] + n));
  });

  test("a bad add does not fail the adds made beside it", async () => {
    const { queue } = await setUp(source);
    const results = await Promise.allSettled([
      queue.add("job", 1),
      queue.add("job", 2n),
      queue.add("job", 3),
    ]);
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  });

  test("addMany is all or nothing, and names the job at fault", async () => {
    const { queue } = await setUp(source);
    const jobs = [{ name: "job" }, { name: "job", key: "x".repeat(8193) }];
    await expect(queue.addMany(jobs)).rejects.toThrow(/^jobs\[1\]: key must be/);
    expect(await queue.addMany([])).toEqual([]);
    expect((await queue.stats()).queued).toBe(0);
  });

  test("addMany takes 100,000 jobs and returns their ids in order", async () => {
    const { queue } = await setUp(source);
    const ids = await queue.addMany(range(100_000).map((payload) => ({ name: "job", payload })));
    expect(ids).toHaveLength(100_000);
    expect(await queue.get(ids[76_543])).toMatchObject({ payload: 76_543, state: "queued" });
  });

  test("a job added on a client commits or rolls back with its transaction", async () => {
    const { queue } = await setUp(source);
    const rolledBack = queue.transaction(async (client) => {
      await queue.add("job", "lost", { client });
      await queue.addMany([{ name: "job", payload: "lost", key: "k" }], { client });
      fail();
    });
    await expect(rolledBack).rejects.toThrow("no");
    await queue.transaction((client) => queue.add("job", "kept", { client, key: "k" }));
    expect((await queue.stats()).queued).toBe(1);
    expect(await runInOrder(queue, 1)).toEqual(["kept"]);
  });

  test("a transaction that can no longer commit rejects, even if its body caught the error", async () => {
    const { queue } = await setUp(source);
    const doomed = queue.transaction(async (client) => {
      await queue.add("job", null, { client });
      await client.query("select 1 / 0").catch(() => {});
    });
    await expect(doomed).rejects.toThrow("transaction is aborted");
  });

  test("misuse is refused by name, and writes nothing", async () => {
    const { queue } = await setUp(source);
    const cases = [
      [() => queue.add(7), TypeError, "name must be a string"],
      [() => queue.add("é".repeat(257)), RangeError, "name must be at most 512 bytes"],
      [() => queue.add("job", "é".repeat(600_000)), RangeError, "payload must be at most"],
      [() => queue.add("job", 1, { keys: "k" }), TypeError, 'no option "keys"'],
      [() => queue.add("job", 1, { composition: 1.5 }), RangeError, "composition"],
      [() => queue.add("job", 1, { lane: "gpu" }), RangeError, "lane"],
      [() => queue.add("job", 1, { engines: [] }), TypeError, "engines"],
      [() => queue.add("job", 1, { engines: range(300).map(String) }), RangeError, "engines must be at most"],
      [() => queue.add("job", 1, { path: "/a".repeat(257) }), RangeError, "path"],
      [() => queue.add("job", 1, { retry: { attempts: 0 } }), RangeError, "retry.attempts"],
      [() => queue.add("job", 1, { holdOnFailure: 1 }), TypeError, "holdOnFailure"],
      [() => queue.add("job", 1, { client: null }), TypeError, "client"],
      [() => queue.addMany([{ name: "job", client: {} }]), TypeError, 'no option "client"'],
      [() => queue.addMany(Array(1_000_001)), RangeError, "at most 1000000"],
      [() => queue.call("job", 1, { client: {} }), TypeError, "call cannot take a client"],
      [() => queue.call("job", 1, { timeout: -1 }), RangeError, "timeout"],
      [() => queue.retry("1"), TypeError, "id"],
      [async () => queue.work({}), TypeError, "at least one function"],
      [async () => queue.work({ job: 1 }), TypeError, 'handler "job"'],
      [async () => queue.work({ fail }, { concurrency: 0 }), RangeError, "concurrency"],
      [async () => queue.work({ fail }, { lease: 1 }), RangeError, "lease"],
      [async () => queue.on("done", fail), RangeError, "event"],
    ];
    for (const [attempt, type, message] of cases) {
      await expect(attempt()).rejects.toBeInstanceOf(type);
      await expect(attempt()).rejects.toThrow(message);
    }
    expect((await queue.stats()).queued).toBe(0);
  });
}
