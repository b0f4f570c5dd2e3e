import { describe, expect, test } from "vitest";
import { type ChildOptions, Executor, type TaskContext } from "../src/index.js";
import {
  advance,
  finish,
  follow,
  logger,
  meter,
  never,
  outcomes,
  range,
  sleep,
  useFakeTimers,
  watched,
} from "./support.js";

useFakeTimers();

describe("a parent keeps its slot", () => {
  test.each(["io", "compute"] as const)(
    "so its own work beside a %s child stays under the limit",
    async (lane) => {
      const executor = new Executor({ concurrency: 2 });
      const [queries, children] = [meter(), meter()];
      for (const _ of range(40))
        executor.run(({ run }) => Promise.all([run(children.work(5), { lane }), queries.work(10)()]));
      await finish();
      expect([queries.most, children.most, executor.stats().io.queued]).toEqual([2, 2, 0]);
    },
  );

  test.each<ChildOptions>([{ lane: "compute" }, { retry: { attempts: 2 } }])(
    "so a pool with a connection for each slot is enough: %j",
    async (options) => {
      const executor = new Executor({ concurrency: 5 });
      const pool = meter();
      const child = ({ attempt }: TaskContext) =>
        options.retry && attempt === 1 ? Promise.reject() : sleep(10);
      const all = range(10).map(() =>
        follow(executor.run(({ run }) => pool.during(() => run(child, options)))),
      );
      await finish();
      expect([pool.most, ...outcomes(all)]).toEqual([5, ...Array(10).fill(undefined)]);
    },
  );

  test("so other tasks may await its child's promise", async () => {
    const executor = new Executor({ concurrency: 2 });
    let cached: Promise<string> | undefined;
    const all = range(20).map(() =>
      follow(executor.run(({ run }) => (cached ??= run(() => sleep(10).then(() => "token"))))),
    );
    await finish();
    expect(outcomes(all)).toEqual(Array(20).fill("token"));
  });

  test("and hears at once of a child that times out and runs on", async () => {
    const executor = new Executor({ concurrency: 1 });
    const parent = follow(
      executor.run(({ run }) => run(never, { timeout: 50 }).catch((error) => error.code)),
    );
    await advance(50);
    expect([parent.outcome, executor.stats().io.running]).toEqual(["ERR_TIMEOUT", 1]);
  });
});

describe("a parent lends its slot", () => {
  test("to one child at a time, while the others use free slots", async () => {
    const executor = new Executor({ concurrency: 3 });
    const children = meter();
    executor.run(() => sleep(100));
    executor.run(({ run }) => Promise.all(range(9).map(() => run(children.work(10)))));
    await finish();
    expect(children.most).toBe(2);
  });

  test("to its own children only", async () => {
    const executor = new Executor({ concurrency: 2 });
    const children = meter();
    executor.run(({ run }) => run(() => sleep(100), { lane: "compute" }));
    executor.run(({ run }) => Promise.all(range(3).map(() => run(children.work(10)))));
    await finish();
    expect(children.most).toBe(1);
  });

  test.each([
    [{ concurrency: 1 }, {}],
    [{}, { concurrency: 1 }],
  ])(
    "and its place under a cap, which the borrower keeps if the parent ends first: %j, %j",
    async (settings, cap) => {
      const executor = new Executor(settings);
      const { log, task } = logger();
      executor.compose(
        ({ run }) => [run((parent) => void parent.run(task("child", 100))), run(task("next"))],
        cap,
      );
      await advance(99);
      expect(log).toEqual(["child"]);
      await finish();
      expect(log).toEqual(["child", "next"]);
    },
  );
});

describe("where a child could otherwise never run", () => {
  test("the slot goes to a child from the other lane", async () => {
    const executor = new Executor({ concurrency: 2 });
    const parents = { io: meter(), compute: meter() };
    const all = range(12).map((n) => {
      const [lane, other] = n % 2 ? (["io", "compute"] as const) : (["compute", "io"] as const);
      const family = ({ run }: TaskContext) =>
        Promise.all(range(3).map(() => run(() => sleep(10), { lane: other })));
      return follow(
        executor.run((task) => parents[lane].during(() => sleep(1).then(() => family(task))), { lane }),
      );
    });
    await finish();
    expect(outcomes(all)).not.toContain("pending");
    expect([parents.io.most, parents.compute.most]).toEqual([2, 2]);
  });

  test.each<ChildOptions>([{ key: "k" }, { path: "/a" }])(
    "or to the task that it waits behind: %j",
    async (held) => {
      const executor = new Executor({ concurrency: 2 });
      const { log, task } = logger();
      for (const n of range(2)) executor.run(({ run }) => sleep(1).then(() => run(task(`child ${n}`), held)));
      executor.run(task("unrelated"));
      executor.run(task("ahead"), held.key ? held : { path: "/a/x" });
      await finish();
      expect(log.slice(0, 2)).toEqual(["ahead", "child 0"]);
      expect(log).toHaveLength(4);
    },
  );

  test("even while the other lane is busy for ever", async () => {
    const executor = new Executor({ concurrency: 1 });
    executor.run(never, { lane: "compute" });
    const parent = follow(executor.run(({ run }) => sleep(1).then(() => run(() => "ran", { key: "k" }))));
    executor.run(() => {}, { key: "k" });
    await finish();
    expect(parent.outcome).toBe("ran");
  });

  test("a place under a cap goes the same way, across requests", async () => {
    const executor = new Executor({ concurrency: 10 });
    const all = ["ab", "ba"].map(([own, other]) =>
      follow(
        executor.compose(
          ({ run }) =>
            Promise.all([
              run((task) => sleep(1).then(() => task.run(() => 1, { key: other }))),
              run(() => 2, { key: own }),
            ]),
          { concurrency: 1 },
        ),
      ),
    );
    await finish();
    expect(outcomes(all)).toEqual(Array(2).fill([1, 2]));
  });

  test.each([
    ["a task that is running", () => sleep(100)],
    [
      "a parent whose compute child is running",
      ({ run }: TaskContext) => run(() => sleep(100), { lane: "compute" }),
    ],
  ])("but not while a slot will come free from %s", async (_, other) => {
    const executor = new Executor({ concurrency: 2 });
    const { log, task } = logger();
    executor.run(other);
    executor.run(({ run }) => sleep(1).then(() => run(task("child"), { key: "k" })));
    executor.run(task("ahead"), { key: "k" });
    await advance(99);
    expect(log).toEqual([]);
    await finish();
    expect(log).toEqual(["ahead", "child"]);
  });
});

test("a parent's timeout goes on for a child that it returned before", async () => {
  const executor = new Executor();
  const child = watched(() => sleep(100));
  const parent = follow(executor.run(({ run }) => void run(child.fn), { timeout: 50 }));
  await advance(49);
  expect([parent.outcome, child.context.signal.aborted]).toEqual([undefined, false]);
  await advance(1);
  expect(child.context.signal.reason.code).toBe("ERR_TIMEOUT");
  await finish();
});

test("an abort reaches a grandchild whose parent has returned", async () => {
  const executor = new Executor();
  const grandchild = watched(() => sleep(100));
  follow(
    executor.run(({ run }) =>
      run((child) => void child.run(grandchild.fn))
        .then(() => sleep(10))
        .then(() => Promise.reject("broken")),
    ),
  );
  await finish();
  expect(grandchild.context.signal.reason).toBe("broken");
});
