import { ladder } from "@dispatchq/ladder";
import { linkedList } from "@dispatchq/linked-list";
import { orderedMap } from "@dispatchq/ordered-map";
import { twoLevel } from "@dispatchq/two-level";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Executor, type Order } from "../src/index.js";
import { advance, finish, logger, range, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

/** The order in which a list of compositions is served, worked out the slow way. */
function served(order: Order, compositions: number[]) {
  const indexes = range(compositions.length);
  if (order === "fifo") return indexes;
  if (order === "oldest-first") return indexes.sort((a, b) => compositions[a] - compositions[b]);
  const turn = (i: number) => compositions.slice(0, i).filter((other) => other === compositions[i]).length;
  const first = (i: number) => compositions.indexOf(compositions[i]);
  return indexes.sort((a, b) => turn(a) - turn(b) || first(a) - first(b));
}

describe.each(Object.entries({ default: undefined, twoLevel, ladder, orderedMap, linkedList }))(
  "on %s",
  (_, backend) => {
    test("each order serves as it says, also when it is chosen after the tasks were queued", async () => {
      const orders = fc.constantFrom<Order>("oldest-first", "fair", "fifo");
      const lists = fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 30 });
      const property = fc.asyncProperty(
        orders,
        orders,
        lists,
        fc.nat(30),
        async (before, order, list, look) => {
          const executor = new Executor({ concurrency: 1, order: before, backend });
          const log: number[] = [];
          executor.pause();
          list.forEach((composition, i) => {
            executor.run(() => log.push(i), { composition, name: i % 3 ? undefined : "named" });
            if (i === look) expect(executor.inspect()).toHaveLength(i + 1);
          });
          executor.configure({ order });
          await executor.close();
          expect(log).toEqual(served(order, list));
        },
      );
      await fc.assert(property, { seed: 3, numRuns: 150 });
    });
  },
);

test("a backend that was chosen holds the queued tasks", async () => {
  const made: { size: number }[] = [];
  const executor = new Executor({
    concurrency: 1,
    backend: <T>() => {
      const queue = linkedList<T>();
      made.push(queue);
      return queue;
    },
  });
  for (const n of range(4)) executor.run(() => n);
  expect(made.reduce((total, { size }) => total + size, 0)).toBe(3);
  await executor.idle();
});

test("a task with no composition is younger than every number so far", async () => {
  const executor = new Executor({ concurrency: 1 });
  const { log, task } = logger();
  executor.run(task("first"), { composition: 100 });
  executor.run(task("automatic"));
  executor.run(task("tie"), { composition: 101 });
  executor.run(task("old"), { composition: 100 });
  await finish();
  expect(log).toEqual(["first", "old", "automatic", "tie"]);
});

describe.each([
  ["wait for a timer", () => sleep(10)],
  ["end at once", () => {}],
])("with one slot, and two compositions of three tasks that %s and a join", (_, work) => {
  async function startsBeforeTheJoin(request: (executor: Executor, number: number, body: Body) => unknown) {
    const executor = new Executor({ concurrency: 1 });
    const log: string[] = [];
    for (const number of [1, 2]) {
      request(executor, number, async (run) => {
        const step = (name: string) => run(() => log.push(name) && work());
        await Promise.all(range(3).map(() => step(`task ${number}`)));
        await step(`join ${number}`);
      });
    }
    await finish();
    expect(log).toHaveLength(8);
    return log.slice(0, log.indexOf("join 1")).filter((name) => name === "task 2").length;
  }
  type Body = (run: (fn: () => unknown) => Promise<unknown>) => Promise<void>;

  test("no task of the second compose runs before the first one's join", async () => {
    expect(await startsBeforeTheJoin((executor, _, body) => executor.compose(({ run }) => body(run)))).toBe(
      0,
    );
  });

  test("nor does any if they are numbered by hand", async () => {
    const count = await startsBeforeTheJoin((executor, composition, body) =>
      body((fn) => executor.run(fn, { composition })),
    );
    expect(count).toBe(0);
  });
});

describe("fair order", () => {
  test("a new composition starts within one turn, while an old one keeps adding tasks", async () => {
    const executor = new Executor({ concurrency: 1, order: "fair" });
    const { log, task } = logger();
    const feed = () => {
      if (log.length < 50) executor.run(task("old"), { composition: 1 }).then(feed);
    };
    range(20).forEach(feed);
    await advance(55);
    const before = log.length;
    executor.run(task("new"), { composition: 2 });
    await finish();
    expect(log.indexOf("new") - before).toBeLessThanOrEqual(1);
  });

  test("aborted tasks cost their composition no turns", async () => {
    const executor = new Executor({ concurrency: 1, order: "fair" });
    const { log, task } = logger();
    const controller = new AbortController();
    executor.pause();
    executor.run(task("a"), { composition: 1 });
    for (const _ of range(5))
      executor.run(task("x"), { composition: 1, signal: controller.signal }).catch(() => {});
    executor.run(task("a"), { composition: 1 });
    for (const _ of range(3)) executor.run(task("b"), { composition: 2 });
    controller.abort();
    executor.resume();
    await finish();
    expect(log.join("")).toBe("ababb");
  });
});
