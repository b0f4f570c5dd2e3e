// With SCREENSHOTS set to a folder, each look is also saved there.
import { join } from "node:path";
import axe from "axe-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { startDemo } from "../demo/src/demo.js";
import { serve } from "../src/command/serve.js";
import { PAGES } from "../src/routes.js";
import { control, open, shows, stage } from "./stage.js";

const SCREENS = { phone: { width: 360, height: 740 }, desktop: { width: 1280, height: 800 } };

/** At each width, light and dark: axe finds no fault, and nothing sticks out to the side. */
async function inspect(page, name) {
  await page.evaluate(axe.source);
  for (const [screen, size] of Object.entries(SCREENS)) {
    for (const colorScheme of ["light", "dark"]) {
      const look = `${name.replace(/\W+/g, "-")}-${screen}-${colorScheme}`;
      await page.setViewportSize(size);
      await page.emulateMedia({ colorScheme });
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${look}.png`), fullPage: true });
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"], preload: false }),
      );
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        look,
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), look).toBeLessThanOrEqual(
        size.width,
      );
    }
  }
}

describe("the demo", async () => {
  const { queue, stop } = await startDemo();
  const { url, close } = await serve(queue, { port: 0, access: "write" });
  afterAll(() => {
    close();
    return stop();
  });
  const first = async (filter) => `jobs/${(await queue.list(filter))[0].id}`;

  test("has jobs in every state", () =>
    expect
      .poll(async () => Object.entries(await queue.stats()).filter(([, value]) => value === 0))
      .toEqual([]));

  const pages = {
    overview: () => "",
    jobs: () => "jobs",
    "filtered jobs": () => "jobs?state=blocked&limit=host&limitKey=hooks.hooli.example",
    "a failed job": () => first({ state: "failed" }),
    "a job behind a key": () => first({ state: "blocked", name: "invoice" }),
    "a job at a limit": () => first({ state: "blocked", name: "export" }),
    "a running job": () => first({ state: "running", name: "export" }),
    "a retrying job": () => first({ state: "delayed", name: "webhook" }),
    "a job with steps": () => first({ name: "order" }),
    "a finished job": () => first({ state: "succeeded", name: "order" }),
    limits: () => "limits",
    workers: () => "workers",
    schedules: () => "schedules",
    add: () => "jobs/add",
    cancel: () => "jobs/cancel?name=export",
    priority: () => "jobs/priority?name=export",
    send: () => "jobs/send?id=1&event=approval",
    limit: () => "limits/change?limit=host",
    key: () => "limits/change?limit=host&key=hooks.hooli.example",
    pause: () => "pause?name=mail",
  };
  test.each(Object.keys(pages))("%s", async (name) => {
    const page = await open(url + (await pages[name]()));
    expect(await page.locator("#failure").count()).toBe(0);
    await inspect(page, name);
  });

  test("a refused form", async () => {
    const page = await open(`${url}jobs/add?name=mail`);
    await page.getByLabel("Payload").fill("{to: 1}");
    await control(page, "Add the job").click();
    await shows(page, "Payload must be JSON");
    await inspect(page, "refused");
  });

  test("a reader's overview", async () => {
    const reader = await serve(queue, { port: 0, access: "read" });
    onTestFinished(reader.close);
    await inspect(await open(reader.url), "reader");
  });
});

test.each([...Object.keys(PAGES), "/jobs/1"])("an empty queue's %s", async (path) => {
  await inspect(await open((await stage()).url + path.slice(1)), `empty${path}`);
});

test("long names, keys and errors", async () => {
  const { queue, url } = await stage();
  const long = "W".repeat(300);
  const [id] = await queue.addMany(
    [1, 2].map(() => ({ name: long, payload: long, key: long, holdOnFailure: true })),
  );
  queue.work({ [long]: () => Promise.reject(new Error(long)) });
  await expect.poll(() => queue.count({ state: "failed" })).toBe(1);
  for (const path of ["", "jobs", `jobs/${id + 1}`, "workers"])
    await inspect(await open(url + path), `long/${path}`);
});

test("the database down", async () => {
  const { url, setDown } = await stage();
  const page = await open(url);
  setDown(true);
  await shows(page, "has not been updated");
  await inspect(page, "stale");
  await inspect(await open(url), "down");
});
