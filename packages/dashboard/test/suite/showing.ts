import { DispatchError, RetryAfterError } from "@dispatchq/postgres";
import { expect, onTestFinished, test, vi } from "vitest";
import { visitor } from "../client.js";

const fail = (message) => () => Promise.reject(new Error(message));

export function showing(queue) {
  test("an empty queue says so on every page", async () => {
    const { get } = visitor(queue);
    expect((await get("/")).text).toMatch(/Nothing is stuck.*The queue is empty/);
    expect((await get("/jobs")).text).toContain("No jobs match");
    expect((await get("/limits")).text).toContain("No limit is set");
    expect((await get("/workers")).text).toContain("No worker runs");
    expect((await get("/schedules")).text).toContain("There are no schedules");
    expect(await get("/jobs/1")).toMatchObject({
      status: 404,
      text: expect.stringContaining("not on record"),
    });
    expect(await get("/nowhere")).toMatchObject({
      status: 404,
      text: expect.stringContaining("no such page"),
    });
  });

  test("a chain of causes leads through a job and a key to the failed job at the head", async () => {
    const head = await queue.add("debit", null, { key: "ledger", holdOnFailure: true });
    await queue.work({ debit: fail("no funds") }).drain();
    const next = await queue.add("credit", null, { key: "ledger" });
    const last = await queue.add("receipt", null, { after: [next] });

    const { get } = visitor(queue);
    const { text } = await get(`/jobs/${last}`);
    expect(text).toContain(
      `This job waits for the jobs that it comes after. Job ${next}: credit blocked waits for the key ledger. ` +
        `Job ${head}: debit failed stays until it is retried or cancelled. no funds Retry job ${head}`,
    );
    const overview = (await get("/")).text;
    expect(overview).toContain(`The key "ledger" is stuck behind failed job ${head}, with 1 job waiting.`);
    expect(overview).not.toContain("1 debit job failed");
  });

  test("a chain stops after ten jobs, and leads on from there", async () => {
    const ids = [await queue.add("link")];
    while (ids.length < 12) ids.push(await queue.add("link", null, { after: [ids.at(-1)] }));
    const { text } = await visitor(queue).get(`/jobs/${ids[11]}`);
    expect(text.match(/waits for/g)).toHaveLength(10);
    expect(text).toContain(`Behind job ${ids[1]}.`);
  });

  test("a job shows its steps, its result and the other jobs of its composition", async () => {
    const id = await queue.add("trip", { to: "Oslo" });
    await queue
      .work({
        trip: async (_, job) => [
          await job.step("book", () => "seat 4"),
          await job.call("taxi", null, { step: "ride" }),
        ],
        taxi: () => "paid",
      })
      .drain();
    const { get } = visitor(queue);
    const { text } = await get(`/jobs/${id}`);
    expect(text).toMatch(/Payload \{ "to": "Oslo" \} Result \[ "seat 4", "paid" \]/);
    expect(text).toMatch(/book succeeded \S+ "seat 4" ride call succeeded \S+ job \d+ "paid"/);
    expect(text).toMatch(/Other jobs of its composition .* \d+: taxi succeeded/);
    expect(JSON.parse((await get(`/jobs/${id}/json`)).html)).toMatchObject({ id, payload: { to: "Oslo" } });
  });

  test("the charts count what ended, over each range", async () => {
    const { get } = visitor(queue);
    await queue.advance(2 * 3_600_000);
    await queue.addMany([{ name: "tick" }, { name: "tick" }, { name: "tick" }]);
    await queue.work({ tick() {} }).drain();
    expect((await get("/")).text).toMatch(/ 3 succeeded bars of 1m .* 0 failed /);
    expect((await get("/?last=6h")).text).toMatch(/ 5 succeeded bars of 6m .* 1 failed /);
  });

  test("a list has pages of 50, which keep its filter", async () => {
    const ids = await queue.addMany(Array.from({ length: 51 }, () => ({ name: "paged" })));
    const { get } = visitor(queue);
    const first = await get("/jobs?name=paged");
    expect(first.text).toContain("51 jobs");
    expect(first.text.match(/\d+: paged/g)).toHaveLength(50);
    const next = /href="([^"]*)">Next page/.exec(first.html)[1].replaceAll("&amp;", "&");
    expect((await get(next)).text.match(/\d+: \w+/g)).toEqual([`${ids[50]}: paged`]);
  });

  test("each field of the filter finds its job", async () => {
    await queue.setLimit("a=b", { concurrency: 1 });
    const composition = await queue.newComposition();
    const options = { key: "k&1", path: "x/y", unique: "u 1", composition, uses: { "a=b": "c=d" } };
    const id = await queue.add("found", null, options);
    const merged = await queue.add("found", null, { coalesce: "c1", delay: 60_000 });
    const found = async (query) =>
      (await visitor(queue).get(`/jobs?${query}`)).text.match(/\d+(?=: \w)/g).map(Number);
    for (const query of [
      `id=${id}`,
      "key=k%261",
      "path=x",
      "unique=u+1",
      `composition=${composition}`,
      "limit=a%3Db&limitKey=c%3Dd",
    ])
      expect(await found(query), query).toEqual([id]);
    expect(await found("coalesce=c1")).toEqual([merged]);
    expect(await found("name=found&state=delayed&key=")).toEqual([merged]);
  });

  test.each([
    ["/jobs?nmae=mail", 'There is no field "nmae"'],
    ["/jobs?name=a&name=b", "Name may be given only once"],
    ["/jobs?state=done", "State must be one of"],
    ["/jobs?id=seven", "Id must be a whole number"],
    ["/jobs?limitKey=acme", "A limit key needs a limit"],
    ["/jobs/99999999999999999999", "Id must be a whole number"],
    ["/?last=1y", "Last must be one of 1h, 6h, 24h"],
  ])("%s is refused with its cause", async (path, cause) => {
    expect(await visitor(queue).get(path)).toMatchObject({
      status: 400,
      text: expect.stringContaining(cause),
    });
  });

  test("a long payload is cut short, and a long table too", async () => {
    const id = await queue.add("large", "x".repeat(900_000));
    await queue.addMany(Array.from({ length: 201 }, (_, n) => ({ name: `kind ${n}` })));
    onTestFinished(() => queue.cancel({ state: "queued" }));
    const { get } = visitor(queue);
    const page = await get(`/jobs/${id}`);
    expect(page.text).toContain("These are its first 20,000 characters");
    expect(page.html.length).toBeLessThan(30_000);
    expect((await get("/jobs?name=large")).html.length).toBeLessThan(10_000);
    expect((await get("/")).text).toContain("Only the first 200 are shown");
  });

  test("past ten paused names, the rest are counted, and each is resumed from its list", async () => {
    const names = Array.from({ length: 12 }, (_, n) => `held ${n + 10}`);
    for (const name of names) await queue.pause(name);
    onTestFinished(() => Promise.all(names.map((name) => queue.resume(name))));
    const { get } = visitor(queue);
    expect((await get("/")).text).toContain("Paused: 2 more held 20, held 21");
    expect((await get("/jobs?name=held+21")).text).toMatch(/^Jobs: held 21 paused Resume/);
  });

  test("a job that keeps failing says when it tries next, and that its first attempts are left out", async () => {
    const id = await queue.add("stubborn", null, { retry: { attempts: 30, delay: 0 } });
    await queue
      .work({
        async stubborn(_, job) {
          if (job.attempt === 22) throw new RetryAfterError(3_600_000);
          throw new Error("not yet");
        },
      })
      .drain();
    const { text } = await visitor(queue).get(`/jobs/${id}`);
    expect(text).toMatch(/waits for its next attempt, at .*The last 20 of 22\./);
    expect(text).not.toContain("Other jobs of its composition");
  });

  test("failed jobs are told of, though commoner errors crowd theirs out", async () => {
    const names = Array.from({ length: 10 }, (_, n) => `noisy ${n}`);
    const retry = { attempts: 2, delay: 3_600_000 };
    await queue.addMany([...names, ...names].map((name) => ({ name, retry })));
    await queue.work(Object.fromEntries(names.map((name) => [name, fail("busy")]))).drain();
    onTestFinished(() => queue.cancel({ error: "busy" }));
    expect((await visitor(queue).get("/")).text).toContain("There is 1 failed job in all.");
  });

  test("a page goes without a slow part, and asks to be refreshed at once", async () => {
    const id = await queue.add("slow");
    const list = vi.spyOn(queue, "list").mockReturnValue(new Promise(() => {}));
    onTestFinished(() => list.mockRestore());
    const html = await (await visitor(queue).request(`/jobs/${id}`)).text();
    expect(html).toContain("Looking through the jobs…");
    expect(html).toContain('data-refresh-in="0"');
  });

  test("no page shows a connection string, be it in the queue's error or a job's", async () => {
    const url = "postgres://app:hunter2@db.test/shop";
    const id = await queue.add("leaky");
    await queue.work({ leaky: (_, job) => job.step("dial", fail(`no route to ${url} today`)) }).drain();
    for (const path of ["/", "/jobs?name=leaky", `/jobs/${id}`, `/jobs/${id}/json`]) {
      const { html } = await visitor(queue).get(path);
      expect(html).toContain("no route to postgres:// today");
      expect(html).not.toContain("hunter2");
    }

    const down = vi
      .spyOn(queue, "workers")
      .mockRejectedValue(new DispatchError("ERR_DATABASE", `lost ${url}`));
    onTestFinished(() => down.mockRestore());
    const { status, html, text } = await visitor(queue).get("/workers");
    expect([status, text]).toEqual([503, expect.stringContaining("The queue cannot be reached")]);
    expect(html).not.toContain("hunter2");
  });
}
