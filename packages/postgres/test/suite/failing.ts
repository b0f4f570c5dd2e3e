import { expect, test } from "vitest";
import { counts, fail, next, range, runInOrder, setUp, until } from "./harness.js";

export function failing(source) {
  test("a job backs off between attempts, then is kept, listed and announced", async () => {
    const { queue } = await setUp(source);
    const [attempts, delays] = [[], []];
    const announced = next(queue, "failed");
    queue.on("retry", ({ delay }) => delays.push(delay));
    const id = await queue.add("job", { n: 1 }, { key: "k", retry: { attempts: 3, delay: 10, jitter: 0 } });
    queue.work({
      job(_, { attempt }) {
        attempts.push(attempt);
        throw Object.assign(new RangeError("too\0far"), { code: "E_FAR" });
      },
    });
    const job = await announced;
    expect([attempts, delays]).toEqual([
      [1, 2, 3],
      [10, 20],
    ]);
    expect(job).toMatchObject({ id, name: "job", payload: { n: 1 }, key: "k", attempts: 3, holding: false });
    expect(job.error).toMatchObject({ name: "RangeError", message: "too\0far", code: "E_FAR" });
    expect(job.failedAt.getTime()).toBeGreaterThan(job.addedAt.getTime());
    expect(await queue.failed()).toEqual([job]);
  });

  test("whatever a handler throws is kept", async () => {
    const { queue } = await setUp(source);
    const unreadable = Object.defineProperty(new Error(), "message", { get: fail });
    const thrown = ["text", undefined, { status: 503 }, unreadable, new Error("x".repeat(1e6))];
    await queue.addMany(range(5).map((payload) => ({ name: "job", payload })));
    queue.work({ job: (n) => Promise.reject(thrown[n]) });
    await counts(queue, { failed: 5 });
    expect((await queue.failed()).map(({ error }) => error.message)).toEqual([
      "text",
      "undefined",
      "{ status: 503 }",
      expect.stringContaining("cannot be read"),
      "x".repeat(8192),
    ]);
  });

  test("an error keeps its cause, its members and its plain fields, but no objects", async () => {
    const { queue } = await setUp(source);
    const refused = Object.assign(new Error("refused"), { code: "ECONNREFUSED", port: 80 });
    const cause = new AggregateError([refused], "no address");
    const thrown = Object.assign(new TypeError("fetch failed", { cause }), {
      status: 503,
      request: { token: "s3cret" },
    });
    refused.cause = thrown;
    queue.work({ job: () => Promise.reject(thrown) });
    const { cause: revived } = await queue.call("job").catch((error) => error);
    const expected = {
      status: 503,
      cause: { message: "no address", errors: [{ code: "ECONNREFUSED", port: 80 }] },
    };
    const [{ error }] = await queue.failed();
    expect(error).toMatchObject(expected);
    expect([revived.status, revived.cause.errors[0]]).toEqual([503, expect.any(Error)]);
    expect(JSON.stringify(error)).not.toContain("s3cret");
  });

  test("a forced retry goes behind a job that is committed but not yet in line", async () => {
    const { queue } = await setUp(source);
    const id = await queue.add("job", "retried", { key: "k" });
    const worker = queue.work({ job: fail });
    await counts(queue, { failed: 1 });
    await worker.stop();
    await queue.add("job", "before", { key: "k" });
    await queue.retry(id, { force: true });
    await queue.add("job", "after", { key: "k" });
    expect(await runInOrder(queue, 3)).toEqual(["before", "retried", "after"]);
  });

  test("failed lists every job, or a page of one name", async () => {
    const { queue } = await setUp(source);
    const ids = await queue.addMany(range(250).map((n) => ({ name: n % 2 ? "odd" : "even" })));
    queue.work({ odd: fail, even: fail });
    await counts(queue, { failed: 250 });
    expect(await queue.failed()).toHaveLength(100);
    expect((await queue.failed({ limit: Infinity })).map(({ id }) => id)).toEqual(ids);
    const page = await queue.failed({ name: "odd", after: ids[1], limit: 2 });
    expect(page.map(({ id }) => id)).toEqual([ids[3], ids[5]]);
  });

  test("a failed job frees its key, so retry must be forced, and goes to the back", async () => {
    const { queue } = await setUp(source);
    const [id, second] = await queue.addMany(
      ["job", "unhandled"].map((name) => ({ name, payload: name, key: "k" })),
    );
    const worker = queue.work({ job: fail });
    await counts(queue, { failed: 1, queued: 1, blocked: 0 });
    await expect(queue.retry(id)).rejects.toMatchObject({ code: "ERR_LATE" });
    expect(await queue.retry(id, { force: true })).toBe(true);
    await counts(queue, { blocked: 1, failed: 0 });
    await worker.stop();
    await queue.discard(second);
    expect(await runInOrder(queue, 1)).toEqual(["job"]);
    expect(await queue.retry(id)).toBe(false);
  });

  test("a failed job with no keys needs no force", async () => {
    const { queue } = await setUp(source);
    const id = await queue.add("job", null, { key: [] });
    const attempts = [];
    queue.work({ job: (_, { attempt }) => attempts.push(attempt) === 1 && fail() });
    await counts(queue, { failed: 1 });
    expect(await queue.retry(id)).toBe(true);
    await counts(queue, { succeeded: 1 });
    expect(attempts).toEqual([1, 1]);
  });

  test.for([
    ["retry", ["A", "A", "B"]],
    ["discard", ["A", "B"]],
  ])("holdOnFailure keeps the key until %s", async ([action, expected]) => {
    const { queue } = await setUp(source);
    const [id] = await queue.addMany(
      ["A", "B"].map((payload) => ({ name: "job", payload, key: "k", holdOnFailure: true })),
    );
    const seen = [];
    queue.work({ job: (payload) => seen.push(payload) === 1 && fail() });
    await counts(queue, { failed: 1, blocked: 1 });
    expect(await queue.failed()).toMatchObject([{ holding: true }]);
    expect(await queue[action](id)).toBe(true);
    await until(() => expect(seen).toEqual(expected));
  });

  test("discarding a blocked job frees only what waited for it alone", async () => {
    const { queue } = await setUp(source);
    const keys = [["a"], ["a", "b"], ["a"], ["b"]];
    const ids = await queue.addMany(keys.map((key, payload) => ({ name: "job", payload, key })));
    const seen = [];
    queue.work({ job: (n) => new Promise(() => seen.push(n)) });
    await counts(queue, { running: 1, blocked: 3 });
    expect([await queue.discard(ids[0]), await queue.discard(ids[1]), await queue.discard(ids[1])]).toEqual([
      false,
      true,
      false,
    ]);
    await until(() => expect(seen).toEqual([0, 3]));
    expect(await queue.stats()).toMatchObject({ blocked: 1, discarded: 1 });
  });

  test("succeeded and discarded jobs are removed after the retention, and failed ones stay", async () => {
    const { queue } = await setUp(source, { retention: 50 });
    const [good, , dropped] = await queue.addMany([{ name: "good" }, { name: "bad" }, { name: "dropped" }]);
    await queue.discard(dropped);
    queue.work({ good() {}, bad: fail });
    await counts(queue, { queued: 0, running: 0, failed: 1, succeeded: 0, discarded: 0 });
    expect(await queue.get(good)).toBeUndefined();
  });
}
