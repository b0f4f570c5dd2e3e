import { expect, onTestFinished, test, vi } from "vitest";
import { PermanentError, RetryAfterError } from "../../src/index.js";
import { counts, next, setUp } from "./harness.js";

export function retrying(source) {
  test("a worker's retry is the default, and its `when` is asked about every job", async () => {
    const { queue } = await setUp(source);
    const attempts = {};
    function job(message, { attempt }) {
      attempts[message] = attempt;
      throw message === "permanent" ? new PermanentError(message) : new Error(message);
    }
    queue.work({ job }, { retry: { attempts: 3, delay: 0, when: (error) => error.message !== "hopeless" } });
    const retry = { attempts: 2, delay: 0 };
    await queue.addMany(
      [
        { payload: "default" },
        { payload: "permanent" },
        { payload: "own", retry },
        { payload: "hopeless", retry },
      ].map((each) => ({ name: "job", ...each })),
    );
    await counts(queue, { failed: 4 });
    expect(attempts).toEqual({ default: 3, permanent: 1, own: 2, hopeless: 1 });
    await expect(queue.add("job", null, { retry: { attempts: 2, when: () => true } })).rejects.toThrow(
      "work()",
    );
  });

  test("RetryAfterError outranks maxDelay", async () => {
    const { queue } = await setUp(source);
    queue.work({ job: () => Promise.reject(new RetryAfterError(60_000)) });
    const retried = next(queue, "retry");
    const id = await queue.add("job", null, { retry: { attempts: 2, maxDelay: 1 } });
    expect((await retried).delay).toBe(60_000);
    expect((await queue.get(id)).runAt - Date.now()).toBeGreaterThan(30_000);
  });

  test.for([
    [30, 30],
    [1e200, 36_500],
  ])("a RetryAfterError of %d days is waited out, and overflows no timer", async ([asked, days]) => {
    const { queue } = await setUp(source);
    const warn = vi.spyOn(process, "emitWarning");
    onTestFinished(() => warn.mockRestore());
    queue.work({ job: () => Promise.reject(new RetryAfterError(asked * 86_400_000)), other: () => {} });
    const retried = next(queue, "retry");
    const id = await queue.add("job", null, { retry: { attempts: 2 } });
    await retried;
    await queue.call("other");
    expect(((await queue.get(id)).runAt - Date.now()) / 86_400_000).toBeCloseTo(days);
    expect(warn).not.toHaveBeenCalled();
  });
}
