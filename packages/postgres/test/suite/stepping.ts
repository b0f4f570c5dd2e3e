import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { DispatchError, PermanentError, RetryAfterError } from "../../src/index.js";
import { aborted, advance, counts, EXPIRE, fail, gate, next, range, setUp } from "./harness.js";

const AGAIN = { retry: { attempts: 2, delay: 0 } };
const caught = (promise) => promise.catch((error) => error);

/** Runs one job to its end, and returns its result. */
async function resultOf(queue, handler, options = {}) {
  const worker = queue.work({ job: handler });
  return queue.call("job", null, options).finally(() => worker.stop());
}

export function stepping(source) {
  test("a step runs once, is on record before it returns, and gives the same JSON on every run", async () => {
    const { queue } = await setUp(source);
    const [seen, name] = [[], 'odd \0 "name"'];
    let runs = 0;
    const values = [{ at: new Date(0), text: "\0\ud800" }, undefined, null];
    const job = async (_, { id, attempt, step }) => {
      for (const [index, value] of values.entries())
        seen.push(await step(name + index, () => ++runs && value));
      expect((await queue.get(id)).steps).toHaveLength(3);
      return attempt > 1 ? id : fail();
    };
    const id = await resultOf(queue, job, AGAIN);
    const stored = [{ at: "1970-01-01T00:00:00.000Z", text: "\0\ud800" }, undefined, null];
    expect([runs, seen]).toEqual([3, [...stored, ...stored]]);
    const times = { startedAt: expect.any(Date), endedAt: expect.any(Date) };
    expect((await queue.get(id)).steps).toEqual(
      stored.map((result, index) => ({
        name: name + index,
        kind: "step",
        state: "succeeded",
        ...times,
        result,
      })),
    );
  });

  test("a rejection that was caught is remembered, and looks the same the first time", async () => {
    const { queue } = await setUp(source);
    class Declined extends Error {
      name = "Declined";
      status = 402;
    }
    const seen = [];
    let runs = 0;
    async function job(_, { attempt, step }) {
      const error = await caught(step("charge", () => Promise.reject(++runs && new Declined("no funds"))));
      const own = await caught(step("own", () => Promise.reject(new DispatchError("ERR_SHED", "busy"))));
      seen.push([
        error.name,
        error.message,
        error.status,
        error instanceof Declined,
        own instanceof DispatchError,
      ]);
      return attempt > 1 || fail();
    }
    await resultOf(queue, job, AGAIN);
    expect([runs, seen]).toEqual([1, Array(2).fill(["Declined", "no funds", 402, false, true])]);
  });

  test.for([
    ["as it is", (error) => error],
    ["as a cause", (cause) => new Error("wrapped", { cause: new AggregateError([cause]) })],
    ["as another error", () => new RetryAfterError(0)],
  ])(
    "the rejection that ends an attempt %s is tried again, and each step has its own attempts",
    async ([, wrap]) => {
      const { queue } = await setUp(source);
      const tries = [0, 0, 0];
      async function job(_, { step }) {
        for (const n of range(3))
          await step(`${n}`, () => ++tries[n] > 1 || fail()).catch((error) => Promise.reject(wrap(error)));
      }
      await resultOf(queue, job, AGAIN);
      expect(tries).toEqual([2, 2, 2]);
    },
  );

  test("a rejection that a step has followed is remembered, though a later run throws between the two", async () => {
    const { queue } = await setUp(source);
    let [runs, charges] = [0, 0];
    async function job(_, { step }) {
      await caught(step("charge", () => ++charges && fail()));
      if (++runs === 2) fail();
      await step("apologise", () => {});
      return runs === 3 ? charges : fail();
    }
    expect(await resultOf(queue, job, { retry: { attempts: 3, delay: 0 } })).toBe(1);
  });

  test("the rejections that allSettled gave are tried again if the handler then throws", async () => {
    const { queue } = await setUp(source);
    const tries = [1, 0, 0];
    async function job(_, { step }) {
      const all = await Promise.allSettled(range(3).map((n) => step(`${n}`, () => ++tries[n] > 1 || fail())));
      return all.every(({ status }) => status === "fulfilled") ? tries : fail();
    }
    expect(await resultOf(queue, job, AGAIN)).toEqual([2, 2, 2]);
  });

  test("a step that always fails uses up the attempts, and a retry of the job goes on from it", async () => {
    const { queue } = await setUp(source);
    const [log, failed] = [[], next(queue, "failed")];
    let isBroken = true;
    const job = async (_, { step }) => {
      await step("first", () => log.push("first"));
      await step("second", () => log.push("second") && isBroken && fail());
    };
    queue.work({
      job,
      undo: async ({ id }) => log.push((await queue.get(id)).steps.map(({ name }) => name)),
    });
    const id = await queue.add("job", null, { ...AGAIN, onFailure: "undo" });
    expect(await failed).toMatchObject({ attempts: 2, error: { message: "no" } });
    await counts(queue, { succeeded: 1 });
    isBroken = false;
    await queue.retry(id, { force: true });
    await counts(queue, { succeeded: 2 });
    expect(log).toEqual(["first", "second", "second", ["first"], "second"]);
  });

  test("the retry policy sees what the step threw", async () => {
    const { queue } = await setUp(source);
    class Own extends Error {}
    const errors = { own: new Own(), permanent: new PermanentError(), later: new RetryAfterError(600_000) };
    const job = (kind, { step }) => step("only", () => Promise.reject(errors[kind]));
    queue.work({ job }, { retry: { attempts: 5, when: (error) => !(error instanceof Own) } });
    await queue.addMany(Object.keys(errors).map((payload) => ({ name: "job", payload })));
    await counts(queue, { failed: 2, delayed: 1 });
    expect((await queue.list()).map(({ attempts }) => attempts)).toEqual([1, 1, 1]);
  });

  test("steps beside one that fails run to their ends, and all that failed are tried again together", async () => {
    const { queue } = await setUp(source);
    const tries = { slow: 0, a: 0, b: 0, c: 0 };
    const attempts = [];
    function job(_, { attempt, step }) {
      attempts.push(attempt);
      const flaky = (name) => step(name, () => ++tries[name] > 1 || fail());
      return Promise.all([step("slow", () => sleep(100, ++tries.slow)), ...["a", "b", "c"].map(flaky)]);
    }
    await resultOf(queue, job, AGAIN);
    expect([tries, attempts]).toEqual([{ slow: 1, a: 2, b: 2, c: 2 }, [1, 2]]);
  });

  test("remembered steps settle in the order in which they first did, even behind work outside any step", async () => {
    const { queue } = await setUp(source);
    const orders = [];
    async function job(_, { attempt, step, transaction }) {
      const [order, gates] = [[], range(4).map(gate)];
      const turn = (n, run) =>
        run(`${n}`, () => gates[n].opened).then(() => order.push(n) && gates[n + 1]?.open());
      const all = [turn(3, step), turn(2, step), sleep(30).then(() => turn(0, step))];
      all.push(gates[1].opened.then(() => turn(1, transaction)));
      gates[0].open();
      await Promise.all(all);
      orders.push(order);
      return attempt > 1 || fail();
    }
    await resultOf(queue, job, AGAIN);
    expect(orders).toEqual([range(4), range(4)]);
  });

  test("a later run may leave steps out, add some and reorder them, but not change a step's kind", async () => {
    const { queue } = await setUp(source);
    async function job(_, job) {
      const names = job.attempt === 1 ? ["a", "b", "c", "d"] : ["c", "a", "new"];
      const results = [];
      for (const name of names) results.push(await job.step(name, () => `${name} ${job.attempt}`));
      return job.attempt > 1 ? [...results, (await caught(job.sleep("b", 1))).message] : fail();
    }
    const refusal = 'step "b" is on record as a step, and not a sleep; give it a new name';
    expect(await resultOf(queue, job, AGAIN)).toEqual(["c 1", "a 1", "new 2", refusal]);
  });

  test("a transaction commits its writes and its jobs with its record, or none of them", async () => {
    const { queue, sql, schema } = await setUp(source);
    await sql("create table §.shipments (n integer unique deferrable initially deferred)");
    const insert = (client, n) => client.query(`insert into ${schema}.shipments values ($1)`, [n]);
    async function job(_, { attempt, transaction }) {
      const results = [
        await transaction("good '\\", (client) =>
          insert(client, 1).then(() => queue.add("next", null, { client })),
        ),
        await caught(transaction("throws", (client) => insert(client, 2).then(fail))),
        await caught(transaction("refused at the commit", (client) => insert(client, 1).then(() => {}))),
        await caught(transaction("no JSON", (client) => insert(client, 3).then(() => 1n))),
        await caught(transaction("swallows", (client) => caught(insert(client, "x")).then(() => {}))),
      ];
      return attempt > 1 ? results.map((result) => result.code ?? result.message ?? result) : fail();
    }
    const noJson = 'step "no JSON": result must be JSON; result is 1n';
    expect(await resultOf(queue, job, AGAIN)).toEqual([2, "no", "23505", noJson, "25P02"]);
    expect([await sql("table §.shipments"), (await queue.list()).length]).toEqual([[{ n: 1 }], 1]);
  });

  test("a transaction may return what its queries do", async () => {
    const { queue, sql, schema } = await setUp(source);
    await sql("create table §.shipments (n integer)");
    const texts = [`insert into ${schema}.shipments values (1)`, `table ${schema}.shipments`];
    const job = (_, { transaction }) =>
      transaction("ship", async (client) => [await client.query(texts[0]), await client.query(texts[1])]);
    expect(await resultOf(queue, job)).toMatchObject([{ rowCount: 1, rows: [] }, { rows: [{ n: 1 }] }]);
  });

  test("a transaction that cancels its own job commits", async () => {
    const { queue } = await setUp(source);
    async function job(_, { composition, transaction, waitFor }) {
      await transaction("stop", (client) => queue.cancel({ composition }, { client }));
      await waitFor("nothing");
    }
    const composition = await queue.newComposition();
    const [id] = await queue.addMany(["job", "other"].map((name) => ({ name, composition })));
    queue.work({ job });
    await counts(queue, { discarded: 2 });
    expect((await queue.get(id)).steps[0]).toMatchObject({ name: "stop", result: 2 });
  });

  test("transactions that wait for a connection do not begin once their run is over", async () => {
    const { queue } = await setUp(source);
    const started = gate();
    let late = 0;
    function job(_, job) {
      const ended = aborted(job);
      const hold = () => started.open() ?? (job.signal.aborted ? late++ : ended);
      return Promise.all(range(12).map((n) => job.transaction(`${n}`, hold)));
    }
    await queue.add("job");
    const worker = queue.work({ job });
    await started.opened;
    await worker.stop({ timeout: 0 });
    expect(late).toBe(0);
  });

  test.for(["step", "transaction"])("a run that has lost its lease can record no %s", async (kind) => {
    const { queue, open, sql, schema } = await setUp(source);
    await sql("create table §.shipments (run text)");
    const [started, release, stale] = [gate(), gate(), gate()];
    const ship = (run, job) =>
      job[kind](
        "ship",
        (client) =>
          client?.query(`insert into ${schema}.shipments values ($1)`, [run]).then(() => run) ?? run,
      );
    const first = async (_, job) => {
      started.open();
      await release.opened;
      stale.open(await caught(ship("first", job)));
    };
    const worker = queue.work({ job: first }, { concurrency: 1 });
    const id = await queue.add("job");
    await started.opened;
    await sql(EXPIRE);
    const second = async (_, job) => {
      void worker.stop();
      release.open();
      await stale.opened;
      await ship("second", job);
    };
    (await open()).work({ job: second });
    expect(await stale.opened).toMatchObject({ code: "ERR_LEASE_LOST" });
    await counts(queue, { succeeded: 1 });
    expect((await queue.get(id)).steps).toMatchObject([{ result: "second" }]);
    expect(await sql("table §.shipments")).toEqual(kind === "step" ? [] : [{ run: "second" }]);
  });

  test("a timeout, a cancel and a deploy cut a step short, and no step follows", async () => {
    const { queue } = await setUp(source);
    const [log, started] = [[], range(3).map(gate)];
    async function job(n, job) {
      await job.step("first", () => log.push(`first ${n}`));
      const cut = await caught(job.step("hangs", () => started[n].open() ?? aborted(job)));
      log.push([n, cut.code, (await caught(job.step("after", () => log.push("after")))).code]);
    }
    const worker = queue.work({ job });
    const ids = await queue.addMany(
      range(3).map((payload) => ({ name: "job", payload, timeout: payload ? undefined : 500 })),
    );
    await Promise.all(started.map(({ opened }) => opened));
    await queue.cancel({ id: ids[1] });
    await counts(queue, { failed: 1, running: 1 });
    await worker.stop({ timeout: 0 });
    const codes = ["ERR_TIMEOUT", "ERR_CLEARED", "ERR_CLOSED"].map((code, n) => [n, code, code]);
    expect(log.splice(0).slice(3).sort()).toEqual(codes);

    await queue.retry(ids[0]);
    const goesOn = async (_, { step }) =>
      log.push([await step("first", fail), await step("hangs", () => "again")]);
    await queue.work({ job: goesOn }).drain();
    expect(log).toEqual(Array(2).fill([expect.any(Number), "again"]));
  });

  test("misuse is refused with an error that names the step", async () => {
    const { queue } = await setUp(source);
    async function job(_, job) {
      await job.step("twice", () => {});
      const tries = [
        () => job.step("twice", fail),
        () => job.step(7, fail),
        () => job.step("bare"),
        () => job.step("outer", () => job.step("inner", fail)),
        () => job.transaction("outer 2", () => job.sleep("nap", 1)),
        () => queue.transaction(() => job.step("held", fail)),
        () => job.sleep("back", -1),
        () => job.sleep("ever", Infinity),
        () => job.waitFor("go", { timeout: "1s" }),
        () => job.waitFor("go", { timeOut: 1 }),
        () => job.call("job", null, { step: "child", signal: job.signal }),
        () => job.call("job", null, { step: "limited", uses: { none: {} } }),
      ];
      const messages = [];
      for (const each of tries) messages.push(`${await caught(each())}`);
      return messages;
    }
    expect(await resultOf(queue, job)).toEqual(
      [
        'TypeError: step "twice" is used twice',
        "TypeError: a step's name must be a string",
        'TypeError: the function of step "bare" must be',
        'TypeError: step "inner" is inside another step',
        'TypeError: step "nap" is inside another step',
        'TypeError: step "held" is inside queue.transaction',
        'RangeError: the time of step "back" must be',
        'RangeError: the time of step "ever" must be',
        'TypeError: the timeout of step "go" must be',
        'TypeError: the options of step "go" has no option "timeOut"',
        'TypeError: step "child" cannot take a signal',
        'RangeError: there is no limit "none"',
      ].map((start) => expect.stringContaining(start)),
    );
    queue.work({ many: { batch: 2, handle: async (_, [job]) => [await job.step("a", fail)] } });
    await expect(queue.call("many")).rejects.toThrow('a batch handler cannot have steps, and "many" is one');
  });

  test("a job has at most 10,000 steps and 16 MiB of results, and a result that cannot be stored is not made again", async () => {
    const { queue } = await setUp(source);
    const many = (_, { step }) => Promise.all(range(10_001).map((n) => step(`${n}`, () => n)));
    await expect(resultOf(queue, many)).rejects.toThrow('step "10000" is one too many');
    let runs = 0;
    async function large(_, { step }) {
      for (const n of range(17)) await step(`${n}`, () => ++runs && "x".repeat(1_000_000));
    }
    await expect(resultOf(queue, large, AGAIN)).rejects.toThrow(/step "16": .* at most 16777216 bytes/);
    expect(runs).toBe(17);
  });

  test("steps and events go when their job's record does", async () => {
    const { queue, sql } = await setUp(source, { retention: 3_600_000 });
    const ids = await queue.addMany([
      { name: "job" },
      { name: "job", keep: 86_400_000 },
      { name: "job", payload: true },
    ]);
    await queue.send({ name: "job" }, "unheard");
    await queue
      .work({ job: (waits, job) => job.step("a", () => 1).then(() => waits && job.waitFor("never")) })
      .drain();
    await queue.cancel({ id: ids[2] });
    const left = async (ms) => {
      await advance(queue, ms);
      return sql("select job::integer from §.steps union all select job::integer from §.events");
    };
    expect(await left(0)).toHaveLength(7);
    expect(await left(7_200_000)).toEqual(Array(2).fill({ job: ids[1] }));
    expect(await left(86_400_000)).toEqual([]);
  });
}
