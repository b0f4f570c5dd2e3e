import { expect, test, vi } from "vitest";
import { Executor, type Permit } from "../src/index.js";
import { advance, finish, follow, logger, never, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

const limits = { host: { concurrency: 1 } };
const uses = { host: "a" };

test.each([{ uses }, { key: "k" }])(
  "a permit holds %j until it is released, and no slot",
  async (options) => {
    const executor = new Executor({ concurrency: 1, limits });
    const { log, task } = logger();
    const permit = await executor.acquire(options);
    executor.run(task("behind"), options);
    executor.run(task("other"));
    await advance(100);
    expect(log).toEqual(["other"]);
    permit[Symbol.dispose]();
    permit.release();
    await finish();
    expect([log, executor.stats().io.submitted, executor.stats().limits?.host.inUse]).toEqual([
      ["other", "behind"],
      2,
      0,
    ]);
  },
);

test("permits and tasks wait in one order", async () => {
  const executor = new Executor({ limits });
  const { log, task } = logger();
  const hold = (name: string, priority = 0) =>
    executor.acquire({ uses, priority }).then((permit) => task(name)().then(permit.release));
  hold("first");
  executor.run(task("task"), { uses });
  hold("permit");
  hold("urgent", 1);
  await finish();
  expect(log).toEqual(["first", "urgent", "task", "permit"]);
});

test("the lanes' settings and the listeners ignore it", async () => {
  const executor = new Executor({
    ...{ concurrency: 1, queueLimit: 0, overflow: "reject", timeout: 5, waitTimeout: 5 },
    ...{ rate: { limit: 1, interval: 1000 }, limits },
  } as const);
  const listener = vi.fn();
  executor.run(never, { timeout: Infinity });
  executor.on("submit", listener).on("start", listener).on("settle", listener);
  const first = await executor.acquire({ uses });
  const second = follow(executor.acquire({ uses }));
  await advance(100);
  first.release();
  await advance();
  expect([first.signal.aborted, (second.outcome as Permit).signal.aborted, listener.mock.calls]).toEqual([
    false,
    false,
    [],
  ]);
});

test("an abort rejects a wait, and only signals a permit that is held", async () => {
  const executor = new Executor({ limits });
  const controller = new AbortController();
  const held = await executor.acquire({ uses, signal: controller.signal });
  const waits = [{ signal: controller.signal }, { waitTimeout: 10 }].map((more) =>
    follow(executor.acquire({ uses, ...more })),
  );
  controller.abort("stop");
  await finish();
  expect([held.signal.reason, ...waits.map(({ outcome }) => outcome)]).toEqual([
    "stop",
    "stop",
    "ERR_TIMEOUT",
  ]);
  expect(executor.stats().limits?.host).toMatchObject({ inUse: 1, waiting: 0 });
});

test("it outlives the task that asked for it, and close waits for it", async () => {
  const executor = new Executor({ limits, timeout: 10 });
  const permit = await executor.wrap(() => executor.acquire({ uses }))();
  const closed = follow(executor.close({ timeout: 100 }));
  await advance(99);
  expect([closed.outcome, permit.signal.aborted]).toEqual(["pending", false]);
  await advance(1);
  expect(permit.signal.reason.code).toBe("ERR_CLOSED");
});

test("a task that waits for one lends its slot to the task ahead of it", async () => {
  const executor = new Executor({ concurrency: 1 });
  const asks = executor.wrap(() =>
    sleep(1).then(async () => (await executor.acquire({ key: "k" })).release()),
  );
  const asker = follow(asks());
  executor.run(() => {}, { key: "k" });
  await finish();
  expect(asker.outcome).toBeUndefined();
});

test("it settles its rates, and refuses a task's options", async () => {
  const executor = new Executor({ limits: { tokens: { rate: { limit: 10, interval: 1000 } } } });
  const all = { uses: { tokens: { amount: 10 } } };
  (await executor.acquire(all)).used({ tokens: 0 });
  expect(await executor.run(() => "ran", all)).toBe("ran");
  expect(() => executor.acquire({ retry: { attempts: 2 } } as never)).toThrow('no option "retry"');
});
