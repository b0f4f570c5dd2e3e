import { expect, test } from "vitest";
import { counts, gate, next, range, setUp, until } from "./harness.js";

const PRIME = "select id::integer from §.jobs where prime_suspect";

export function crashing(source) {
  test("suspects start one at a time beside other work, and only the prime suspect is blamed", async () => {
    const { queue, sql } = await setUp(source, { poll: 20 });
    const end = gate();
    await queue.add("long");
    queue.work({ long: () => end.opened });
    await counts(queue, { running: 1 });
    await queue.addMany(range(5).map(() => ({ name: "job", maxCrashes: 1 })));
    await sql("update §.jobs set lapses = 2 where name = 'job'");

    const primes = [];
    async function job(_, { id }) {
      primes.push([id, await sql(PRIME)]);
      if (id !== 4) return;
      await until(async () => {
        await sql("update §.leases set due_at = now() where 4 = any(jobs)");
        expect((await queue.stats()).failed).toBe(1);
      });
    }
    const announced = next(queue, "failed");
    queue.work({ job }, { concurrency: 3, lease: 600_000 });
    expect(await announced).toMatchObject({ id: 4, attempts: 0, crashes: 1, error: { code: "ERR_CRASHED" } });
    await counts(queue, { succeeded: 4, failed: 1, running: 1 });
    expect(primes).toEqual([2, 3, 4, 5, 6].map((id) => [id, [{ id }]]));
    end.open();
  });

  test("suspects that never end all start, are cleared of their crashes, and hold up no other job", async () => {
    const { queue, sql } = await setUp(source);
    const end = gate();
    await queue.addMany(range(6).map(() => ({ name: "long" })));
    await sql("update §.jobs set lapses = 2, crashes = 1");
    let started = 0;
    queue.work({ long: () => ++started && end.opened, other: () => "ran" }, { lease: 1000 });
    expect(await queue.call("other")).toBe("ran");
    await until(() => expect(started).toBe(6));
    expect(await sql("select id::integer, prime_suspect from §.jobs where crashes > 0")).toEqual([
      { id: 6, prime_suspect: true },
    ]);
    end.open();
    await counts(queue, { succeeded: 7 });
  });

  test("suspects with one slot between them, whose children are suspects too, all finish", async () => {
    const { queue, sql } = await setUp(source);
    await sql("alter table §.jobs alter lapses set default 2");
    await queue.addMany(range(3).map(() => ({ name: "parent" })));
    queue.work({ parent: (_, job) => job.call("child"), child() {} }, { concurrency: 1, lease: 400 });
    await counts(queue, { succeeded: 6 });
  });
}
