import { expect, test } from "vitest";
import { counts, fail, gate, range, runInOrder, setUp } from "./harness.js";

export function depending(source) {
  test("a job waits for all that it comes after, and only then joins the line for its key", async () => {
    const { queue } = await setUp(source);
    const after = await queue.addMany(["a", "b"].map((payload) => ({ name: "job", payload })));
    const id = await queue.add("job", "dependant", { after: [...after, ...after], key: "k", priority: 9 });
    await queue.add("job", "same key", { key: "k" });
    expect(await queue.get(id)).toMatchObject({ state: "blocked", holding: false });
    expect(await runInOrder(queue, 4)).toEqual(["a", "b", "same key", "dependant"]);
    await queue.add("job", "late", { after, key: "k" });
    await queue.add("job", "later", { key: "k" });
    expect(await runInOrder(queue, 2)).toEqual(["late", "later"]);
  });

  test("a failed job holds its dependants until it is retried", async () => {
    const { queue } = await setUp(source);
    let mended = false;
    queue.work({ flaky: () => mended || fail(), job() {} });
    const id = await queue.add("flaky");
    await queue.add("job", null, { after: [id] });
    await counts(queue, { failed: 1, blocked: 1 });
    mended = true;
    await queue.retry(id);
    await counts(queue, { succeeded: 2 });
  });

  test.for(["cancel", "discard"])("%s takes a job's dependants with it, all the way down", async (how) => {
    const { queue, sql } = await setUp(source);
    const [root, other] = [await queue.add("job"), await queue.add("job")];
    let last = root;
    for (const _ of range(60)) last = await queue.add("job", null, { after: [last, other] });
    const call = queue.call("job", null, { after: [last] }).catch((error) => error.code);
    await counts(queue, { blocked: 61 });
    await (how === "cancel" ? queue.cancel({ id: root }) : queue.discard(root));
    expect(await queue.stats()).toMatchObject({ queued: 1, blocked: 0, discarded: 62 });
    expect(await call).toBe("ERR_CLEARED");
    expect(await sql("select from §.dependencies")).toEqual([]);

    queue.work({ job() {} });
    await expect(queue.call("job", null, { after: [root] })).rejects.toMatchObject({ code: "ERR_CLEARED" });
  });

  test("a job with a delay too waits for both", async () => {
    const { queue, sql } = await setUp(source);
    const [quick, slow] = [await queue.add("job"), await queue.add("slow")];
    await queue.add("job", null, { after: [quick], delay: 60_000 });
    await queue.add("job", null, { after: [slow], delay: 1 });
    const release = gate();
    queue.work({ job() {}, slow: () => release.opened });
    await counts(queue, { succeeded: 1, delayed: 1, blocked: 1 });
    await sql("update §.jobs set due_at = now() where due_at is not null");
    release.open();
    await counts(queue, { succeeded: 4 });
  });

  test("a fan-in and a fan-out that are larger than one step both end in order", async () => {
    const { queue } = await setUp(source);
    const root = await queue.add("job", "root");
    const after = await queue.addMany(Array(2100).fill({ name: "job", after: [root] }));
    await queue.add("job", "end", { after, priority: 1 });
    const seen = await runInOrder(queue, 2102, { concurrency: 24 });
    expect([seen[0], seen.at(-1)]).toEqual(["root", "end"]);
  });

  test("an id that is not on record is refused, and fails no add beside it", async () => {
    const { queue } = await setUp(source);
    const adds = [{}, { after: [999] }, {}, { after: ["1"] }].map((options) =>
      queue.add("job", null, options),
    );
    expect((await Promise.allSettled(adds)).map(({ value, reason }) => value ?? reason.name)).toEqual([
      1,
      "RangeError",
      2,
      "TypeError",
    ]);
    await expect(queue.addMany([{ name: "job" }, { name: "job", after: [999] }])).rejects.toThrow(
      /^jobs\[1\].*999/,
    );
    await counts(queue, { queued: 2, blocked: 0 });
  });

  test("a handler lends its slot to what its child comes after", async () => {
    const { queue } = await setUp(source);
    const parent = async (_, job) => job.call("job", "child", { after: [await queue.add("job")] });
    queue.work({ parent, job: (payload) => payload }, { concurrency: 1 });
    expect(await queue.call("parent")).toBe("child");
  });
}
