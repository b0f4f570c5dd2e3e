import { expect, onTestFinished, test, vi } from "vitest";
import { visitor } from "../client.js";

const many = (count, job) => Array.from({ length: count }, () => job);

export function changing(queue) {
  test("a job is added with what was typed", async () => {
    await queue.setLimit("seats", { concurrency: 2 });
    const typed = { payload: '{"to": "ada"}', key: "k", delay: "10m", priority: "-2", attempts: "3" };
    const { text } = await visitor(queue).post("/jobs/add", {
      name: "typed",
      ...typed,
      limit: "seats",
      limitKey: "a",
    });
    expect(text).toMatch(/The job is in the queue. Job \d+: typed delayed/);
    expect(await queue.list({ name: "typed" })).toMatchObject([
      {
        payload: { to: "ada" },
        key: "k",
        priority: -2,
        retry: { attempts: 3 },
        uses: { seats: { key: "a" } },
      },
    ]);
  });

  test.each([
    [{ name: "" }, "Name must be given"],
    [{ payload: "{to: 1}" }, "Payload must be JSON"],
    [{ payload: "12345678901234567890" }, "numbers that JavaScript would round"],
    [{ delay: "soon" }, "Delay must be a time such as"],
    [{ limit: "absent" }, 'There is no limit "absent"'],
  ])("an add with %o is refused, and its form keeps what was typed", async (fields, cause) => {
    const { status, text, html } = await visitor(queue).post("/jobs/add", {
      name: "refused",
      key: "kept",
      ...fields,
    });
    expect([status, text]).toEqual([400, expect.stringContaining(cause)]);
    expect(html).toContain('value="kept"');
    expect(await queue.count({ name: "refused" })).toBe(0);
  });

  test("many jobs change only after the user has been told how many", async () => {
    const { get, post } = visitor(queue);
    await queue.addMany(many(3, { name: "doomed" }));
    expect((await get("/jobs/cancel?name=doomed")).text).toContain("Cancel 3 jobs");
    expect((await post("/jobs/cancel?name=doomed")).status).toBe(400);

    await queue.addMany(many(2, { name: "doomed" }));
    expect((await post("/jobs/cancel?name=doomed", { told: 3 })).text).toMatch(
      /^Cancel 5 jobs .*the matches have grown to 5 jobs/,
    );
    expect(await queue.count({ name: "doomed" })).toBe(5);
    expect((await post("/jobs/cancel?name=doomed", { told: 5 })).text).toMatch(
      /Cancelled 5 jobs.*No jobs match/,
    );
  });

  test("a change's form uses the count of the list that leads to it", async () => {
    await queue.addMany(many(51, { name: "counted" }));
    const count = vi.spyOn(queue, "count");
    onTestFinished(() => count.mockRestore());
    const { get } = visitor(queue);
    await get("/jobs?name=counted");
    expect((await get("/jobs/cancel?name=counted")).text).toContain("Cancel 51 jobs");
    expect(count).toHaveBeenCalledOnce();
  });

  test.each([
    ["/jobs/cancel", "Say which jobs to change"],
    ["/jobs/cancel?name=", "Say which jobs to change"],
    ["/jobs/cancel?state=queued&nmae=mail", "There is no field"],
    ["/jobs/cancel?state=succeeded", "State must be"],
    ["/jobs/retry?state=queued", "This applies only to failed jobs"],
  ])("%s changes nothing", async (path, cause) => {
    const before = await queue.count();
    expect((await visitor(queue).post(path, { told: 1e6 })).text).toContain(cause);
    expect(await queue.count()).toBe(before);
  });

  test("a retry that would run jobs out of order asks first", async () => {
    const { post } = visitor(queue);
    const [late, plain] = await queue.addMany([{ name: "flaky", key: "freed" }, { name: "flaky" }]);
    await queue.work({ flaky: () => Promise.reject(new Error("down")) }).drain();
    const states = async () => (await queue.list({ name: "flaky" })).map(({ id, state }) => [id, state]);

    const asked = await post("/jobs/retry?name=flaky", { told: 2 });
    expect(asked.text).toMatch(/Later jobs may have run.*Retry only the others Retry 2 jobs anyway/);
    await post("/jobs/retry?name=flaky", { told: 2, late: "skip" });
    expect(await states()).toEqual([
      [late, "failed"],
      [plain, "queued"],
    ]);
    expect((await post(`/jobs/retry?id=${late}`, { late: "force" })).text).toContain("Retried 1 job");
    expect((await post(`/jobs/retry?id=${late}`)).text).toContain("No job was changed");
  });

  test("delayed jobs run now, and waiting ones take a priority", async () => {
    const { post } = visitor(queue);
    await queue.addMany([{ name: "later", delay: 3_600_000 }, { name: "later" }]);
    expect((await post("/jobs/priority?name=later", { told: 2, priority: "high" })).text).toContain(
      "must be a number",
    );
    await post("/jobs/priority?name=later", { told: 2, priority: "7" });
    expect((await queue.list({ name: "later" })).map(({ priority }) => priority)).toEqual([7, 7]);

    expect((await post("/jobs/run-now?name=later", { told: 1 })).text).toContain("Ended the wait of 1 job");
    await queue.work({ later() {} }).drain();
    expect(await queue.count({ name: "later" })).toBe(0);
  });

  test("an event reaches the job that waits for it", async () => {
    const { get, post } = visitor(queue);
    const handlers = { loan: (_, job) => job.waitFor("approval") };
    const id = await queue.add("loan");
    await queue.work(handlers).drain();
    const { text } = await get(`/jobs/${id}`);
    expect(text).toContain('This job waits for the event "approval". Send “approval”…');
    expect(text).not.toContain(`Run job ${id} now`);
    await post(`/jobs/send?id=${id}`, { event: "approval", payload: '"yes"' });
    await queue.work(handlers).drain();
    expect(await queue.get(id)).toMatchObject({ state: "succeeded", result: "yes" });
  });

  test("a limit's form gives back its settings exactly, and a key's own come and go", async () => {
    const { get, post } = visitor(queue);
    await queue.setLimit("api", { concurrency: 1500, rate: { limit: 1000, interval: 90_000 } });
    expect((await get("/limits/change?limit=api")).html).toMatch(/value="1500".*value="1000\/90s"/);
    await post("/limits/change?limit=api", { concurrency: "none", rate: "5/1m" });
    expect(await queue.limits()).toContainEqual(
      expect.objectContaining({ name: "api", concurrency: null, rate: { limit: 5, interval: 60_000 } }),
    );

    const { text } = await post("/limits/change?limit=api&key=acme", { concurrency: "9", rate: "" });
    expect(text).toContain("acme api 9 the limit's");
    await post("/limits/change?limit=api&key=acme", { concurrency: "", rate: "" });
    expect(await queue.keyLimits()).toEqual([]);

    expect((await post("/limits/change?limit=api", { concurrency: "0" })).status).toBe(400);
    expect((await post("/limits/change?limit=typo", { concurrency: "1" })).status).toBe(404);
  });

  test("a back-off ends, and a name is paused and resumed, from the job that they hold", async () => {
    const { get, post } = visitor(queue);
    await queue.setLimit("host", { concurrency: 1 });
    await queue.backOff("host", "slow", 3_600_000);
    const id = await queue.add("fetch", null, { uses: { host: "slow" } });
    expect((await get(`/jobs/${id}`)).text).toMatch(/room in the limit host: slow, at .* End the back-off/);
    await post("/limits/end-back-off?limit=host&key=slow");

    expect((await post("/pause?name=fetch")).text).toContain("Paused: fetch");
    expect((await get(`/jobs/${id}`)).text).toContain("waits for its name to be resumed. Resume fetch");
    await post("/resume?name=fetch");
    expect((await get(`/jobs/${id}`)).text).toContain("No live worker handles fetch");
  });
}
