import { expect, test } from "vitest";
import { counts, gate, range, setUp, until } from "./harness.js";

export function children(source) {
  test("handlers in every slot each await a child: all finish, and no more parents are under way than slots", async () => {
    const { queue } = await setUp(source);
    let [underWay, most] = [0, 0];
    async function parent(n, job) {
      most = Math.max(most, ++underWay);
      const compositions = await Promise.all(range(2).map(() => job.call("child", 2)));
      underWay--;
      return compositions.every((composition) => composition === job.composition) && n;
    }
    const child = (depth, job) => (depth === 0 ? job.composition : job.call("child", depth - 1));
    const results = Promise.all(range(12).map((n) => queue.call("parent", n)));
    await counts(queue, { queued: 12 });
    queue.work({ parent, child }, { concurrency: 4 });
    expect([await results, most]).toEqual([range(12), 4]);
  });

  test("a slot is lent to one child at a time", async () => {
    const { queue } = await setUp(source);
    let [underWay, most] = [0, 0];
    async function child() {
      most = Math.max(most, ++underWay);
      await queue.stats();
      underWay--;
    }
    queue.work(
      { parent: (_, { call }) => Promise.all(range(5).map(() => call("child"))).then(() => most), child },
      { concurrency: 1 },
    );
    expect(await queue.call("parent")).toBe(1);
  });

  test("the slot also goes to the job that a child waits behind, and to a grandchild by way of another worker", async () => {
    const { queue, open } = await setUp(source);
    const seen = [];
    const result = queue.call("parent");
    await counts(queue, { queued: 1 });
    await queue.addMany([
      { name: "leaf", payload: "unrelated" },
      { name: "leaf", payload: "ahead", key: "k" },
    ]);
    (await open()).work({ remote: (_, job) => job.call("leaf", "grandchild", { key: "k" }) });
    queue.work(
      { parent: (_, job) => job.call("remote"), leaf: (payload) => seen.push(payload) },
      { concurrency: 1 },
    );
    expect(await result).toBe(2);
    await until(() => expect(seen).toEqual(["ahead", "grandchild", "unrelated"]));
  });

  test("under a key, a child or a grandchild that names a key or a path gets ERR_DEADLOCK", async () => {
    const { queue } = await setUp(source);
    const attempt = (job, options) => job.call("leaf", null, options).catch(({ code }) => code);
    queue.work({
      parent: async (_, job) => [await attempt(job, { key: "k" }), await job.call("middle")],
      middle: async (_, job) => [await attempt(job, { path: "/p" }), await attempt(job, {})],
      leaf: () => "ran",
    });
    expect(await queue.call("parent", null, { key: "k" })).toEqual(["ERR_DEADLOCK", ["ERR_DEADLOCK", "ran"]]);
    expect(await queue.call("parent")).toEqual(["ran", ["ran", "ran"]]);
  });

  test("a parent's timeout ends its wait, and a stopping worker still runs its handlers' children", async () => {
    const { queue } = await setUp(source);
    const [started, stopping] = [gate(), gate()];
    const worker = queue.work({
      impatient: (_, job) => job.call("unhandled"),
      parent: (_, job) => started.open() ?? stopping.opened.then(() => job.call("child")),
      child() {},
    });
    await queue.addMany([{ name: "impatient", timeout: 20 }, { name: "parent" }]);
    await started.opened;
    await Promise.all([worker.stop(), stopping.open()]);
    await counts(queue, { failed: 1, succeeded: 2, queued: 1 });
  });
}
