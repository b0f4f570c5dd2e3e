import fc from "fast-check";
import { expect, test } from "vitest";
import { counts, range, runInOrder, setUp } from "./harness.js";

const TYPES = { after: "bigint[]", engines: "text[]", uses: "text::jsonb", retry: "text::jsonb" };
const AWKWARD = `it's "$1" \\ {a,b} \n\t\u0001 é 🦊`;

/** The same job by `add_job`, whose options are those of `add` in snake case. */
async function addInSql(sql, name, payload, options = {}) {
  const given = Object.entries(options);
  const snakeCase = (option) => option.replace(/[A-Z]/g, "_$&").toLowerCase();
  const named = given.map(
    ([option], n) => `, "${snakeCase(option)}" => $${n + 3}${TYPES[option] ? `::${TYPES[option]}` : ""}`,
  );
  const values = given.map(([option, value]) => {
    if (TYPES[option] === "text::jsonb") return JSON.stringify(value);
    return Array.isArray(value) || value instanceof Date || typeof value === "boolean" ? value : `${value}`;
  });
  const text = `select §.add_job($1, $2::text${named.join("")})::float8 as id`;
  return (await sql(text, [name, JSON.stringify(payload), ...values]))[0].id;
}

export function addingInSql(source) {
  async function setUpBoth() {
    const context = await setUp(source);
    const { queue, sql } = context;
    await queue.setLimit("tenant", { concurrency: 5 });
    await queue.setLimit(AWKWARD, { rate: { limit: 10, interval: 1000 } });

    /** A job's row, without what differs from one add to the next. It is then discarded, to free its values. */
    async function rowOf(id) {
      const [{ row }] = await sql(
        "select (to_jsonb(jobs) - '{id,added_at,turn,run_at,due_at,composition}'::text[])::text as row from §.jobs where id = $1",
        [id],
      );
      const { composition, payload, runAt } = await queue.get(id);
      await queue.discard(id);
      const { owns, shares, ...rest } = JSON.parse(row.replace(/(?<=[[ ])-?\d{16,}(?=[,\]}])/g, '"$&"'));
      const sets = { owns: owns?.sort(), shares: shares?.sort() };
      return { ...rest, ...sets, payload, year: runAt?.getFullYear(), given: composition < 0 && composition };
    }
    async function expectSameRow(name, payload, options) {
      const expected = await rowOf(await queue.add(name, payload, options));
      expect(await rowOf(await addInSql(sql, name, payload, options))).toEqual(expected);
    }
    return { ...context, expectSameRow };
  }

  test("add_job stores the row that add does, for every option", async () => {
    const { queue, expectSameRow } = await setUpBoth();
    const first = await queue.add("first");
    const retry = { attempts: 3, delay: 5, factor: 1.5, maxDelay: 100, jitter: 0 };
    await expectSameRow("job", undefined, {});
    await expectSameRow(
      AWKWARD,
      { [AWKWARD]: [null, 1.5, 2 ** 53, 1e300] },
      { key: AWKWARD, locality: AWKWARD },
    );
    for (const options of [
      { key: "/a", path: "/A/b/../c\\d", composition: -7, priority: -0.5 },
      { path: "/", lane: "compute", engines: ["kvm", AWKWARD, "gpu", "kvm"] },
      { retry, timeout: 50, holdOnFailure: true, maxCrashes: 9 },
      { timeout: Infinity, delay: 1e11 },
      { runAt: new Date("2999-06-01"), unique: AWKWARD },
      { runAt: new Date(0), after: [] },
      { coalesce: `#${AWKWARD}` },
      { after: [first, first] },
      { uses: {} },
      { uses: { tenant: AWKWARD, [AWKWARD]: { amount: 2.5 } } },
      { uses: { tenant: { key: 42 } }, key: "" },
    ]) {
      await expectSameRow("job", null, options);
    }
  });

  test("random keys and paths take the same holds", async () => {
    const { expectSameRow } = await setUpBoth();
    const key = fc.string({ unit: "binary" }).filter((text) => !text.includes("\0"));
    const path = fc.string({ unit: fc.constantFrom("/", "\\", ".", "..", "a", "I", " ", "#", '"') });
    for (const options of fc.sample(fc.record({ key, path }), { seed: 1, numRuns: 25 })) {
      await expectSameRow("job", 1, options);
    }
  });

  test("add_job refuses what add does, and writes nothing", async () => {
    const { queue, sql } = await setUpBoth();
    const refusedByBoth = async (about, ...job) => {
      await expect(queue.add(...job)).rejects.toThrow();
      await expect(addInSql(sql, ...job)).rejects.toThrow(new RegExp(`^add_job: .*${about}`));
    };
    await refusedByBoth("name", null, 1);
    await refusedByBoth("name", "é".repeat(257), 1);
    await refusedByBoth("payload", "job", "x".repeat(2 ** 20));
    await refusedByBoth("payload", "job", JSON.parse("[".repeat(501) + "]".repeat(501)));
    for (const options of [
      { key: "🦊".repeat(4097) },
      { path: "/a".repeat(257) },
      { composition: 2 ** 53 },
      { priority: Number.NaN },
      { delay: -1 },
      { delay: Infinity },
      { delay: 1, runAt: new Date() },
      { after: [999] },
      { after: [null] },
      { unique: "x".repeat(8193) },
      { coalesce: "c", key: "k" },
      { uses: { unset: "x" } },
      { uses: { tenant: 5 } },
      { uses: { tenant: { amount: 6 } } },
      { uses: { tenant: { amount: -1 } } },
      { uses: { tenant: { key: null } } },
      { uses: ["tenant"] },
      { lane: "gpu" },
      { engines: [] },
      { retry: {} },
      { retry: { attempts: 0 } },
      { retry: { attempts: 2, jitter: 2 } },
      { retry: { attempts: 2, delay: "5" } },
      { retry: { attempts: 2, backoff: 1 } },
      { timeout: -1 },
    ]) {
      await refusedByBoth(Object.keys(options)[0], "job", 1, options);
    }
    await refusedByBoth("max_crashes", "job", 1, { maxCrashes: 0 });
    expect(await sql("select from §.jobs")).toEqual([]);
  });

  test("add_job refuses what it cannot do as add does", async () => {
    const { sql } = await setUp(source);
    for (const [call, reason] of [
      ["path => '/É'", "in ASCII"],
      [`'{"id": 9007199254740993}'`, "would round"],
      ["'not JSON'", "invalid input syntax"],
      ["array[1]", "as text, json or jsonb"],
      ["run_at => 'infinity'", "run_at"],
    ]) {
      await expect(sql(`select §.add_job('job', ${call})`)).rejects.toThrow(reason);
    }
  });

  test("jobs from a trigger commit with its row, and order with those from JavaScript", async () => {
    const { queue, sql } = await setUp(source);
    await sql("create table §.pages (n integer)");
    await sql(`create function §.index_page() returns trigger language plpgsql as
      $$ begin perform §.add_job('job', to_jsonb(new), key => 7::text, priority => new.n); return null; end $$`);
    await sql("create trigger added after insert on §.pages for each row execute function §.index_page()");

    for (const n of [0, 3]) {
      await queue.add("job", { n }, { key: 7, priority: n });
      await sql("insert into §.pages values ($1), ($1 + 1)", [n + 1]);
      await expect(sql("insert into §.pages values (9) returning 1 / (n - 9)")).rejects.toThrow("zero");
    }
    expect(await runInOrder(queue, 6)).toEqual(range(6).map((n) => ({ n })));
    await counts(queue, { queued: 0, blocked: 0, succeeded: 6 });
  });

  test("a unique or coalesce value is the same from both", async () => {
    const { queue, sql } = await setUp(source);
    for (const options of [{ unique: AWKWARD }, { coalesce: AWKWARD }]) {
      expect(await addInSql(sql, "job", "later", options)).toBe(await queue.add("job", "latest", options));
    }
    expect(await runInOrder(queue, 2)).toEqual(["later", "latest"]);
  });
}
