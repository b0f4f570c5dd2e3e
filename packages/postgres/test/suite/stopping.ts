import { expect, test } from "vitest";
import { aborted, counts, gate, range, setUp, until } from "./harness.js";

export function stopping(source) {
  test("stop awaits running jobs, records them, and hands back the prefetched ones", async () => {
    const { queue } = await setUp(source);
    const [blocked, end] = [gate(), gate()];
    const ids = await queue.addMany(range(60).map((payload) => ({ name: "job", payload })));
    const job = (n) => n === 5 && blocked.open() === undefined && end.opened;
    const worker = queue.work({ job }, { concurrency: 1 });
    await blocked.opened;
    let stopped = false;
    const stopping = worker.stop().then(() => (stopped = true));
    await counts(queue, { running: 1, queued: 54 });
    expect(stopped).toBe(false);
    end.open();
    await stopping;
    expect(await queue.stats()).toMatchObject({ succeeded: 6, running: 0, queued: 54 });
    expect(await queue.get(ids[6])).toMatchObject({ attempts: 0 });
  });

  test("a handler that ignores a stop's signal runs again after its lease, which is no crash", async () => {
    const { queue, sql } = await setUp(source);
    const started = gate();
    await queue.add("job", "again");
    const worker = queue.work({ job: (_, job) => new Promise(() => started.open(job)) }, { lease: 400 });
    const job = await started.opened;
    await worker.stop({ timeout: 0 });
    expect(job.signal.reason.code).toBe("ERR_CLOSED");
    const again = gate();
    queue.work({ job: () => sql("select lapses from §.jobs").then(again.open) });
    expect(await again.opened).toEqual([{ lapses: 0 }]);
  });

  test("close lets running handlers use the queue, then refuses everything", async () => {
    const { queue, open } = await setUp(source);
    const [started, end] = [gate(), gate()];
    await queue.add("job");
    queue.work({ job: () => started.open() ?? end.opened.then(() => queue.add("follow-up")) });
    await started.opened;
    const closed = queue.close();
    end.open();
    await closed;
    await expect(queue.add("job")).rejects.toMatchObject({ code: "ERR_CLOSED" });
    await expect(queue.call("job")).rejects.toMatchObject({ code: "ERR_CLOSED" });
    expect(() => queue.work({ job() {} })).toThrow("closed");
    expect(await (await open()).stats()).toMatchObject({ succeeded: 1, queued: 1 });
  });

  test.for(["rejects", "resolves"])(
    "deploys: a handler that %s on close's signal is handed back at once, uncounted",
    async (ending) => {
      const { queue, open, sql } = await setUp(source);
      await queue.addMany([
        { name: "long", key: "k" },
        { name: "long", key: "k" },
      ]);
      for (const _ of range(3)) {
        const [deployed, started] = [await open(), gate()];
        const long = (_, job) =>
          started.open(job) ?? aborted(job).catch((reason) => ending === "rejects" && Promise.reject(reason));
        deployed.work({ long }, { lease: 600_000 });
        expect(await started.opened).toMatchObject({ id: 1, attempt: 1 });
        await deployed.close({ timeout: 0 });
        await counts(queue, { queued: 1, blocked: 1 });
      }
      expect(await sql("select lapses, failures, crashes from §.jobs where id = 1")).toEqual([
        { lapses: 0, failures: 0, crashes: 0 },
      ]);
    },
  );

  test.for(["queue", "job"])(
    "close finishes a handler's %s.call for another worker, and starts nothing else",
    async (caller) => {
      const { queue, open } = await setUp(source);
      const [started, closing] = [gate(), gate()];
      let result = null;
      async function outer(_, job) {
        await (started.open() ?? closing.opened);
        await queue.add("inner", "unasked");
        result = await { queue, job }[caller].call("inner", "asked", { key: "k" });
      }
      queue.work({ outer });
      queue.work({ inner: (payload) => payload });
      await queue.add("outer");
      await started.opened;
      await Promise.all([queue.close(), closing.open()]);
      expect(result).toBe("asked");
      expect(await (await open()).stats()).toMatchObject({ succeeded: 2, queued: 1 });
    },
  );

  test("close ends although callers never rest", async () => {
    const { queue } = await setUp(source);
    let answers = 0;
    queue.work({ job: () => queue.stats() });
    const callers = range(30).map(async () => {
      for (;;) answers += (await queue.call("job")) && 1;
    });
    const ended = Promise.allSettled(callers);
    await until(() => expect(answers).toBeGreaterThan(30));
    await queue.close();
    expect(new Set((await ended).map(({ reason }) => reason.code))).toEqual(new Set(["ERR_CLOSED"]));
  });
}
