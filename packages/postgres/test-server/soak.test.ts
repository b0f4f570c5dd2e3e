import { describe, expect, test } from "vitest";
import { counts, range, until } from "../test/suite/harness.js";
import { BROKEN_INVARIANTS, LEFT_OVER } from "../test/suite/invariants.js";
import { LEASE, publishAllTables, retire, wreakHavoc } from "./havoc.js";
import {
  checkCoalesced,
  checkConcurrency,
  checkDelays,
  checkDependants,
  checkKeys,
  checkOutcomes,
  checkRate,
  checkTicks,
  checkUnique,
  groupBy,
  readHistory,
  watchDatabase,
} from "./history.js";
import { ROUTES } from "./routes.js";
import { stage } from "./stage.js";

const WORKER = { work: { lease: LEASE, concurrency: 6 } };
const PRODUCER = { produce: { jobs: 20_000, keys: 30 } };
const IDLE = { queued: 0, blocked: 0, running: 0, delayed: 0 };
const DRAINED = { ...IDLE, failed: 0 };

describe.each(ROUTES)("soak %s", (_, url) => {
  test("no job is lost, no key runs out of order, no stale completion is accepted", async () => {
    const context = await stage(url);
    await publishAllTables();
    await wreakHavoc(context, [PRODUCER, PRODUCER, WORKER, WORKER, WORKER], 40);
    await counts(context.queue, DRAINED, 60_000);
    const history = await readHistory(context);

    // The faults did bite.
    expect(history.added.size).toBeGreaterThan(500);
    expect(history.runs.length).toBeGreaterThan(history.accepted.size);
    expect(history.all("lost").length).toBeGreaterThan(0);

    checkOutcomes(history);
    checkKeys(history);
    expect(await context.sql(LEFT_OVER)).toEqual([]);
  });

  test("limits, delays, ticks, unique values, dependencies and batches all hold", async () => {
    const context = await stage(url);
    const { queue, sql } = context;
    const rate = { limit: 20, interval: 1000 };
    await publishAllTables();
    await queue.setLimit("tenant", { concurrency: 2 });
    await queue.setLimit("quota", { rate });
    const readNotes = await watchDatabase(sql);

    const kinds = ["limited", "dependant", "unique", "batched", "delayed", "coalesced", "rated"];
    const producer = { produce: { jobs: 20_000, kinds } };
    const worker = { ...WORKER, schedule: { cron: "* * * * * *", name: "job", payload: { tick: true } } };
    const fair = { ...worker, work: { ...worker.work, order: "fair" } };
    await wreakHavoc(context, [producer, producer, worker, worker, fair], 30);
    await queue.unschedule("often");
    await counts(queue, DRAINED, 80_000);
    const history = await readHistory(context);
    const { claims, ticks } = await readNotes();

    expect(history.runs.length).toBeGreaterThan(history.accepted.size);
    checkOutcomes(history);
    checkKeys({ ...history, runs: history.counted.filter(({ name }) => name === "batched") });
    checkConcurrency(history, "tenant", 2);
    checkRate(history, claims, "quota", rate);
    checkDelays(history);
    checkUnique(history);
    checkCoalesced(history);
    checkDependants(history);
    checkTicks(history, ticks);
    expect(await sql(LEFT_OVER)).toEqual([]);
  });

  test("each failure gets one onFailure job, and a value has one job under racing reschedules and cancels", async () => {
    const context = await stage(url);
    const { queue, sql, events } = context;
    await queue.setLimit("tenant", { concurrency: 1 });
    const producer = { produce: { jobs: 20_000, kinds: ["moved", "doomed", "hurried"] } };
    const broken = [];
    // A look fails while the server is down.
    const watch = setInterval(
      () =>
        sql(BROKEN_INVARIANTS).then(
          (rows) => broken.push(...rows),
          () => {},
        ),
      250,
    );
    await wreakHavoc(context, [producer, producer, WORKER, WORKER], 24).finally(() => clearInterval(watch));
    await counts(queue, IDLE, 60_000);

    const failed = await queue.failed({ limit: Infinity });
    const undone = groupBy(events("undo"), ({ failed }) => failed);
    expect([...undone.keys()].sort()).toEqual(failed.map(({ id }) => id).sort());
    expect([...undone.values()].filter((runs) => runs.some(({ id }) => id !== runs[0].id))).toEqual([]);
    expect(new Set(failed.map(({ error }) => error.code))).toEqual(new Set([undefined, "ERR_TIMEOUT"]));
    for (const state of ["succeeded", "discarded"])
      expect(await queue.list({ state, coalesce: "booking-0" })).not.toEqual([]);
    expect(broken).toEqual([]);
  });

  test("every workflow ends, and no step runs once it is on record, commits twice or calls twice", async () => {
    const context = await stage(url);
    const { queue, sql, events } = context;
    await publishAllTables();
    await sql("create table §.writes (job float8, step text)");
    await queue.setLimit("tenant", { concurrency: 12 });
    const producer = { produce: { jobs: 20_000, kinds: ["workflow"], pause: 25 } };
    await wreakHavoc(context, [producer, WORKER, WORKER, WORKER], 30);
    await counts(queue, DRAINED, 80_000);
    const { succeeded } = await queue.stats({ name: "workflow" });
    const nameOf = ({ id, name }) => `${id} ${name}`;
    const [runs, recorded] = ["step", "recorded"].map((kind) => groupBy(events(kind), nameOf));

    // The faults did bite.
    expect(succeeded).toBeGreaterThan(100);
    expect(events("step").length).toBeGreaterThan(runs.size);

    // A run that was frozen may note a step late, but no run that was claimed after a step was recorded begins it.
    const isRepeated = ([step, [{ token, result }, ...again]]) =>
      runs.get(step).some((run) => run.token > Math.min(token, ...again.map((each) => each.token))) ||
      again.some((each) => each.result !== result);
    expect([recorded.size, [...recorded].filter(isRepeated)]).toEqual([4 * succeeded, []]);
    expect(
      await sql(
        "select count(*)::float8 as writes, count(distinct (job, step))::float8 as steps from §.writes",
      ),
    ).toEqual([{ writes: 2 * succeeded, steps: 2 * succeeded }]);
    const parts = new Set(events("part").map(({ id, call }) => `${id} ${call}`));
    expect([parts.size, (await queue.stats({ name: "part" })).succeeded]).toEqual([
      2 * succeeded,
      2 * succeeded,
    ]);
    expect(await sql(LEFT_OVER)).toEqual([]);
  });

  test("clean deploys and handlers that block cost no job a second run, an attempt or a crash", async () => {
    const context = await stage(url);
    const { queue, spawn, events } = context;
    await publishAllTables();
    // Together the blocking handlers outlast the lease, and the long job outlasts every process.
    const long = await queue.add("job", { untilSignalled: true }, { maxCrashes: 1 });
    const job = (n) => ({
      name: "job",
      payload: { block: n % 10 === 0 ? 100 : 0 },
      path: n % 2 ? "/d" : `/d/${n}`,
    });
    const blocking = Array(40).fill({ name: "job", payload: { block: 100 } });
    await queue.addMany([...blocking, ...range(400).map(job)]);

    for (const deploy of range(5)) {
      const actor = spawn({ work: { lease: 3000, concurrency: 48 } });
      await counts(queue, deploy === 4 ? { succeeded: 440 } : {}, 60_000);
      await until(() => expect(events("end").length).toBeGreaterThanOrEqual(80 * (deploy + 1)));
      await until(() =>
        expect(events("start")).toContainEqual(expect.objectContaining({ id: long, pid: actor.pid })),
      );
      await retire(actor);
      expect(await queue.get(long)).toMatchObject({ state: "queued", attempts: 0, crashes: 0 });
    }
    const others = events("start").filter(({ id }) => id !== long);
    expect([others.length, events("error")]).toEqual([440, []]);
  });
});
