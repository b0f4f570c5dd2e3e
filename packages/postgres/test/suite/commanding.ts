import { expect, test } from "vitest";
import { counts, fail, failAll, gate, range, until } from "./harness.js";
import { setUpCommand } from "./terminal.js";

const refusal = (message) => ({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
const throwPayload = (payload) => Promise.reject(new Error(payload));

export function commanding(source) {
  test("status shows each name, the longest lines with their heads, and the commonest errors", async () => {
    const { queue, dispatchq, json } = await setUpCommand(source);
    expect((await dispatchq("status")).stdout).toBe("The queue is empty.\n");
    await queue.addMany([
      { name: "merge", key: "main", payload: "conflict", holdOnFailure: true },
      ...range(30).map(() => ({ name: "merge", key: "main" })),
      { name: "index", path: "/docs" },
      ...range(4).map((n) => ({ name: "index", path: `/docs/${n}` })),
      { name: "index", path: "/free" },
      ...range(3).map((n) => ({ name: "mail", payload: `no user ${n}` })),
      { name: "mail", payload: "no user 4f2a-99", retry: { attempts: 2, delay: 60_000 } },
    ]);
    const lines = [
      { key: "main", waiting: 30, estimated: false, head: { id: 1 } },
      { path: "/docs", waiting: 4, estimated: false, head: { id: 32 } },
    ];
    expect(await json("status")).toMatchObject({ lines });

    queue.work({ merge: throwPayload, mail: throwPayload });
    await counts(queue, { failed: 4, delayed: 1 });
    expect(await json("status")).toMatchObject({ lines, names: { index: { queued: 2, blocked: 4 } } });
    const { stdout } = await dispatchq("status");
    expect(stdout).toMatch(/^merge +0 +30 +0 +0 +1 +0 +\d+m?s$/m);
    expect(stdout).toMatch(/^key main +30 +job 1 \(merge, failed: conflict\)$/m);
    expect(stdout).toMatch(/^path \/docs +4 +job 32 \(index, queued\)$/m);
    expect(stdout).toMatch(/^mail +3 +1 +41 +no user #\nmerge +1 +0 +1 +conflict$/m);
  });

  test("status stays on one screen, estimates long lines, and notices that no worker runs", async () => {
    const { queue, sql, dispatchq, json } = await setUpCommand(source);
    await queue.addMany(range(24_000).map((n) => ({ name: `name ${n % 50}`, key: n % 2 ? "hot" : n % 100 })));
    await sql("update §.jobs set added_at = now() - interval '200 minutes' where id = 1");
    const [hot] = (await json("status")).lines;
    expect(hot).toMatchObject({ key: "hot", estimated: true, head: { id: 2 } });
    expect(Math.abs(hot.waiting - 12_000)).toBeLessThan(2000);
    const { stdout } = await dispatchq("status");
    expect(stdout).toMatch(
      /^! Queued, with none running: name 0\n.*^name 0 .* 3h 20m$.*^key hot +~1\d,000 /ms,
    );
    expect(stdout).toMatch(/^\(41 more\) +\d+ +19,6\d\d /m);
    expect(stdout.split("\n").length).toBeLessThan(24);

    await sql(failAll("name < 'name 3'", "'no ' || id"));
    expect((await dispatchq("status")).stdout).toMatch(/^name \d+ +~[45]\d0 +0 +\d+ +no #$/m);
  });

  test("status counts the jobs on keys behind a full limit, and keeps the codes in errors apart", async () => {
    const { queue, json } = await setUpCommand(source);
    await queue.setLimit("tenant", { concurrency: 2 });
    await queue.addMany([
      ...range(500).map((n) => ({ name: "sync", key: n % 10, uses: { tenant: "acme" } })),
      ...range(5).map((n) => ({ name: "mail", payload: `HTTP ${n % 2 ? 401 : 503} for order ${100 + n}` })),
    ]);
    queue.work({ sync: () => gate().opened, mail: throwPayload });
    await counts(queue, { running: 2, failed: 5, queued: 0 });
    const { lines, errors } = await json("status");
    expect(lines[0]).toMatchObject({
      limit: "tenant",
      key: "acme",
      waiting: 498,
      head: { id: 1, state: "running" },
    });
    expect(errors).toMatchObject([
      { message: "HTTP 503 for order #", failed: 3 },
      { message: "HTTP 401 for order #", failed: 2 },
    ]);
  });

  test("status names job.call where a worker waits for itself", async () => {
    const { queue, sql, dispatchq } = await setUpCommand(source);
    await queue.add("outer");
    queue.work({ outer: () => gate().opened });
    await counts(queue, { running: 1 });
    await sql("update §.leases set stuck = true");
    expect((await dispatchq("status")).stdout).toMatch(/^! .*use job\.call in: outer$/m);
  });

  test("pause says when no job or worker has the name", async () => {
    const { queue, dispatchq } = await setUpCommand(source);
    queue.work({ mail() {} });
    expect((await dispatchq("pause mial")).stdout).toBe("Paused mial, but no job or worker has that name.\n");
    await until(async () =>
      expect((await dispatchq("pause mail")).stdout).toMatch(/^Paused mail, with 0 queued/),
    );
  });

  test("cancel keeps the record for the queue's own retention", async () => {
    const { queue, sql, dispatchq } = await setUpCommand(source, { retention: 7 * 86_400_000 });
    await dispatchq(`cancel ${await queue.add("job")}`);
    expect(await sql("select from §.finished where expires_at > now() + interval '6 days'")).toHaveLength(1);
  });

  test("add, list and show tell of the same job", async () => {
    const { queue, dispatchq, json } = await setUpCommand(source);
    expect(await dispatchq("add mail --key inbox")).toEqual({ code: 0, stdout: "1\n", stderr: "" });
    const { id } = await json(`add mail {"to":"ada"} --key inbox --engine gpu --composition=-4 --attempts 3`);
    const stored = await queue.get(id);
    expect(stored).toMatchObject({ payload: { to: "ada" }, key: "inbox", engines: ["gpu"], composition: -4 });
    expect(await json("list --composition=-4")).toEqual([
      JSON.parse(JSON.stringify({ ...stored, history: undefined, steps: undefined })),
    ]);
    expect((await dispatchq("list --limit 1")).stdout).toMatch(
      /^ID +NAME.*\n1 +mail +queued .*\n\n.* --after 1\n$/,
    );
    expect(await json(`show ${id}`)).toMatchObject({ id, why: { reason: "key", waitsFor: [1] } });
    expect((await dispatchq(`show ${id}`)).stdout).toMatch(
      /waits for +the key inbox\nbehind +1 \(mail, queued\)/,
    );
    expect(await dispatchq("show 99")).toEqual(refusal(/job 99 is not on record/));
  });

  test("retry changes one job at once, and many only with --yes", async () => {
    const { queue, dispatchq, json } = await setUpCommand(source);
    await queue.addMany([...range(4).map(() => ({ name: "job" })), { name: "job", key: "k" }]);
    const worker = queue.work({ job: fail });
    await counts(queue, { failed: 5 });
    await worker.stop();
    expect((await dispatchq("retry 1")).stdout).toBe("Retried 1 job.\n");
    expect(await dispatchq("retry 1 2 --yes")).toEqual(refusal(/job 1 is not a failed job/));
    expect(await dispatchq("retry --yes")).toEqual(refusal(/1 of 4 failed jobs.*--force/));
    expect(await dispatchq("retry --name job --skip-late")).toEqual(
      refusal(/would retry 3 failed jobs; add --yes/),
    );
    expect(await queue.stats()).toMatchObject({ failed: 4 });
    expect(await json("retry --name job --skip-late --yes")).toEqual({ retried: 3, skipped: 1 });
    expect(await json("retry 5 --force")).toEqual({ retried: 1, skipped: 0 });
    expect(await dispatchq("retry")).toMatchObject({ code: 0, stdout: "Retried 0 jobs.\n" });
  });

  test("cancel changes one job at once, and many only with --yes", async () => {
    const { queue, dispatchq, json } = await setUpCommand(source);
    await queue.addMany(range(6).map((n) => ({ name: "job", key: "k", holdOnFailure: n === 2 })));
    queue.work({ job: fail });
    await counts(queue, { failed: 3, blocked: 3 });
    expect((await dispatchq("cancel 6")).stdout).toBe("Cancelled 1 job.\n");
    expect(await dispatchq("cancel 6")).toEqual(refusal(/job 6 has finished/));
    expect(await dispatchq("cancel 4 5")).toEqual(refusal(/would cancel 2 jobs; add --yes/));
    expect(await dispatchq("cancel --key k")).toEqual(refusal(/would cancel 5 jobs; add --yes/));
    expect(await json("cancel --state blocked --yes")).toEqual({ cancelled: 2, dependants: 0 });
    expect(await queue.stats()).toMatchObject({ failed: 3, discarded: 3 });
  });

  test("add takes times, dependencies, values and limits", async () => {
    const { queue, dispatchq, json } = await setUpCommand(source);
    await queue.setLimit("tenant", { concurrency: 1 });
    const added = async (flags) => json(`show ${(await json(`add job ${flags}`)).id}`);
    const delayed = await added("--delay 1.5h --priority=-2 --unique u");
    expect(delayed).toMatchObject({ state: "delayed", priority: -2 });
    expect(Date.parse(delayed.runAt) - Date.parse(delayed.addedAt)).toBeCloseTo(5_400_000, -4);
    expect(await added("--unique u")).toMatchObject({ id: delayed.id });
    expect(await added("--run-at 2999-01-31T09:00+01:00")).toMatchObject({
      runAt: "2999-01-31T08:00:00.000Z",
    });
    expect(await added(`--after ${delayed.id}`)).toMatchObject({
      why: { reason: "job", waitsFor: [delayed.id] },
    });
    await queue.backOff("tenant", "a=b", 60_000);
    expect(await added("--uses tenant=a=b")).toMatchObject({ why: { reason: "limit", key: "a=b" } });
    expect(await dispatchq("add job --uses tenat=a")).toEqual(refusal(/tenat/));
  });

  test("status shows a pause and a failed job that others come after, and cancelling it cancels them", async () => {
    const { queue, dispatchq } = await setUpCommand(source);
    const after = [await queue.add("bad")];
    await queue.addMany([{ name: "job" }, { name: "job", after }, { name: "job", after }]);
    expect((await dispatchq("pause job")).stdout).toBe("Paused job, with 1 queued and 0 running.\n");
    const worker = queue.work({ bad: fail, job() {} });
    await counts(queue, { failed: 1, queued: 1 });
    const { stdout } = await dispatchq("status");
    expect(stdout).toMatch(/^! Paused: job\n.*^after a failed job +2 +job 1 \(bad, failed: no\)$/ms);
    await dispatchq("resume job");
    await counts(queue, { succeeded: 1 });
    await worker.stop();
    await queue.add("job", null, { after: [3, 4] });
    expect(await dispatchq("cancel 1")).toEqual(refusal(/cancel 1 job, and 3 dependent jobs; add --yes/));
    await dispatchq("cancel 1 --yes");
    expect(await queue.stats()).toMatchObject({ blocked: 0, discarded: 4 });
  });

  test("limits shows what is in use and who waits, and raises one bound without losing the other", async () => {
    const { queue, dispatchq, json } = await setUpCommand(source);
    expect((await dispatchq("limits")).stdout).toBe("No limit is set.\n");
    const rate = { limit: 100, interval: 60_000 };
    await queue.setLimit("tenant", { concurrency: 2, rate });
    await queue.addMany(
      range(8).map((n) => ({ name: `job ${n % 2}`, uses: { tenant: n < 7 ? "acme" : "quiet" } })),
    );
    queue.work({ "job 0": () => gate().opened, "job 1": () => gate().opened });
    await counts(queue, { running: 3 });
    const line = /^limit tenant: acme +5 +job 1 \(job 0, running\)$/m;
    expect((await dispatchq("status")).stdout).toMatch(line);
    const { stdout } = await dispatchq("limits");
    expect(stdout).toMatch(line);
    expect(stdout).toMatch(/^tenant +2 +100\/1m +3 +2$/m);
    expect((await json("limits tenant --concurrency 7")).limits).toMatchObject([{ concurrency: 7, rate }]);
    await counts(queue, { running: 8 });
    expect((await json("limits tenant --rate none")).limits).toMatchObject([{ concurrency: 7, rate: null }]);
    expect(await dispatchq("limits tenat --rate 5/1s")).toEqual(refusal(/no limit "tenat"/));
  });

  test("limits gives one key settings of its own, takes them away, and ends a back-off", async () => {
    const { queue, dispatchq, json } = await setUpCommand(source);
    await queue.setLimit("tenant", { concurrency: 1 });
    await queue.addMany(Array(5).fill({ name: "job", uses: { tenant: "acme" } }));
    await queue.backOff("tenant", "acme", 600_000);
    queue.work({ job: () => gate().opened });
    await dispatchq("limits tenant --key acme --concurrency 3");
    expect((await dispatchq("limits tenant --key acme --rate 9/1s")).stdout).toMatch(
      /^tenant +acme +3 +9\/1s +0$/m,
    );
    await dispatchq("limits tenant --key acme --end-back-off");
    await counts(queue, { running: 3 });
    expect(await json("limits tenant --key acme --reset")).toMatchObject({
      limits: [{ concurrency: 1 }],
      keys: [],
    });
    expect((await dispatchq("limits tenant --reset")).stderr).toContain("--reset needs --key");
  });

  test("update changes one job at once, and many only with --yes", async () => {
    const { queue, dispatchq, json } = await setUpCommand(source);
    await queue.addMany([...Array(3).fill({ name: "job", delay: 600_000 }), { name: "job" }]);
    expect(await json('update 1 --priority 5 --payload {"to":1}')).toEqual({ updated: 1, skipped: 0 });
    expect(await queue.get(1)).toMatchObject({ priority: 5, payload: { to: 1 }, state: "delayed" });
    expect(await dispatchq("update --name job --delay 0")).toEqual(refusal(/update up to 4 jobs.*--yes/));
    expect((await dispatchq("update --name job --delay 0 --yes")).stdout).toBe(
      "Updated 3 jobs, and left 1 job not waiting for a time.\n",
    );
    expect(await queue.stats()).toMatchObject({ queued: 4 });
    expect((await dispatchq("update 1")).stderr).toContain("say what to change");
  });

  test("workers, status, throughput and show look back on what has run", async () => {
    const { queue, sql, dispatchq } = await setUpCommand(source);
    expect((await dispatchq("workers")).stdout).toBe("No worker runs.\n");
    expect((await dispatchq("throughput")).stdout).toBe("No job ended in the last 15m.\n");
    const id = await queue.add("mail", "hello", { keep: 60_000, retry: { attempts: 2, delay: 0 } });
    await queue.add("broken");
    queue.work({ mail: (_, { attempt }) => attempt > 1 || fail(), broken: fail }, { concurrency: 3 });
    await counts(queue, { succeeded: 1, failed: 1 });
    await until(async () =>
      expect((await dispatchq("workers")).stdout).toMatch(/ alive +0 +3 .* mail, broken$/m),
    );
    expect((await dispatchq("throughput --name mail")).stdout).toMatch(
      /^MINUTE +NAME +SUCCEEDED +FAILED\n\S+ +mail +1 +0\n$/,
    );
    expect((await dispatchq(`show ${id}`)).stdout).toMatch(/^keep +1m$.*^history .* no$.*"hello"/ms);

    await sql("update §.workers set heard_at = now() - interval '5 minutes'");
    expect((await dispatchq("workers")).stdout).toMatch(/ quiet /);
    expect((await dispatchq("status")).stdout).toContain(`! Workers that went quiet without stopping: `);
  });

  test("schedules lists each with its next time", async () => {
    const { queue, dispatchq } = await setUpCommand(source);
    expect((await dispatchq("schedules")).stdout).toBe("There are no schedules.\n");
    await queue.schedule("yearly", {
      cron: "0 3 1 1 *",
      timeZone: "Europe/Zurich",
      name: "report",
      payload: [1],
    });
    const row = /^yearly +0 3 1 1 \* +Europe\/Zurich +report +\d+-01-01T02:00:00Z +\[1\]$/m;
    expect((await dispatchq("schedules")).stdout).toMatch(row);
  });

  test("only migrate creates a schema", async () => {
    const { sql, schema, dispatchq, json } = await setUpCommand(source);
    await sql("drop schema § cascade");
    for (const line of [
      "status",
      "list",
      "show 1",
      "add job",
      "retry 1",
      "cancel 1",
      "pause job",
      "resume job",
      "limits",
      "schedules",
    ])
      expect(await dispatchq(line)).toEqual(
        refusal(/^dispatchq: there is no queue in schema .*migrate.*\n$/),
      );
    expect((await dispatchq("migrate --print")).stdout).toContain("create table jobs");
    expect(await sql("select from pg_namespace where nspname = $1", [schema])).toEqual([]);
    expect(await json("migrate")).toMatchObject({ from: 0 });
    expect((await dispatchq("migrate")).stdout).toMatch(/is up to date/);
  });

  test("users' text cannot move the cursor, start a line or reorder one, and JSON still holds all of it", async () => {
    const { queue, dispatchq, json } = await setUpCommand(source);
    const text = "a\x1b[2J\x9b1A\r\b\x07\0\x7f\u202e\u2028\ud800\tz";
    const job = {
      name: `${text}\nforged`,
      payload: text,
      key: `${text}\nforged`,
      locality: text,
      holdOnFailure: true,
    };
    await queue.addMany([job, job]);
    queue.work({ [job.name]: () => Promise.reject(Object.assign(new Error(text), { [text]: text })) });
    await counts(queue, { failed: 1 });
    for (const line of [
      "status",
      "list",
      "show 1",
      "show 2",
      "status --json",
      "show 1 --json",
      `add job ${text}`,
      text,
    ]) {
      const { stdout, stderr } = await dispatchq(line);
      expect(stdout + stderr, line).toMatch(/^[ -~…\n\ufffd]+$/);
      expect(stdout + stderr, line).not.toMatch(/^forged/m);
    }
    expect(await json("show 2")).toMatchObject({ name: job.name, payload: text, key: job.key });
  });
}
