import { expect, test } from "vitest";
import { counts, fail, gate, range, setUp } from "./harness.js";

const HOUR = 3_600_000;

export function counting(source) {
  test("count and list agree with each job's own state, beyond the nearest 2,000 jobs", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("tenant", { concurrency: 1 });
    const filler = await queue.addMany(range(2001).map(() => ({ name: "filler", delay: HOUR })));
    await queue.addMany([{ name: "slow", key: "held", uses: { tenant: "full" } }, { name: "bad" }]);
    const slow = gate();
    queue.work({ slow: () => slow.opened, bad: fail });
    await counts(queue, { running: 1, failed: 1 });
    const kinds = [
      {},
      { key: "held" },
      { key: "free" },
      { uses: { tenant: "full" } },
      { uses: { tenant: "roomy" } },
      { after: [filler[0]] },
    ];
    await queue.addMany(["one", "100%'s"].flatMap((name) => kinds.map((kind) => ({ name, ...kind }))));

    const others = await queue.list({ after: filler.at(-1) });
    for (const [state, total] of Object.entries({ queued: 5, blocked: 7, running: 1, failed: 1 })) {
      expect(await queue.count({ state })).toBe(total);
      for (const named of [{}, { name: "100%'s" }]) {
        const expected = others.filter((job) => job.state === state && job.name === (named.name ?? job.name));
        expect(await queue.list({ state, ...named })).toEqual(expected);
        expect(await queue.count({ state, ...named })).toBe(expected.length);
      }
    }
    expect(await queue.count({ state: "delayed" })).toBe(2001);
    expect(await queue.count()).toBe(2015);
    await expect(queue.count({ state: "succeeded" })).rejects.toThrow(/state must be/);
    slow.open();
  });

  test("overview has so many of the longest lines, and all of health", async () => {
    const { queue } = await setUp(source);
    await queue.addMany(["a", "a", "b", "b", "b"].map((key) => ({ name: "job", key })));
    await queue.pause("job");
    expect(await queue.health()).toMatchObject({ at: expect.any(Date), paused: ["job"], stuck: [] });
    expect(await queue.overview({ top: 1 })).toMatchObject({
      names: { job: { queued: 2, blocked: 3 } },
      lines: [{ reason: "key", key: "b", waiting: 2 }],
      paused: ["job"],
    });
    await expect(queue.overview({ top: 501 })).rejects.toThrow("top must be at most 500");
  });

  test("limits and keyLimits give what setLimit was given", async () => {
    const { queue } = await setUp(source);
    await queue.setLimit("tenant", { concurrency: 2 });
    for (const key of [7, "acme"]) await queue.setLimit("tenant", { concurrency: 5 }, { key });
    expect(await queue.limits()).toMatchObject([
      { name: "tenant", concurrency: 2, rate: null, keysWithSettings: 2 },
    ]);
    const seven = { name: "tenant", key: "7", concurrency: 5, used: 0 };
    expect(await queue.keyLimits()).toEqual([seven, { ...seven, key: "acme" }]);
    expect(await queue.keyLimits({ limit: 1 })).toEqual([seven]);
    expect(await queue.keyLimits({ name: "tenant", key: 7 })).toEqual([seven]);
  });
}
