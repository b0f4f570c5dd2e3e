import { expect, test } from "vitest";
import { counts, failAll, range, runInOrder, setUp } from "./harness.js";

export function retryingMany(source) {
  /** Each job fails with its payload as the message. */
  async function withFailed(jobs) {
    const found = await setUp(source);
    await found.queue.addMany(jobs.map((job) => ({ name: "job", ...job })));
    const job = (payload) => Promise.reject(new Error(payload));
    const worker = found.queue.work({ job, other: job });
    await counts(found.queue, { failed: jobs.length });
    await worker.stop();
    return found;
  }

  test("retryMany gives the failed jobs that match a fresh start, and wakes an idle worker", async () => {
    const { queue, open } = await withFailed([
      { payload: "HTTP 503" },
      { payload: "HTTP 404" },
      { payload: "HTTP 503", name: "other" },
    ]);
    expect(await queue.retryMany({ name: "job", error: "503" })).toBe(1);
    expect(await queue.get(1)).toMatchObject({ state: "queued", attempts: 0, error: undefined });
    (await open()).work({ job() {}, other() {} });
    await counts(queue, { succeeded: 1, failed: 2 });
    expect(await queue.retryMany()).toBe(2);
    await counts(queue, { succeeded: 3 });
    expect(await queue.retryMany()).toBe(0);
  });

  test("jobs that freed their keys are refused with all the rest, unless skipped, or forced to the back in order", async () => {
    const late = range(3).map((n) => ({ key: "k", payload: `late ${n}`, composition: -n }));
    const { queue } = await withFailed([...late, { key: "k", payload: "held", holdOnFailure: true }]);
    await queue.add("job", "behind", { key: "k" });
    await expect(queue.retryMany()).rejects.toMatchObject({
      code: "ERR_LATE",
      message: expect.stringContaining("3 of these 4"),
    });
    expect(await queue.stats()).toMatchObject({ failed: 4 });
    expect(await queue.retryMany({}, { skipLate: true })).toBe(1);
    expect(await queue.retryMany({}, { force: true })).toBe(3);
    expect(await runInOrder(queue, 5)).toEqual(["held", "behind", "late 0", "late 1", "late 2"]);
  });

  test("two at once retry each job once, and each reports its progress", async () => {
    const { queue, sql } = await setUp(source);
    await queue.addMany(range(5001).map(() => ({ name: "job" })));
    await sql(failAll("true", "'no'"));
    const progress = [];
    const [one, other] = await Promise.all([
      queue.retryMany({}, { onProgress: (...step) => progress.push(step) }),
      queue.retryMany(),
    ]);
    expect(one + other).toBe(5001);
    const [done, total] = progress.at(-1);
    expect(done).toBe(total);
  });

  test("a field that is undefined or misspelt is refused, as it would retry more than was meant", async () => {
    const { queue } = await withFailed([{}]);
    await expect(queue.retryMany({ name: undefined })).rejects.toThrow(/^name must be given a value/);
    await expect(queue.retryMany({ nam: "job" })).rejects.toThrow(/no option "nam"/);
    await expect(queue.retryMany({}, { force: true, skipLate: true })).rejects.toThrow(/not both/);
    expect(await queue.stats()).toMatchObject({ failed: 1 });
  });
}
