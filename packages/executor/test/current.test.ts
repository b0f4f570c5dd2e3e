import { describe, expect, test } from "vitest";
import { Executor, type TaskContext } from "../src/index.js";
import {
  advance,
  finish,
  follow,
  logger,
  outcomes,
  range,
  sleep,
  useFakeTimers,
  watched,
} from "./support.js";

useFakeTimers();

const placeOf = ({ composition, priority }: Pick<TaskContext, "composition" | "priority">) => [
  composition,
  priority,
];

describe("a plain call inside compose joins the request", () => {
  test.each([0, 20, 200])(
    "and keeps its next step first in line, behind %i async wrappers",
    async (depth) => {
      const executor = new Executor({ concurrency: 1 });
      const { log, task } = logger();
      const wrapped = async (left: number, name: string): Promise<unknown> =>
        left === 0 ? executor.run(task(name)) : wrapped(left - 1, name);
      for (const name of "ABC") {
        executor.compose(async () => {
          for (const _ of range(3)) await wrapped(depth, name);
        });
      }
      await finish();
      expect(log.join("")).toBe("AAABBBCCC");
    },
  );

  test("by run, submit, map or a nested compose, from the body or from a task, unless it gives a composition", async () => {
    const executor = new Executor();
    const calls = () =>
      Promise.all([
        executor.run(placeOf),
        executor.submit(placeOf).then(({ result }) => result),
        executor
          .map([0], (_, task) => placeOf(task))
          .toArray()
          .then(([place]) => place),
        executor.compose(() => executor.run(placeOf)),
        executor.run(placeOf, { priority: 5 }),
        executor.run(placeOf, { composition: 99 }),
        executor.compose(placeOf, { composition: 98 }),
      ]);
    const expected = [...Array(4).fill([7, 2]), [7, 5], [99, 0], [98, 0]];
    const places = await executor.compose(async () => [await calls(), await executor.run(calls)], {
      composition: 7,
      priority: 2,
    });
    expect(places).toEqual([expected, expected]);
  });

  test("on the same executor only, also when the requests of two are nested", async () => {
    const [one, other] = [new Executor(), new Executor()];
    const both = () => Promise.all([one.run(placeOf), other.run(placeOf)]);
    const places = await one.compose(
      async () => [await both(), await other.compose(() => other.run(both), { composition: 9 })],
      {
        composition: 7,
      },
    );
    expect(places.flat().map(([composition]) => composition)).toEqual([7, 0, 7, 9]);
  });

  test("until the body has ended", async () => {
    const executor = new Executor();
    const { late } = await executor.compose(() => ({ late: sleep(10).then(() => executor.run(placeOf)) }), {
      composition: 7,
      priority: 2,
    });
    await finish();
    expect(await late).toEqual([8, 0]);
  });

  test("and is spared by overflow once the request has started", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 1, overflow: "shed-oldest" });
    const { task } = logger();
    const composed = follow(
      executor.compose(() =>
        executor.run(task("first")).then(() => Promise.all(range(5).map((n) => executor.run(task(n))))),
      ),
    );
    for (const n of range(20)) setTimeout(() => follow(executor.run(task("other"))), n);
    await finish();
    expect(composed.outcome).toEqual(range(5));
  });

  test("and is accepted during close, though a map stops reading", async () => {
    const executor = new Executor();
    const composed = follow(
      executor.compose(async () => {
        await sleep(10);
        const mapped = executor
          .map([1], (n) => n)
          .toArray()
          .catch((error) => error.code);
        return [
          await executor.run(() => "run"),
          await executor.compose(() => executor.run(() => "nested")),
          await mapped,
        ];
      }),
    );
    executor.close();
    await finish();
    expect(composed.outcome).toEqual(["run", "nested", "ERR_CLOSED"]);
  });

  test("but is not under its cap, and survives its failure", async () => {
    const executor = new Executor();
    const written: { outcome: unknown }[] = [];
    const composed = executor.compose(
      () => {
        for (const n of range(3)) written.push(follow(executor.run(() => sleep(10).then(() => n))));
        throw "broken";
      },
      { concurrency: 1 },
    );
    await expect(composed).rejects.toBe("broken");
    await advance(10);
    expect(outcomes(written)).toEqual(range(3));
  });
});

describe("executor.current", () => {
  test("is the request in its body, the task in a task, and undefined outside both", async () => {
    const executor = new Executor({ concurrency: 1 });
    const isCurrent = async (own: unknown) =>
      executor.current === own && (await executor.current) === executor.current;
    const seen = await executor.compose(async (request) => [
      await isCurrent(request),
      await request.run(isCurrent),
      await executor.run(isCurrent),
      await executor.run(isCurrent, { composition: 5 }),
      await executor.run(async (task) => (await task.run(isCurrent)) && isCurrent(task)),
      await executor.run(() => executor.compose(isCurrent)),
      await isCurrent(request),
    ]);
    expect(seen).toEqual(Array(7).fill(true));
    expect([executor.current, await executor.run(isCurrent)]).toEqual([undefined, true]);
  });

  test("lets layered code make a child, which cannot deadlock", async () => {
    const executor = new Executor({ concurrency: 1 });
    const descend = (depth: number): Promise<number> =>
      (executor.current ?? executor).run(() => (depth === 0 ? 0 : descend(depth - 1).then((n) => n + 1)));
    expect(await executor.compose(() => descend(5))).toBe(5);
  });

  test("is the request again once a task has ended, and nothing once the body has", async () => {
    const executor = new Executor();
    const seen: unknown[] = [];
    const composed = executor.compose(async (request) => {
      await executor.run(() => void [10, 30].map((ms) => sleep(ms).then(() => seen.push(executor.current))));
      await sleep(20);
      return request;
    });
    await finish();
    expect(seen[0]).toBe(await composed);
    expect(seen[1]).toBeUndefined();
  });
});

describe("compose's timeout", () => {
  test("aborts the request and its tasks, and refuses the body's later steps", async () => {
    const executor = new Executor();
    const slow = watched(() => sleep(100));
    let later = { outcome: undefined as unknown };
    const composed = follow(
      executor.compose(
        async (request) => {
          await request.run(slow.fn).catch(() => {});
          later = follow((executor.current ?? executor).run(() => "ran"));
        },
        { timeout: 50 },
      ),
    );
    await advance(50);
    expect([composed.outcome, later.outcome, slow.context.signal.reason]).toEqual([
      "ERR_TIMEOUT",
      "ERR_TIMEOUT",
      composed.error,
    ]);
    await finish();
  });

  test("covers tasks that the body did not await, and leaves no timer after the last", async () => {
    const executor = new Executor();
    const left = [await executor.compose(({ run }) => follow(run(() => sleep(100))), { timeout: 50 })];
    left.push(await executor.compose(({ run }) => follow(run(() => sleep(10))), { timeout: 5000 }));
    await advance(100);
    expect(outcomes(left)).toEqual(["ERR_TIMEOUT", undefined]);
  });
});

test.each(["shed-oldest", "reject"] as const)(
  "under %s, requests that sleep between steps cannot pile up",
  async (overflow) => {
    const executor = new Executor({ concurrency: 1, queueLimit: 4, overflow });
    let deepest = 0;
    const all = [];
    for (const _ of range(300)) {
      const body = async () => {
        await executor.run(() => {});
        await sleep(500);
        await executor.run(() =>
          sleep(10).then(() => (deepest = Math.max(deepest, executor.stats().io.queued))),
        );
        return "done";
      };
      all.push(follow(executor.compose(body)));
      await advance(1);
    }
    await finish();
    // The slots and the queues of both lanes.
    expect(outcomes(all).filter((outcome) => outcome === "done")).toHaveLength(10);
    expect(deepest).toBeLessThan(10);
    expect(await executor.compose(() => executor.run(() => "open again"))).toBe("open again");
  },
);
