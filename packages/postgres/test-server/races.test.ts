import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { counts, fail, gate, range, setUp, until } from "../test/suite/harness.js";
import { LEFT_OVER } from "../test/suite/invariants.js";
import { DATABASE_URL, ROUTES } from "./routes.js";

/** Runs `body` in a transaction that stays open. Resolves with its result, and with `end(commits)`. */
async function leftOpen(queue, body, isolation = "read committed") {
  const [begun, verdict] = [gate(), gate()];
  const ended = queue.transaction(async (client) => {
    await client.query(`set transaction isolation level ${isolation}`);
    begun.open({ result: await body(client), client });
    if (!(await verdict.opened)) fail();
  });
  const end = (commits) => Promise.allSettled([verdict.open(commits), ended]);
  return { ...(await Promise.race([begun.opened, ended])), end };
}

describe.each(ROUTES)("%s", (_, url) => {
  test.for([
    ["unique", true],
    ["unique", false],
    ["coalesce", true],
    ["coalesce", false],
  ])(
    "adds wait for the transaction that took their %s value, and delay no other (commit: %s)",
    async ([option, commits]) => {
      const { queue } = await setUp({ url });
      const jobs = range(30).map((n) => ({ name: "job", payload: "first", [option]: n }));
      const open = await leftOpen(queue, (client) => queue.addMany(jobs, { client }));
      let settled = 0;
      const waiting = ["second", "third"].flatMap((payload) =>
        range(30).map((n) => queue.add("job", payload, { [option]: n }).finally(() => settled++)),
      );
      const many = queue.addMany([{ name: "other" }, { name: "job", payload: "third", [option]: 0 }]);
      await Promise.all([queue.add("other"), queue.add("other", null, { [option]: 0 })]);
      expect(settled).toBe(0);

      await open.end(commits);
      const ids = await Promise.all(waiting);
      expect([ids.slice(30), (await many)[1]]).toEqual([ids.slice(0, 30), ids[0]]);
      expect(ids.filter((id) => open.result.includes(id))).toHaveLength(commits ? 60 : 0);
      const payload = option === "coalesce" ? "third" : commits ? "first" : "second";
      expect(await queue.get(ids[29])).toMatchObject({ payload });
      expect(await queue.list()).toHaveLength(33);
    },
  );

  test("a job whose payload a transaction is replacing waits for it, and holds up no other", async () => {
    const { queue } = await setUp({ url });
    const id = await queue.add("job", "old", { coalesce: "c" });
    const open = await leftOpen(queue, (client) => queue.add("job", "new", { coalesce: "c", client }));
    expect(open.result).toBe(id);
    const seen = [];
    queue.work({ job: (payload) => seen.push(payload) }, { concurrency: 1 });
    await queue.call("job", "other", { key: "k" });
    await open.end(true);
    await until(() => expect(seen).toEqual(["other", "new"]));
  });

  test("a coalescing job runs, though some transaction is always replacing its payload", async () => {
    const { queue } = await setUp({ url });
    const seen = [];
    let [adds, latest] = [0, 0];
    queue.work({ job: (payload) => seen.push(payload) });
    async function caller() {
      while (seen.length < 5) {
        await queue.transaction(async (client) => {
          const payload = Math.random();
          await queue.add("job", payload, { coalesce: "c", client });
          latest = payload;
          await sleep(20);
        });
        expect(++adds).toBeLessThan(150);
      }
    }
    await Promise.all(range(4).map(caller));
    await until(() => expect(seen.at(-1)).toBe(latest));
  });

  test("a cancel in an open transaction holds up no worker, and what was claimed ahead does not start after it", async () => {
    const { queue } = await setUp({ url, listenUrl: DATABASE_URL });
    const [seen, release] = [[], gate()];
    queue.work(
      { job: (payload) => seen.push(payload) && payload === "slow" && release.opened },
      { concurrency: 1 },
    );
    await queue.call("job", "quick");
    await queue.pause("job");
    await queue.addMany(
      ["first", "slow", "ahead", "spared"].map((payload) => ({ name: "job", payload, key: payload })),
    );
    const open = await leftOpen(queue, async (client) => [
      await queue.cancel({ key: "first" }, { client }),
      await queue.cancel({ key: "ahead" }, { client }),
    ]);
    await queue.resume("job");
    await until(() => expect(seen).toContain("slow"));
    await open.end(true);
    await counts(queue, { discarded: 1 });
    release.open();
    await counts(queue, { succeeded: 4 });
    expect([open.result, seen]).toEqual([
      [1, 1],
      ["quick", "first", "slow", "spared"],
    ]);
  });

  test.for([
    ["reschedule", [new Date("2100-01-02")]],
    ["cancel", []],
  ])(
    "a %s that had to wait for a transaction shows as soon as that has ended",
    async ([change, expected]) => {
      const { queue } = await setUp({ url });
      const move = (day) => queue.add("job", null, { coalesce: "c", reschedule: true, runAt: new Date(day) });
      const times = async () => (await queue.list({ coalesce: "c" })).map(({ runAt }) => runAt);
      await move("2100-01-01");
      if (change === "reschedule") await move("2100-01-02");
      const open = await leftOpen(queue, (client) => queue.add("job", null, { coalesce: "c", client }));
      if (change === "cancel")
        await queue.transaction((client) => queue.cancel({ coalesce: "c" }, { client }));
      expect(await times()).toHaveLength(1);
      await open.end(true);
      expect(await times()).toEqual(expected);
    },
  );

  test.for(["read committed", "repeatable read"])(
    "racing reschedules and cancels leave one job for a value, at the last time that was asked for (%s)",
    async (isolation) => {
      const { queue } = await setUp({ url });
      queue.work({ remind: fail });
      const move = (hours, client?) =>
        queue.add("remind", hours, {
          coalesce: "booking",
          reschedule: true,
          delay: hours * 3_600_000,
          client,
        });
      const inTransaction = (body) =>
        queue
          .transaction(async (client) => {
            await client.query(`set transaction isolation level ${isolation}`);
            await body(client);
          })
          // A caller tries a serialization failure again.
          .catch((error) => (error.code === "40001" ? inTransaction(body) : Promise.reject(error)));
      const replace = (hours) => async (client) => {
        await queue.cancel({ coalesce: "booking" }, { client });
        await move(hours, client);
      };
      for (const _ of range(25)) {
        await Promise.all([
          move(1),
          inTransaction((client) => move(2, client)),
          inTransaction(replace(3)),
          inTransaction(replace(4)),
        ]);
        const jobs = await queue.list({ coalesce: "booking" });
        expect(
          jobs.map(({ runAt, payload }) => Math.round((runAt - Date.now()) / 3_600_000) - payload),
        ).toEqual([0]);
      }
    },
  );

  test.for(["read committed", "serializable"])(
    "a step's open transaction holds up no worker, and commits beside the ends of its claim's other jobs (%s)",
    async (isolation) => {
      const { queue } = await setUp({ url });
      const [begun, release] = [gate(), gate()];
      const slow = (_, job) =>
        job.transaction("slow", async (client) => {
          await client.query(`set transaction isolation level ${isolation}; select from pg_class`);
          begun.open();
          await release.opened;
        });
      await queue.addMany([{ name: "slow", key: "a" }, ...range(5).map((key) => ({ name: "quick", key }))]);
      queue.work({ slow, quick: (_, job) => job.step("quick", () => begun.opened) }, { lease: 600 });
      await counts(queue, { succeeded: 5, running: 1 });
      await sleep(700);
      release.open();
      await counts(queue, { succeeded: 6 });
    },
  );

  test("a job that is tried again goes before an earlier add on its key that has only now committed", async () => {
    const { queue } = await setUp({ url });
    const open = await leftOpen(queue, (client) => queue.add("job", "late", { key: "k", client }));
    const id = await queue.add("job", "first", { key: "k", retry: { attempts: 2, delay: 0 } });
    const seen = [];
    async function job(payload) {
      if (seen.push(payload) > 1) return;
      await open.end(true);
      seen.push(await queue.why(open.result));
      fail();
    }
    queue.work({ job });
    await counts(queue, { succeeded: 2 });
    expect(seen).toEqual(["first", { reason: "key", key: "k", waitsFor: [id] }, "first", "late"]);
  });

  test("a batch takes no job past an add that committed before that job's began", async () => {
    const { queue } = await setUp({ url });
    await queue.setLimit("api", {});
    await queue.backOff("api", "", 60_000);
    const add = (payload, client) => queue.add("job", payload, { key: "k", uses: { api: {} }, client });
    const open = await leftOpen(queue, (client) => add("late", client));
    await add("holder");
    const seen = [];
    queue.work({ job: { batch: 5, handle: (payloads) => void seen.push(...payloads) }, probe() {} });
    await queue.call("probe");
    await open.end(true);
    await add("last");
    await queue.setLimit("api", null);
    await until(() => expect(seen).toEqual(["holder", "late", "last"]));
  });

  test("the end of a job that used none of a limit starts nothing over it, while another claim has the first job", async () => {
    const { queue, schema } = await setUp({ url });
    await queue.setLimit("memory", { concurrency: 1 });
    const release = gate();
    await queue.add("empty", null, { uses: { memory: { amount: 0 } } });
    queue.work({ empty: () => release.opened, job: () => gate().opened }, { concurrency: 1 });
    await counts(queue, { running: 1 });
    await queue.addMany(Array(5).fill({ name: "job", uses: { memory: {} } }));
    const open = await leftOpen(queue, (client) =>
      client.query(`select from ${schema}.lines where line = 0 for update`),
    );
    release.open();
    await counts(queue, { succeeded: 1, running: 1 });
    await open.end(true);
  });

  test("a transaction that repeats a unique add holds up neither that job nor its cancelling", async () => {
    const { queue } = await setUp({ url });
    const jobs = ["job", "other"].map((name) => ({ name, unique: "u" }));
    const ids = await queue.addMany(jobs);
    const open = await leftOpen(queue, (client) => queue.addMany(jobs, { client }), "repeatable read");
    queue.work({ job() {} });
    await queue.cancel({ name: "other" });
    await counts(queue, { succeeded: 1, discarded: 1 });
    expect(open.result).toEqual(ids);
    expect(await queue.add("other", null, { unique: "u", client: open.client })).toBeGreaterThan(ids[1]);
    await open.end(true);
  });

  test.for(["succeeds", "is cancelled"])(
    "a dependant is not stranded if its dependency %s, and expires, before it commits",
    async (fate) => {
      const { queue, sql } = await setUp({ url }, { retention: 0 });
      const needed = await queue.add("first");
      const open = await leftOpen(queue, (client) => queue.add("job", null, { after: [needed], client }));
      let runs = 0;
      if (fate === "is cancelled") await queue.cancel({ id: needed });
      queue.work({ first() {}, job: () => runs++, probe() {} });
      await until(async () => expect(await sql("select from §.jobs")).toEqual([]));
      await queue.add("probe");
      await until(async () =>
        expect(await sql("select from §.jobs union all select from §.finished where not discarded")).toEqual(
          [],
        ),
      );
      await open.end(true);
      await until(async () => expect(await queue.get(open.result)).toBeUndefined());
      expect(runs).toBe(fate === "succeeds" ? 1 : 0);
    },
  );

  test("with every feature at once on four workers, no promise is broken, and nothing deadlocks or is left over", async () => {
    const { queue, open, sql } = await setUp({ url });
    const queues = [queue, await open(), await open(), await open()];
    let seed = Number(process.env.SEED ?? 1);
    const below = (n) => {
      seed = (seed * 48271) % 2147483647;
      return seed % n;
    };
    const most = { tenant: 3, all: 9 };
    for (const [name, concurrency] of Object.entries(most)) await queue.setLimit(name, { concurrency });
    await queue.setLimit("rate", { rate: { limit: 20, interval: 20 } });

    const [broken, done, used, busyKeys, latest] = [[], new Set(), {}, new Set(), {}];
    function count(payloads, sign) {
      for (const [limit, { key = "", amount = 1 }] of payloads.flatMap(({ uses }) =>
        Object.entries(uses ?? {}),
      )) {
        used[limit + key] = (used[limit + key] ?? 0) + sign * amount;
        if (used[limit + key] > most[limit]) broken.push(`${limit} ${key} was exceeded`);
      }
    }
    async function handle(payloads, jobs) {
      const keys = new Set(jobs.map(({ key }) => key).filter(Boolean));
      for (const key of keys)
        if (busyKeys.size === busyKeys.add(key).size) broken.push(`${key} ran twice at once`);
      for (const id of payloads.flatMap(({ after }) => after ?? []))
        if (!done.has(id)) broken.push(`${id} was not awaited`);
      count(payloads, 1);
      jobs[0].progress(1);
      await (below(4) ? undefined : sleep(below(4)));
      count(payloads, -1);
      for (const key of keys) busyKeys.delete(key);
      const stopped = new Set();
      return jobs.map(({ id, key, attempt }, at) => {
        if (key && stopped.has(key)) return null;
        if (attempt === 1 && below(10) === 0) return stopped.add(key) && new Error("no");
        if (payloads[at].inOrder) {
          if (id < latest[key]) broken.push(`${id} ran after ${latest[key]}`);
          latest[key] = id;
        }
        return done.add(id) && null;
      });
    }
    const single = async (payload, job) => (await handle([payload], [job]))[0] && fail();
    const start = (n) =>
      queues[n].work(
        { a: single, b: n % 2 ? single : { batch: 7, handle } },
        { concurrency: 6, order: n === 3 ? "fair" : undefined, retry: { attempts: 2, delay: 1 } },
      );
    const workers = range(4).map(start);

    const ids = [await queue.add("a", {})];
    async function act(producer) {
      const recent = () => ids.at(-1 - below(Math.min(ids.length, 40)));
      const uses = below(2)
        ? { tenant: { key: `${below(4)}`, amount: 1 + below(2) }, all: below(2) ? {} : undefined }
        : { rate: {} };
      const options = {
        uses: below(3) ? JSON.parse(JSON.stringify(uses)) : undefined,
        priority: below(5) ? 0 : 1,
        composition: below(2) ? below(5) : undefined,
      };
      const extras = [
        {},
        { delay: below(20) },
        { unique: below(200) },
        { coalesce: `c${below(3)}`, reschedule: below(2) > 0, delay: below(10), keep: 60_000 },
        { after: [recent(), recent()], key: `x${below(3)}` },
      ];
      const inOrder = below(3) === 0;
      Object.assign(options, inOrder ? { key: `${producer} ${below(2)}` } : extras[below(5)]);
      const payload = { inOrder, after: options.after, uses: options.coalesce ? undefined : options.uses };
      const [name, own] = [below(2) ? "a" : "b", queues[producer % 4]];
      const add = (client) => own.add(name, payload, { ...options, client });
      ids.push(
        await (below(8)
          ? add()
          : own.transaction(async (client) => (await Promise.all([add(client), sleep(3)]))[0])),
      );

      const n = producer % 4;
      const upsets = [
        () => own.cancel({ id: recent() }),
        () => own.transaction((client) => own.cancel({ id: recent() }, { client })),
        () => own.update({ id: recent() }, { priority: below(3), delay: 0 }),
        () => own.backOff("tenant", below(4), 10),
        () => own.pause(name).then(() => own.resume(name)),
        () => workers.splice(n, 1, start(n))[0].stop(),
      ];
      await upsets[below(80)]?.();
    }
    await Promise.all(
      range(8).map(async (producer) => {
        for (const _ of range(Number(process.env.ROUNDS ?? 150))) await act(producer);
      }),
    );

    await until(async () => expect(await sql(LEFT_OVER)).toEqual([]), 60_000);
    expect(broken).toEqual([]);
    const { succeeded, discarded } = await queue.stats();
    expect(succeeded + discarded).toBe(new Set(ids).size);
  });
});
