// Someone with no shell starts at the overview, finds what is wrong, and cures it.
import { fork } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { control, open, shows, stage } from "./stage.js";

const many = (count, job) => Array.from({ length: count }, (_, n) => ({ payload: n, ...job }));

async function stickAKey(queue) {
  const ids = await queue.addMany(many(4, { name: "invoice", key: "account 7", holdOnFailure: true }));
  let mended = false;
  queue.work({
    invoice() {
      if (!mended) throw new Error("no tax rate");
    },
  });
  await expect.poll(() => queue.count({ state: "failed" })).toBe(1);
  mended = true;
  return ids;
}

test("a stuck key: from a customer's job to the failed one ahead of it", async () => {
  const { queue, url } = await stage();
  const ids = await stickAKey(queue);
  const page = await open(url);
  await shows(page, `The key "account 7" is stuck behind failed job ${ids[0]}, with 3 jobs waiting.`);

  await control(page, "Jobs").click();
  await page.getByLabel("Key", { exact: true }).fill("account 7");
  await control(page, "Filter").click();
  await control(page, `${ids[3]}: invoice`).click();
  await shows(
    page,
    /waits for the key account 7.*failed stays until it is retried or cancelled. no tax rate/,
  );
  await control(page, `Retry job ${ids[0]}`).click();
  await shows(page, /Retried 1 job. Job \d+: invoice succeeded/);
  await expect.poll(async () => (await queue.stats()).succeeded).toBe(4);
  expect(page.url()).toBe(`${url}jobs/${ids[0]}`);
});

test("a stuck key, by keyboard alone: the failed job is cancelled", async () => {
  const { queue, url } = await stage();
  const [head] = await stickAKey(queue);
  const page = await open(url);
  const tabTo = async (text) => {
    for (let presses = 0; presses < 20; presses++) {
      await page.keyboard.press("Tab");
      if ((await page.evaluate(() => document.activeElement.textContent)) !== text) continue;
      expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe("solid");
      return page.keyboard.press("Enter");
    }
    throw new Error(`Tab does not reach "${text}"`);
  };
  await tabTo("Skip to the content");
  await tabTo(`Cancel job ${head}…`);
  await shows(page, "This cannot be undone");
  await tabTo(`Cancel job ${head}`);
  await shows(page, "Cancelled 1 job.");
  await expect.poll(() => queue.stats()).toMatchObject({ succeeded: 3, discarded: 1 });
});

test("a full tenant: its own limit is raised, and no other's", async () => {
  const { queue, url } = await stage();
  await queue.setLimit("tenant", { concurrency: 2 });
  await queue.addMany(many(9, { name: "export", uses: { tenant: "acme" } }));
  queue.work({ export: (_, job) => once(job.signal, "abort") });
  const page = await open(url);
  await shows(page, 'The limit "tenant" is full for "acme", with 7 jobs waiting.');

  await control(page, "Change the limit").click();
  await page.getByLabel("Concurrency").fill("nine");
  await control(page, "Save").click();
  await shows(page, 'Concurrency must be a whole number; got "nine"');
  await page.getByLabel("Concurrency").fill("9");
  await control(page, "Save").click();
  await shows(page, /Changed the limit.* tenant 2 no bound 9 .* acme tenant 9 the limit's 9/);
  await control(page, "Overview").click();
  await shows(page, "Nothing is stuck");
});

test("a dead worker: the pages name it and what it handled, and show its job done by the next", async () => {
  const { queue, url, schema } = await stage();
  const id = await queue.add("render");
  const child = fork(fileURLToPath(new URL("stuck-worker.js", import.meta.url)), [schema], { execArgv: [] });
  onTestFinished(() => void child.kill("SIGKILL"));
  await expect.poll(() => queue.workers()).toMatchObject([{ running: 1 }]);
  const page = await open(url);
  await shows(page, "Nothing is stuck");

  child.kill("SIGKILL");
  await shows(page, new RegExp(`Workers that went quiet without stopping: \\S+:${child.pid}`));
  await control(page, "Workers that went quiet").click();
  await shows(page, "No live worker handles render. Start one that does.");
  await control(page, "render").click();
  await control(page, `${id}: render`).click();

  queue.work({ render: () => "done" });
  await shows(page, new RegExp(`render succeeded.*Attempts.*:${child.pid}.*:${process.pid}`));
});

test.each([true, false])(
  "an outage's failures are retried, and no others (scripts: %s)",
  async (javaScriptEnabled) => {
    const { queue, url } = await stage();
    let down = true;
    await queue.addMany([...many(120, { name: "mail" }), { name: "mail", payload: "nobody" }]);
    queue.work({
      mail(to) {
        if (to === "nobody") throw new Error("no such address");
        if (down) throw new Error(`HTTP 503 for message ${to}`);
      },
    });
    await expect.poll(() => queue.count({ state: "failed" })).toBe(121);
    down = false;

    const page = await open(url, { javaScriptEnabled });
    await shows(page, "120 mail jobs failed with: HTTP 503 for message #");
    await control(page, "Retry them").click();
    await control(page, "Retry 120 jobs").click();
    await shows(page, "Retried 120 jobs.");
    await expect.poll(() => queue.stats()).toMatchObject({ succeeded: 120, failed: 1 });
  },
);

test.for([true, false])(
  "a slow count follows its form, which offers no change until then (scripts: %s)",
  async (javaScriptEnabled) => {
    const { queue, shown, url } = await stage();
    await queue.addMany([{ name: "mail" }, { name: "mail" }]);
    const [count, allowed] = [shown.count.bind(shown), new EventEmitter()];
    vi.spyOn(shown, "count").mockImplementationOnce((filter) =>
      once(allowed, "go").then(() => count(filter)),
    );

    const page = await open(`${url}jobs/cancel?name=mail`, { javaScriptEnabled });
    await shows(page, "Looking through the jobs");
    expect(await page.getByRole("button").count()).toBe(0);
    allowed.emit("go");
    await control(page, "Cancel 2 jobs").click();
    await shows(page, "Cancelled 2 jobs.");
  },
);

test("a form that is sent twice in a row adds one job", async () => {
  const { queue, url } = await stage();
  const page = await open(`${url}jobs/add?name=mail`);
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/jobs/add*", (route) => held.then(() => route.continue()));
  const sent = await page.evaluate(() => {
    const outcomes = [];
    addEventListener("submit", (event) => outcomes.push(!event.defaultPrevented));
    for (let click = 0; click < 2; click++) document.querySelector("main button").click();
    return outcomes;
  });
  release();
  await shows(page, "The job is in the queue.");
  expect([sent, await queue.count()]).toEqual([[true, false], 1]);
});
