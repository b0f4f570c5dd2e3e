import { expect, test } from "vitest";
import { counts, gate, range, runInOrder, setUp, until } from "./harness.js";

const jobsOf = (composition, count, options = {}) =>
  Array(count).fill({ name: "job", payload: composition, composition, ...options });

export function sharing(source) {
  test("the highest priority goes first, ahead of age and locality, but never reorders a key", async () => {
    const { queue } = await setUp(source);
    const jobs = {
      low: { priority: -0.5, key: "k" },
      near: { locality: "here" },
      behind: { priority: 9, key: "k" },
      high: { priority: 1e300 },
    };
    await queue.addMany(
      Object.entries(jobs).map(([payload, options]) => ({ name: "job", payload, ...options })),
    );
    expect(await runInOrder(queue, 4, { prefer: "here", prefetch: 0 })).toEqual([
      "high",
      "near",
      "low",
      "behind",
    ]);
  });

  test("a child has its parent's priority", async () => {
    const { queue } = await setUp(source);
    queue.work({
      parent: (_, job) => job.call("job"),
      job: async (_, { id }) => (await queue.get(id)).priority,
    });
    expect(await queue.call("parent", null, { priority: 3 })).toBe(3);
  });

  test.for([1, 4, 24])(
    "a fair worker of %i slots takes turns between compositions, within a priority",
    async (concurrency) => {
      const { queue } = await setUp(source);
      await queue.addMany([
        ...jobsOf(1, 5),
        ...jobsOf(2, 2, { lane: "compute" }),
        ...jobsOf(3, 3),
        ...jobsOf(4, 2, { priority: 1 }),
      ]);
      const seen = await runInOrder(queue, 12, { order: "fair", concurrency });
      expect(seen).toEqual([4, 4, 1, 2, 3, 1, 2, 3, 1, 3, 1, 1]);
    },
  );

  test("a stream of new compositions does not keep an old one from its turns", async () => {
    const { queue } = await setUp(source);
    await queue.addMany([...jobsOf(0, 10), { name: "more" }]);
    let streamed = 0;
    const done = gate();
    const handlers = {
      job: (_, { id }) => id === 10 && done.open(streamed),
      more: () => streamed++ < 100 && queue.add("more"),
    };
    queue.work(handlers, { order: "fair", concurrency: 1 });
    expect(await done.opened).toBeLessThanOrEqual(10);
  });

  test("a fair worker takes turns within a limit too", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("gpu", { concurrency: 1 });
    const uses = { gpu: {} };
    await queue.addMany([...jobsOf(1, 20, { uses }), ...jobsOf(2, 2, { uses })]);
    expect((await runInOrder(queue, 22, { order: "fair" })).slice(0, 6)).toEqual([1, 2, 1, 2, 1, 1]);
  });

  test("no worker starts a paused name, while adds and other names go on", async () => {
    const { queue, open } = await setUp(source);
    const name = 'a "name"\0';
    await queue.pause(name);
    await queue.pause(name);
    (await open()).work({ [name]() {}, other() {} });
    await queue.addMany([{ name }, { name, key: "k" }]);
    await queue.call("other");
    expect(await queue.stats()).toMatchObject({ queued: 2, succeeded: 1 });
    await queue.resume(name);
    await counts(queue, { succeeded: 3 });
  });

  test("a pause hands back what was prefetched", async () => {
    const { queue } = await setUp(source);
    await queue.addMany(range(200).map((payload) => ({ name: "job", payload })));
    const seen = [];
    queue.work({ job: (payload) => seen.push(payload) === 20 && queue.pause("job") }, { concurrency: 1 });
    await until(async () => expect(await queue.stats()).toMatchObject({ succeeded: 20, queued: 180 }));
    await queue.resume("job");
    await counts(queue, { succeeded: 200 });
    expect(seen).toEqual(range(200));
  });
}
