import { describe, expect, test, vi } from "vitest";
import { Executor, type TaskContext } from "../src/index.js";
import {
  advance,
  collect,
  finish,
  follow,
  gate,
  logger,
  outcomes,
  range,
  sleep,
  useFakeTimers,
  watched,
} from "./support.js";

useFakeTimers();

describe("task.run", () => {
  test.each([
    {},
    { queueLimit: 0 },
    { queueLimit: 1, overflow: "reject" },
    { queueLimit: 1, overflow: "shed-oldest" },
  ] as const)("three parents each await three children in two slots: %j", async (options) => {
    const executor = new Executor({ concurrency: 2, ...options });
    const { task } = logger();
    const all = range(3).map(() =>
      follow(executor.run(({ run }) => Promise.all(range(3).map((n) => run(task(n)))))),
    );
    await finish();
    expect(outcomes(all)).toEqual([range(3), range(3), range(3)]);
    expect(executor.stats().io.completed).toBe(12);
  });

  test("a child has its parent's age", async () => {
    const executor = new Executor({ concurrency: 1 });
    const { log, task } = logger();
    executor.run(({ run }) => run(task("child")).then(() => run(task("second child"))));
    executor.run(task("younger"));
    await finish();
    expect(log).toEqual(["child", "second child", "younger"]);
  });

  test("a parent that fails aborts its children, and those rejections are handled", async () => {
    const executor = new Executor({ concurrency: 1 });
    const { log, task } = logger();
    const child = watched(() => sleep(100));
    const parent = follow(
      executor.run(async ({ run }) => {
        run(child.fn);
        run(task("queued"));
        await sleep(10);
        throw "broken";
      }),
    );
    await finish();
    expect([parent.outcome, child.context.signal.reason, log]).toEqual(["broken", "broken", []]);
    expect(executor.stats().io).toMatchObject({ failed: 1, cancelled: 2 });
  });

  test("a parent may return before its child, which its signal still aborts", async () => {
    const executor = new Executor();
    const controller = new AbortController();
    const { child } = await executor.run(({ run }) => ({ child: follow(run(() => sleep(100))) }), {
      signal: controller.signal,
    });
    controller.abort("stop");
    await finish();
    expect(child.outcome).toBe("stop");
  });

  test("a child that comes after its parent's end runs, unless the parent failed or held a key", async () => {
    const executor = new Executor();
    const contexts: TaskContext[] = [];
    await executor.run((task) => contexts.push(task));
    await executor.run((task) => contexts.push(task), { key: "k" });
    follow(executor.run((task) => contexts.push(task) && Promise.reject("broken")));
    await advance();
    const all = contexts.map(({ run }) => follow(run(() => "ran")));
    await advance();
    expect(outcomes(all)).toEqual(["ran", "ERR_CLOSED", "broken"]);
  });

  test("20,000 generations finish, and are aborted, without overflowing the stack", async () => {
    const executor = new Executor({ concurrency: 1 });
    const descend = (depth: number, last: () => unknown) => (task: TaskContext) =>
      depth === 0 ? last() : task.run<unknown>(descend(depth - 1, last));
    expect(await executor.run(descend(20_000, () => "bottom"))).toBe("bottom");

    const controller = new AbortController();
    const deep = descend(20_000, () => controller.abort("stop"));
    await expect(executor.run(deep, { signal: controller.signal })).rejects.toBe("stop");
    await executor.idle();
    expect(executor.stats().io.cancelled).toBe(20_001);
  });

  test("task.map cannot deadlock either", async () => {
    const executor = new Executor({ concurrency: 1, queueLimit: 0 });
    const all = range(3).map(() => executor.run(({ map }) => collect(map(range(40), async (n) => n))));
    expect(await Promise.all(all)).toEqual(Array(3).fill(range(40)));
  });
});

describe("compose", () => {
  test("the body holds no slot, and its tasks share a composition across lanes", async () => {
    const executor = new Executor({ concurrency: 1 });
    const numbers = await executor.compose(
      async (request) => {
        expect(executor.stats().io.submitted).toBe(0);
        const own = (task: TaskContext) => task.composition;
        const { result } = await request.submit(own);
        const mapped = await collect(request.map([0], (_, task) => own(task)));
        return [request.composition, await result, await request.run(own, { lane: "compute" }), ...mapped];
      },
      { composition: 42 },
    );
    expect(numbers).toEqual([42, 42, 42, 42]);
  });

  test("when A fails, B is aborted, and so is the request's signal", async () => {
    const executor = new Executor();
    const signals: AbortSignal[] = [];
    const composed = follow(
      executor.compose(async (request) => {
        const a = request.run(() => sleep(10).then(() => Promise.reject("A failed")));
        const b = request.run(({ signal }) => signals.push(signal, request.signal) && sleep(100));
        await a;
        await b;
      }),
    );
    await finish();
    expect([composed.outcome, ...signals.map(({ reason }) => reason)]).toEqual(Array(3).fill("A failed"));
  });

  test("when A and B fail together, or are cleared, the one that is not awaited is handled", async () => {
    const executor = new Executor();
    const both = () =>
      executor.compose(async ({ run }) => {
        for (const task of ["A", "B"].map((name) => run(() => Promise.reject(name)))) await task;
      });
    await expect(both()).rejects.toBe("A");
    executor.pause();
    const cleared = follow(both());
    executor.clear();
    await advance();
    expect(cleared.outcome).toBe("ERR_CLEARED");
  });

  test("its signal rejects it at once, though the body hangs, and refuses later tasks", async () => {
    const executor = new Executor({ concurrency: 1 });
    const { log, task } = logger();
    const controller = new AbortController();
    const hold = gate();
    const body = vi.fn(async ({ run }) => {
      run(task("running"));
      run(task("queued"));
      await hold.wait();
      run(task("late"));
    });
    const composed = follow(executor.compose(body, { signal: controller.signal }));
    controller.abort("stop");
    await advance();
    expect(composed.outcome).toBe("stop");
    hold.open();
    await finish();
    expect(log).toEqual(["running"]);
    await expect(executor.compose(body, { signal: controller.signal })).rejects.toBe("stop");
    expect(body).toHaveBeenCalledOnce();
  });

  test("a request that outlives its body still works, and still hears its signal", async () => {
    const executor = new Executor();
    const controller = new AbortController();
    const { run } = await executor.compose((request) => request, { signal: controller.signal });
    expect(await run(() => "late")).toBe("late");
    controller.abort("stop");
    await expect(run(() => "later")).rejects.toBe("stop");
  });

  test("a task that waits for room starts when the cap frees in the other lane", async () => {
    const executor = new Executor({ queueLimit: 0 });
    const composed = executor.compose(
      ({ run, submit }) => {
        run(() => sleep(10));
        return submit(() => "ran", { lane: "compute" }).then(({ result }) => result);
      },
      { concurrency: 1 },
    );
    await finish();
    expect(await composed).toBe("ran");
  });

  test("its cap spans lanes and children, and leaves the slots to others", async () => {
    const executor = new Executor({ concurrency: 4 });
    const { log, task } = logger();
    let active = 0;
    let most = 0;
    const work = async () => {
      most = Math.max(most, ++active);
      await sleep(10);
      active--;
    };
    const parent = async ({ run }: TaskContext) => {
      await work();
      await Promise.all([run(work), run(work, { lane: "compute" })]);
      await work();
    };
    executor.compose(
      ({ run }) => Promise.all(range(6).map((n) => run(parent, { lane: n % 2 ? "io" : "compute" }))),
      {
        concurrency: 2,
      },
    );
    executor.run(task("other"));
    expect(log).toEqual(["other"]);
    await finish();
    expect(most).toBe(2);
    expect(executor.stats().io.completed + executor.stats().compute.completed).toBe(19);
  });
});
