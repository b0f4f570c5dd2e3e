import { describe, expect, test, vi } from "vitest";
import { Bucket } from "../src/gates/bucket.js";
import { type ChildOptions, Executor, type TaskContext, type TaskOptions } from "../src/index.js";
import { advance, finish, follow, logger, meter, outcomes, range, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

const using = (...names: string[]) => ({ uses: Object.fromEntries(names.map((name) => [name, {}])) });

test.each(["rate", "back-off"])(
  "parents that fill every slot, whose children wait for a %s, all finish",
  async (kind) => {
    const rate = kind === "rate" ? { limit: 2, interval: 100 } : null;
    const executor = new Executor({ concurrency: 5, limits: { api: { rate } } });
    if (rate === null)
      for (const at of [0, 140]) setTimeout(() => executor.backOff("api", undefined, 100), at);
    await advance(1);
    const call = (on: Pick<TaskContext, "run">) => on.run(() => sleep(1), using("api"));
    const all = [
      ...range(3).map(() => call(executor)),
      ...range(5).map(() =>
        executor.run((task) => sleep(150).then(() => Promise.all([call(task), call(task)]))),
      ),
    ].map(follow);
    await finish();
    expect(outcomes(all)).not.toContain("pending");
  },
);

test("a child that waits for its parent's slot does not keep a limit from other parents' children", async () => {
  const executor = new Executor({ concurrency: 4, limits: { db: { concurrency: 4 } } });
  const db = meter();
  executor.backOff("db", undefined, 10);
  for (const _ of range(4))
    executor.run(({ run }) => Promise.all(range(5).map(() => run(db.work(10), using("db")))));
  await advance(60);
  expect([db.most, executor.stats().io.completed]).toEqual([4, 24]);
});

test("the search for a deadlock does not visit every capped request at every step", async () => {
  const executor = new Executor({ concurrency: Infinity, limits: { db: { concurrency: 1 } } });
  const query = executor.wrap(() => sleep(1), using("db"));
  const visits = vi.spyOn(Bucket.prototype, "holdersAgainst");
  for (const _ of range(100))
    executor.compose(({ run }) => Promise.all([run(() => query()), run(() => query())]), { concurrency: 1 });
  await finish();
  expect(executor.stats().io.completed).toBe(400);
  expect(visits.mock.calls.length).toBeLessThan(400);
  visits.mockRestore();
});

describe("limits nest in the order of their declaration", () => {
  const limits = { tenant: { concurrency: 1 }, db: { concurrency: 1 }, disk: { concurrency: 1 } };
  const nested = (
    executor: Executor,
    [first, ...rest]: ChildOptions[],
    on: Pick<TaskContext, "run"> = executor,
  ): Promise<unknown> =>
    on.run((task) => sleep(1).then(() => (rest.length === 0 ? "ran" : nested(executor, rest, task))), first);

  test.each([
    [[using("tenant"), using("db")], "ran"],
    [[using("tenant"), {}, using("db"), using("disk")], "ran"],
    [[using("db"), using("tenant")], 'Declare "tenant" after "db"'],
    [[using("tenant", "disk"), {}, using("db")], 'Declare "db" after "disk"'],
    [[using("tenant"), using("db"), using("db")], 'may not use the limit "db": it runs under the limit "db"'],
  ])("%j", async (chain, expected) => {
    const executor = new Executor({ concurrency: 2, limits });
    const all = range(5).map(() => follow(nested(executor, chain)));
    await finish();
    for (const { outcome, error } of all) expect(error?.message ?? outcome).toContain(expected);
  });

  test("and a limit that its holder has given back is free for a child that comes later", async () => {
    const executor = new Executor({ limits });
    const late = await executor.run(
      ({ run }) => follow(run((child) => sleep(10).then(() => child.run(() => "ran", using("tenant"))))),
      using("db"),
    );
    await finish();
    expect(late.outcome).toBe("ran");
  });
});

describe("a task that needs several busy keys", () => {
  /** `db` and `api` each serve a long line, and are never free at the same moment. */
  function busy(count: number, order?: "fair") {
    const executor = new Executor({
      concurrency: 10,
      order,
      limits: { db: { concurrency: 1 }, api: { concurrency: 1 } },
    });
    const { log, task } = logger();
    const flood = (on: Pick<TaskContext, "run">, name: string) =>
      range(count).map(() => on.run(task(name), using(name)));
    const urgent = (on: Pick<TaskContext, "run"> = executor, options?: TaskOptions) =>
      on.run(task("urgent"), { ...using("db", "api"), priority: 100, ...options });
    const start = async (on: Pick<TaskContext, "run"> = executor) => {
      for (const name of ["db", "api"]) await sleep(5).then(() => flood(on, name));
    };
    return { executor, log, task, urgent, start };
  }

  test.each([undefined, "fair"] as const)("gets its turn after a few others; order %s", async (order) => {
    const { log, urgent, start } = busy(1000, order);
    start().then(() => urgent());
    await finish();
    expect(log.indexOf("urgent")).toBeLessThan(10);
    expect(log).toHaveLength(2001);
  });

  test("also among children", async () => {
    const { executor, log, urgent, start } = busy(100);
    executor.run((parent) => start(parent).then(() => urgent(parent)));
    await finish();
    expect(log.indexOf("urgent")).toBeLessThan(10);
  });

  /** Leaves `db` to a long task just as the urgent one's turn begins. */
  async function stalled() {
    const world = busy(300);
    const { executor, urgent, start } = world;
    start().then(() => follow(urgent()));
    await advance(32);
    executor.run(() => sleep(60_000), { ...using("db"), priority: 200 });
    await advance(100);
    const starts = () => world.log.filter((name) => name === "api").length;
    return { ...world, starts, before: starts() };
  }

  test("stalls the others for only a second if one of its keys stays full", async () => {
    const { starts, before } = await stalled();
    await advance(850);
    expect(starts()).toBe(before);
    await advance(1000);
    expect(starts()).toBeGreaterThan(before + 80);
    await finish();
  });

  test("keeps no room during a back-off", async () => {
    const { executor, starts, before } = await stalled();
    executor.backOff("db", undefined, 5000);
    await advance(100);
    expect(starts()).toBeGreaterThan(before + 8);
    await finish();
  });

  test("lets the children of running tasks pass", async () => {
    const { executor } = await stalled();
    const parent = follow(executor.run(({ run }) => run(() => "ran", using("api"))));
    await advance();
    expect(parent.outcome).toBe("ran");
    await finish();
  });

  test("keeps room for longer each time, so it outlasts tasks of ten seconds", async () => {
    const executor = new Executor({ limits: { db: { concurrency: 1 }, api: { concurrency: 1 } } });
    const { log, task } = logger();
    for (const name of ["db", "api"]) {
      for (const _ of range(50)) executor.run(task(name, 10_000), using(name));
      await advance(5000);
    }
    executor.run(task("urgent"), { ...using("db", "api"), priority: 1 });
    await finish();
    expect(log.indexOf("urgent")).toBeLessThan(15);
  });
});
