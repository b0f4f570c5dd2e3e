import { describe, expect, test } from "vitest";
import { counts, range, until } from "../test/suite/harness.js";
import { ROUTES } from "./routes.js";
import { crashServer, kill, stage } from "./stage.js";

const lease = 1000;
const onOneKey = [{ tag: "A", wait: true }, { tag: "B" }].map((payload) => ({
  name: "job",
  payload,
  key: "k",
}));

describe.each(ROUTES)("%s", (_, url) => {
  test("a key's worker is killed mid-job: the job runs again before the next", async () => {
    const { queue, spawn, events } = await stage(url);
    await queue.addMany(onOneKey);
    const first = spawn({ work: { lease } });
    await until(() => expect(events("start")).toHaveLength(1));
    const second = spawn({ work: { lease } });
    await kill(first);
    await until(() => expect(events("start")).toHaveLength(2));
    second.send("go on");
    await counts(queue, { succeeded: 2 });
    expect(events("start").map(({ tag, attempt }) => `${tag}${attempt}`)).toEqual(["A1", "A1", "B1"]);
  });

  test("a key's worker is frozen past its lease, then thawed: its completion is refused", async () => {
    const { queue, spawn, events } = await stage(url);
    await queue.addMany(onOneKey);
    const first = spawn({ work: { lease } });
    await until(() => expect(events("start")).toHaveLength(1));
    first.kill("SIGSTOP");
    const second = spawn({ work: { lease: 10 * lease } });
    await until(() => expect(events("start")).toHaveLength(2));

    first.send("go on");
    first.kill("SIGCONT");
    await until(() =>
      expect([events("end"), events("lost")]).toMatchObject([[{ pid: first.pid }], [{ pid: first.pid }]]),
    );
    expect(await queue.stats()).toMatchObject({ succeeded: 0, running: 1, blocked: 1 });
    second.send("go on");
    await until(() => expect(events("complete")).toHaveLength(2));
    const starts = events("start");
    expect(starts.map(({ tag }) => tag)).toEqual(["A", "A", "B"]);
    expect(
      events("complete")
        .map(({ token }) => token)
        .sort(),
    ).toEqual([starts[1].token, starts[2].token]);
  });

  test("a worker that thaws does not start the jobs that it had prefetched", async () => {
    const { queue, spawn, events } = await stage(url);
    await queue.addMany(range(50).map((n) => ({ name: "job", payload: { freeze: n === 10 } })));
    const frozen = spawn({ work: { lease, concurrency: 1 } });
    await until(() => expect(events("start")).toHaveLength(11));
    expect((await queue.stats()).running).toBeGreaterThan(1);
    queue.work({ job() {} });
    await counts(queue, { succeeded: 50 });
    frozen.kill("SIGCONT");
    await until(() => expect(events("lost")).toContainEqual(expect.objectContaining({ id: 11 })));
    expect(events("start")).toHaveLength(11);
  });

  test("one job among 200 kills every worker that runs it: it alone fails", async () => {
    const { queue, spawn } = await stage(url);
    const payloads = range(200).map((n) => ({ poison: n === 77, ms: n % 10 }));
    await queue.addMany(payloads.map((payload) => ({ name: "job", payload })));
    let done = false;
    const supervise = () => done || spawn({ work: { lease } }).on("exit", supervise);
    range(2).forEach(supervise);
    await counts(queue, { succeeded: 199, failed: 1 }, 60_000).finally(() => (done = true));
    expect(await queue.failed()).toMatchObject([
      { payload: { poison: true }, crashes: 3, error: { code: "ERR_CRASHED" } },
    ]);
  });

  test("40 slow jobs: a process that joins late gets its share at once", async () => {
    const { queue, spawn, events } = await stage(url);
    await queue.addMany(range(40).map(() => ({ name: "job", payload: { wait: true } })));
    spawn({ work: {} });
    await until(() => expect(events("start")).toHaveLength(24));
    const { pid } = spawn({ work: {} });
    await until(() => expect(events("start").filter((start) => start.pid === pid)).toHaveLength(16));
  });

  test("the server crashes while a job runs and a caller waits: both go on, and nothing runs twice", async () => {
    const { queue, spawn, events } = await stage(url);
    const worker = spawn({ work: {} });
    const result = queue.call("job", { wait: true }).then(() => "answered");
    await until(() => expect(events("start")).toHaveLength(1));
    await crashServer();
    worker.send("go on");
    expect(await result).toBe("answered");
    await queue.call("job", {});
    expect(events("start").map(({ attempt }) => attempt)).toEqual([1, 1]);
  });

  test("processes that start together create one schema", async () => {
    const { sql, spawn, events, open } = await stage(url);
    await sql("drop schema § cascade");
    for (const _ of range(4)) spawn({ produce: { jobs: 5, keys: 2 } });
    await until(() => expect(events("added")).toHaveLength(20));
    expect([events("error"), (await (await open()).list()).length]).toEqual([[], 20]);
  });
});
