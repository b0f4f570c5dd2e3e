import { expect, test } from "vitest";
import { aborted, counts, EXPIRE, fail, gate, range, setUp } from "./harness.js";

const jobs = (count, options = {}) => range(count).map((payload) => ({ name: "job", payload, ...options }));

/** Starts a worker of batches, and returns the list of the batches that it is given. */
function batches(queue, batch, handle = () => {}, options = {}) {
  const seen = [];
  queue.work(
    { job: { batch, handle: (payloads, given) => seen.push(payloads) && handle(payloads, given) } },
    options,
  );
  return seen;
}

export function batching(source) {
  test.for([{}, { key: "k" }, { key: ["a", "b"], path: "/p/q" }])(
    "jobs with %j come in full batches, in order",
    async (options) => {
      const { queue } = await setUp(source);
      await queue.addMany(jobs(25, options));
      const seen = batches(queue, 10);
      await counts(queue, { succeeded: 25 });
      expect(seen).toEqual([range(25).slice(0, 10), range(25).slice(10, 20), range(25).slice(20)]);
    },
  );

  test("a batch stops at another job that stands between on any of its keys or paths", async () => {
    const { queue } = await setUp(source);
    const [key, path] = [jobs(4, { key: "k" }), jobs(4, { path: "/a/b" })];
    const seen = batches(queue, 10);
    queue.work({ other: () => seen.push("other") });
    await queue.addMany([key[0], key[1], { name: "other", key: "k" }, key[2], key[3]]);
    await counts(queue, { succeeded: 5 });
    await queue.addMany([path[0], path[1], { name: "other", path: "/a/b/c" }, path[2], path[3]]);
    await counts(queue, { succeeded: 10 });
    expect(seen).toEqual([[0, 1], "other", [2, 3], [0, 1], "other", [2, 3]]);
  });

  test("each job gets its own result, and an Error fails that job alone", async () => {
    const { queue } = await setUp(source);
    const calls = Promise.allSettled(range(3).map((n) => queue.call("job", n, { key: "k" })));
    await counts(queue, { queued: 1, blocked: 2 });
    const seen = batches(queue, 10, (payloads) => payloads.map((n) => (n === 1 ? new Error("no") : n * 2)));
    expect((await calls).map(({ value, reason }) => value ?? reason.cause.message)).toEqual([0, "no", 4]);
    expect(seen).toHaveLength(1);
  });

  test.for([fail, () => [1], () => 3])(
    "a throw or the wrong number of results fails them all: %#",
    async (handle) => {
      const { queue } = await setUp(source);
      await queue.addMany(jobs(3));
      batches(queue, 10, handle);
      await counts(queue, { failed: 3 });
    },
  );

  test.for([{ retry: { attempts: 2, delay: 1 } }, { holdOnFailure: true }])(
    "after a failure with %j, the later jobs on its key go back uncounted",
    async (options) => {
      const { queue } = await setUp(source);
      await queue.addMany([
        ...jobs(4, { key: "k", ...options }),
        { name: "job", payload: "free", key: "other" },
      ]);
      queue.on("failed", ({ id }) => queue.retry(id));
      const attempts = [];
      const seen = batches(queue, 10, (payloads, given) => {
        attempts.push(given.at(-1).attempt);
        return payloads.map((n) => (n === 1 && seen.length === 1 ? new Error("no") : null));
      });
      await counts(queue, { succeeded: 5 });
      expect(seen).toEqual([
        [0, 1, 2, 3, "free"],
        [1, 2, 3],
      ]);
      expect(attempts).toEqual([1, 1]);
    },
  );

  test("nobody else gets the key meanwhile, and after a crash the batch's jobs run singly, in order", async () => {
    const { queue, open, sql } = await setUp(source);
    await queue.addMany(jobs(5, { key: "k" }));
    const started = gate();
    const dying = (await open()).work({ job: { batch: 3, handle: () => new Promise(started.open) } });
    await started.opened;
    await dying.stop({ timeout: 0 });
    const seen = batches(queue, 10);
    await counts(queue, { running: 3, blocked: 2 });
    await sql(EXPIRE);
    await counts(queue, { succeeded: 5 });
    expect(seen).toEqual([[0], [1], [2], [3, 4]]);
  });

  test("cancelling or timing out one job of a batch leaves the others alone", async () => {
    const { queue } = await setUp(source);
    const [first, second, third] = jobs(3, { key: "k" });
    await queue.addMany([first, { ...second, timeout: 5 }, third]);
    const seen = batches(queue, 10, async (_, [cancelled, late]) => {
      await Promise.allSettled([aborted(cancelled), aborted(late), queue.cancel({ id: cancelled.id })]);
    });
    await counts(queue, { discarded: 1, failed: 1, succeeded: 1 });
    expect(seen).toHaveLength(1);
  });

  test.for([undefined, "k"])(
    "each job of a batch counts against its limits, with the key %s",
    async (key) => {
      const { queue } = await setUp(source);
      await queue.setLimit("tenant", { concurrency: 3 });
      await queue.addMany(jobs(7, { key, uses: { tenant: "acme" } }));
      const seen = batches(queue, 10, undefined, { concurrency: 1 });
      await counts(queue, { succeeded: 7 });
      expect(seen).toEqual([[0, 1, 2], [3, 4, 5], [6]]);
    },
  );

  test("a bad batch handler is refused", async () => {
    const { queue } = await setUp(source);
    for (const job of [
      { batch: 0, handle() {} },
      { batch: 1001, handle() {} },
      { batch: 2 },
      { handle() {} },
      null,
    ])
      expect(() => queue.work({ job })).toThrow('handler "job"');
  });
}
