import { expect, test } from "vitest";
import { open, outcome, range, setUp, shared } from "./set-up.js";

/** Calls `act` until its calls are known to be quick, which shows as a burst that runs on one thread. */
async function linedUp() {
  const both = setUp({ concurrency: 3 });
  for (let burst = 0; burst < 10_000; burst++) {
    const ids = await Promise.all(range(3).map(() => both.threads.run("act", "where")));
    if (burst > 200 && new Set(ids).size === 1) return both;
  }
  throw new Error("quick calls never shared a thread");
}

const counted = (counter) => ({ action: "where", counter });

test("calls behind one that turns out slow go to another thread, and run once", async () => {
  const { threads } = await linedUp();
  const [gate, counter] = [shared(), shared()];
  const slow = threads.run("act", { action: "meet", gate });
  const others = await Promise.all(range(2).map(() => threads.run("act", counted(counter))));
  open(gate);
  expect(others).not.toContain(await slow);
  await threads.close();
  expect(counter[0]).toBe(2);
});

test("a call that kills the thread costs neither the one before it nor the one behind it", async () => {
  const { threads } = await linedUp();
  const counter = shared();
  const all = [counted(counter), "exit", counted(counter)].map((step) => outcome(threads.run("act", step)));
  const id = expect.any(Number);
  expect(await Promise.all(all)).toEqual([id, expect.objectContaining({ code: "ERR_THREAD_EXIT" }), id]);
  expect(counter[0]).toBe(2);
});

test.each([0, 1, 2])(
  "aborting call %i of three on one thread harms neither of the others",
  async (aborted) => {
    const { threads } = await linedUp();
    const [gate, counter, controller] = [shared(), shared(), new AbortController()];
    const all = [counted(counter), { action: "meet", gate }, 7].map((step, i) =>
      outcome(threads.run("act", step, i === aborted ? { signal: controller.signal } : {})),
    );
    // Without a turn of the event loop, the first call has ended and its answer is unread.
    while (Atomics.load(gate, 0) === 0);
    controller.abort("stop");
    open(gate);
    const id = expect.any(Number);
    expect(await Promise.all(all)).toEqual([id, id, 7].with(aborted, "stop"));
    expect([counter[0], gate[0]]).toEqual([1, 1]);
  },
);
