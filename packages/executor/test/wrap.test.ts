import { describe, expect, test } from "vitest";
import { Executor, type TaskContext } from "../src/index.js";
import { advance, finish, follow, logger, meter, outcomes, range, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

describe("a wrapped function", () => {
  test.each<[string, (executor: Executor, call: (n: number) => Promise<number>) => Promise<number[]>]>([
    ["with no compose", (executor, call) => executor.map(range(200), call).toArray()],
    [
      "each inside a compose of its own",
      (executor, call) => executor.map(range(200), (n) => executor.compose(() => call(n))).toArray(),
    ],
    [
      "and all under an outer one",
      (executor, call) =>
        executor.compose(() => executor.map(range(200), (n) => executor.compose(() => call(n))).toArray()),
    ],
  ])("can be called by 200 inputs of a map, %s, and keeps its limit busy", async (_, caller) => {
    const executor = new Executor({ concurrency: 8, limits: { db: { concurrency: 4 } } });
    const db = meter();
    const query = executor.wrap((n: number) => db.during(() => sleep(10).then(() => n)), {
      uses: { db: {} },
    });
    const all = follow(caller(executor, (n) => query(n)));
    await advance(500);
    expect([all.outcome, db.most]).toEqual([range(200), 4]);
  });

  test("gets its arguments and its this, and each call has options of its own", async () => {
    const executor = new Executor();
    const store = {
      prefix: "row",
      load: executor.wrap(
        function (this: { prefix: string }, table: string, id: number) {
          const { name, priority } = executor.current as TaskContext;
          return sleep(10).then(() => `${this.prefix} ${id} of ${table}, as ${name} at ${priority}`);
        },
        { name: (table) => `load ${table}`, priority: (_, id) => id, key: (table) => table },
      ),
    };
    const all = [store.load("a", 1), store.load("a", 2), store.load("b", 3)].map(follow);
    await advance(10);
    expect(outcomes(all)).toEqual(["row 1 of a, as load a at 1", "pending", "row 3 of b, as load b at 3"]);
    await finish();
  });

  test.each(["run", "compose"] as const)("is cancelled with the caller in %s", async (method) => {
    const executor = new Executor();
    const signals: AbortSignal[] = [];
    const slow = executor.wrap(() => signals.push((executor.current as TaskContext).signal) && sleep(100));
    follow(executor[method](() => slow(), { timeout: 10 }));
    await advance(10);
    expect(signals.map(({ reason }) => reason.code)).toEqual(["ERR_TIMEOUT"]);
    await finish();
  });

  test("runs on its own from a timer that a failed task left behind", async () => {
    const executor = new Executor();
    const call = executor.wrap(() => "ran");
    let late = { outcome: undefined as unknown };
    follow(executor.run(() => setTimeout(() => (late = follow(call())), 10) && Promise.reject("broken")));
    await finish();
    expect(late.outcome).toBe("ran");
  });

  test("may call itself to any depth, in one slot", async () => {
    const executor = new Executor({ concurrency: 1 });
    const depth = executor.wrap(
      async (n: number): Promise<number> => (n === 0 ? 0 : 1 + (await depth(n - 1))),
    );
    expect(await depth(2000)).toBe(2000);
  });

  test("refuses a bad option as it is made, or else at the call that gives one", () => {
    const executor = new Executor();
    expect(() => executor.wrap("query" as never)).toThrow("fn must be a function");
    expect(() => executor.wrap(() => {}, { uses: { db: {} } })).toThrow('no limit "db"');
    expect(() => executor.wrap(() => {}, { composition: 1 } as never)).toThrow('no option "composition"');
    expect(executor.wrap(() => {}, { priority: () => Number.NaN })).toThrow("priority");
    expect(executor.stats().io.submitted).toBe(0);
  });
});

test("a task is current once its own executor has been asked to wrap or compose", async () => {
  const [executor, other] = [new Executor(), new Executor()];
  const isCurrent = () => executor.run((task) => executor.current === task);
  other.wrap(() => {});
  expect(await isCurrent()).toBe(false);
  executor.wrap(() => {});
  expect(await isCurrent()).toBe(true);
});

describe("the tasks of a compose inside a task", () => {
  test("borrow its slot one at a time, also through a further compose or by joining", async () => {
    const executor = new Executor({ concurrency: 1 });
    const inner = meter();
    await executor.compose(() => {});
    const body = () => Promise.all(range(3).map(() => executor.run(inner.work(10))));
    const all = follow(
      executor.run(() =>
        executor.compose(({ run }) => Promise.all([run(inner.work(10)), executor.compose(body)])),
      ),
    );
    await finish();
    expect([all.outcome === "pending", inner.most]).toEqual([false, 1]);
  });

  test("are not under its keys, and survive its failure", async () => {
    const executor = new Executor({ concurrency: 1 });
    const { log, task } = logger();
    await executor.compose(() => {});
    const failing = () => {
      executor.compose(({ run }) => Promise.all([run(task("a"), { key: "other" }), run(task("b"))]));
      throw "broken";
    };
    follow(executor.run(failing, { key: "k" }));
    await finish();
    expect(log).toEqual(["a", "b"]);
  });
});
