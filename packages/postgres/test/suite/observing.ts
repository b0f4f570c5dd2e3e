import { expect, test } from "vitest";
import { counts, fail, gate, range, setUp, until } from "./harness.js";

export function observing(source) {
  test("the latest progress shows, frequent calls share a write, and a failure keeps the last", async () => {
    const { queue } = await setUp(source);
    const release = gate();
    queue.work({
      async job(_, { progress }) {
        expect(() => progress(NaN)).toThrow("progress must be JSON");
        for (const done of range(10_000)) progress({ done, of: "é\0" });
        await release.opened;
        progress("last");
        fail();
      },
    });
    const id = await queue.add("job");
    await until(async () => expect((await queue.get(id)).progress).toEqual({ done: 9999, of: "é\0" }));
    release.open();
    await counts(queue, { failed: 1 });
    expect(await queue.get(id)).toMatchObject({ progress: "last", error: { message: "no" } });
  });

  test("an interceptor carries values from an add to its attempts, and sees a timeout at once", async () => {
    const { queue, sql } = await setUp(source);
    const release = gate();
    queue.work({ job: () => "result", hang: () => release.opened });
    const seen = [];
    const undo = queue.intercept({
      carry: (name) => ({ from: name }),
      async attempt([{ job, carried, waited }], run) {
        seen.push([job.name, carried, waited > 60_000, await run().catch((error) => error.code)]);
      },
    });
    expect(await queue.call("job")).toBe("result");
    await queue.pause("hang");
    await queue.addMany([{ name: "hang", timeout: 1 }]);
    await sql("update §.jobs set added_at = added_at - interval '2 minutes'");
    await queue.resume("hang");
    await until(() => expect(seen).toHaveLength(2));
    release.open();
    undo();
    await queue.call("job");
    expect(seen).toEqual([
      ["job", { from: "job" }, false, "result"],
      ["hang", { from: "hang" }, true, "ERR_TIMEOUT"],
    ]);
  });
}
