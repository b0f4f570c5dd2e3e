import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { counts, fail, range, setUp } from "./harness.js";

export function calling(source) {
  test("each of 100 callers on one key gets its own result, from another queue's worker", async () => {
    const { queue, open } = await setUp(source);
    let head = 0;
    (await open()).work({ merge: (n) => ({ n, head: head++ }) });
    const { signal } = new AbortController();
    const results = await Promise.all(range(100).map((n) => queue.call("merge", n, { key: "main", signal })));
    expect(results).toEqual(range(100).map((n) => ({ n, head: n })));
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });

  test("a result arrives as it was returned", async () => {
    const { queue } = await setUp(source);
    queue.work({ echo: (payload) => payload });
    const values = [undefined, null, "", "\0\ud800", { a: [1] }, "x".repeat(500_000)];
    expect(await Promise.all(values.map((value) => queue.call("echo", value)))).toEqual(values);
  });

  test("a call rejects once its job has used up its attempts", async () => {
    const { queue, open } = await setUp(source);
    let runs = 0;
    (await open()).work({ job: () => ++runs && fail() });
    const error = await queue
      .call("job", null, { retry: { attempts: 2, delay: 0 } })
      .catch((thrown) => thrown);
    expect([error.code, error.cause.message, runs]).toEqual(["ERR_JOB_FAILED", "no", 2]);
  });

  test("a result that cannot be stored fails a call without a rerun, and does not matter to an add", async () => {
    const { queue } = await setUp(source);
    let runs = 0;
    queue.work({ job: () => BigInt(++runs) });
    await expect(queue.call("job", null, { retry: { attempts: 3 } })).rejects.toThrow("result is 1n");
    await queue.add("job");
    await counts(queue, { succeeded: 1, failed: 1 });
    expect(runs).toBe(2);
  });

  test("a timeout or an abort ends the wait and leaves the job queued", async () => {
    const { queue } = await setUp(source);
    const controller = new AbortController();
    const { signal } = controller;
    await expect(queue.call("job", null, { timeout: 10 })).rejects.toMatchObject({ code: "ERR_TIMEOUT" });
    const aborted = queue.call("job", null, { signal });
    controller.abort("enough");
    await expect(aborted).rejects.toBe("enough");
    await expect(queue.call("never added", null, { signal })).rejects.toBe("enough");
    await counts(queue, { queued: 2 });
  });

  test("a call rejects if its job is discarded, or its queue closed", async () => {
    const { queue, open } = await setUp(source);
    const codes = Promise.all(range(2).map(() => queue.call("job").catch(({ code }) => code)));
    await counts(queue, { queued: 2 });
    await (await open()).discard(1);
    await queue.close();
    expect(await codes).toEqual(["ERR_CLEARED", "ERR_CLOSED"]);
  });

  test("a result is kept until its time is up", async () => {
    const { queue, sql } = await setUp(source, { retention: 0 });
    queue.work({ job: () => "kept" });
    await queue.call("job");
    expect(await queue.get(1)).toMatchObject({ state: "succeeded", result: "kept" });
    await sql("update §.finished set expires_at = now()");
    await counts(queue, { succeeded: 0 });
  });
}
