import { expect, test } from "vitest";
import { counts, fail, gate, range, runInOrder, setUp, until } from "./harness.js";

export function deduplicating(source) {
  test("unique: concurrent adds from two queues make one job for each name and value", async () => {
    const { queue, open } = await setUp(source);
    const queues = [queue, await open()];
    const ids = await Promise.all(
      range(60).map((n) => queues[n % 2].add("job", n, { unique: `é\0'${n % 3}` })),
    );
    expect(ids).toEqual(range(60).map((n) => ids[n % 3]));
    const many = await queue.addMany(["job", "other", "other"].map((name) => ({ name, unique: "é\0'0" })));
    expect(many).toEqual([ids[0], many[1], many[1]]);
    await counts(queue, { queued: 4 });
  });

  test("unique: in a batch whose jobs use different limits, each value goes to its own job", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("tenant", {});
    const jobs = ["c", "a", "b"].map((tenant) => ({ name: "job", unique: tenant, uses: { tenant } }));
    const ids = await queue.addMany(jobs);
    for (const [index, { name, ...options }] of jobs.entries())
      expect(await queue.add(name, null, options)).toBe(ids[index]);
  });

  test("unique: a failed or succeeded job keeps its value until the retention ends, and a discarded one frees it", async () => {
    const { queue, sql } = await setUp(source);
    const add = (payload) => queue.add("job", payload, { unique: 7 });
    queue.work({ job: (payload) => payload || fail() });
    const failed = await add(false);
    await counts(queue, { failed: 1 });
    expect(await add(true)).toBe(failed);
    await queue.discard(failed);
    const succeeded = await add(true);
    await counts(queue, { succeeded: 1 });
    expect(await add(true)).toBe(succeeded);
    await sql("update §.ended_values set expires_at = expires_at - interval '1 hour'");
    expect(await add(true)).toBeGreaterThan(succeeded);
  });

  test("unique: an add that is rolled back leaves the value free", async () => {
    const { queue } = await setUp(source);
    const adding = queue.transaction(async (client) => {
      const options = { unique: "u", client };
      expect(await queue.add("job", 1, options)).toBe(await queue.add("job", 2, options));
      fail();
    });
    await expect(adding).rejects.toThrow("no");
    await queue.add("job", 3, { unique: "u" });
    expect(await runInOrder(queue, 1)).toEqual([3]);
  });

  test("calls with one value share a result, but cannot wait for a job that keeps none", async () => {
    const { queue } = await setUp(source);
    const call = (payload, unique = "u") => queue.call("job", payload, { unique });
    const calls = [call(1), call(2)];
    queue.work({ job: (payload) => payload });
    expect([...(await Promise.all(calls)), await call(3)]).toEqual([1, 1, 1]);
    await queue.add("job", 4, { unique: "added" });
    await expect(call(5, "added")).rejects.toThrow("add keeps no result");
  });

  test("coalesce: a job that has not started takes the latest payload, and keeps its time", async () => {
    const { queue } = await setUp(source);
    const id = await queue.add("job", 1, { coalesce: "c", delay: 60_000 });
    const { runAt } = await queue.get(id);
    expect(await Promise.all([2, 3].map((n) => queue.add("job", n, { coalesce: "c" })))).toEqual([id, id]);
    expect(await queue.get(id)).toMatchObject({ payload: 3, runAt, key: "c" });
    expect(await queue.cancel({ key: "c" })).toBe(1);
    expect(await queue.add("job", 4, { coalesce: "c" })).not.toBe(id);
  });

  test("coalesce: a job that has started gets one successor, which runs after it", async () => {
    const { queue } = await setUp(source);
    const [seen, release] = [[], gate()];
    queue.work({ job: (payload) => seen.push(payload) && release.opened });
    const first = await queue.add("job", 1, { coalesce: "c" });
    await until(() => expect(seen).toEqual([1]));
    const second = await queue.add("job", 2, { coalesce: "c" });
    expect(await queue.add("job", 3, { coalesce: "c" })).toBe(second);
    await counts(queue, { running: 1, blocked: 1 });
    expect((await queue.get(first)).payload).toBe(1);
    release.open();
    await counts(queue, { succeeded: 2 });
    expect(seen).toEqual([1, 3]);
  });

  test("coalesce: a job is not prefetched, so it takes payloads until it starts", async () => {
    const { queue } = await setUp(source);
    const release = gate();
    queue.work({ job() {}, slow: () => release.opened }, { concurrency: 1 });
    await queue.call("job");
    const [, id] = await queue.addMany([
      { name: "slow", priority: 1 },
      { name: "job", coalesce: "c" },
    ]);
    await until(async () => expect((await queue.stats({ name: "slow" })).running).toBe(1));
    expect(await queue.add("job", 2, { coalesce: "c" })).toBe(id);
    release.open();
  });

  test("a bad value is refused, and so is what coalesce cannot go with", async () => {
    const { queue } = await setUp(source);
    const clashes = [{ key: "k" }, { path: "/p" }, { after: [] }, { unique: "u" }];
    for (const options of [
      { unique: {} },
      { unique: "x".repeat(8193) },
      ...clashes.map((other) => ({ coalesce: "c", ...other })),
    ])
      await expect(queue.add("job", null, options)).rejects.toThrow(/unique|coalesce/);
  });
}
