import { expect, test, vi } from "vitest";
import { control, open, shows, stage } from "./stage.js";

/** Counts a page's requests. Its timers are under the test's control, so that a minute takes no time. */
async function watch(url) {
  const page = await open(`${url}jobs/add`);
  await page.clock.install();
  await page.goto(url);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 100));
  const fetches = await page.evaluateHandle(() => {
    const [real, calls] = [fetch, { count: 0 }];
    window.fetch = (...args) => {
      calls.count++;
      return real(...args);
    };
    return calls;
  });
  const inAMinute = async () => {
    await page.clock.runFor(60_000);
    return fetches.evaluate(({ count }) => count);
  };
  return { page, inAMinute };
}

test("a row stays where it is on the screen, with the focus, while problems and rows appear above it", async () => {
  const { queue, url } = await stage();
  await queue.addMany(Array.from({ length: 60 }, (_, n) => ({ name: `m${n + 10}`, delay: 3_600_000 })));
  const page = await open(url);
  const link = control(page, "m40");
  await link.focus();
  const before = await link.boundingBox();

  await queue.addMany([{ name: "a1" }, { name: "a2" }]);
  await Promise.all([queue.pause("a1"), queue.pause("a2")]);
  await shows(page, /Paused: a1.*Paused: a2/);
  const after = await link.boundingBox();
  expect(Math.abs(after.y - before.y)).toBeLessThan(1);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("m40");
});

test("a half-typed filter outlasts a refresh", async () => {
  const { queue, url } = await stage();
  const page = await open(`${url}jobs`);
  await page.getByLabel("Name").fill("ma");
  await page.getByText("More fields").click();
  await page.getByLabel("Path").fill("a/");
  await queue.add("mail");
  await shows(page, "1 job ");
  await page.keyboard.type("b");
  expect([await page.getByLabel("Name").inputValue(), await page.getByLabel("Path").inputValue()]).toEqual([
    "ma",
    "a/b",
  ]);
});

test("a page holds still while text is selected", async () => {
  const { queue, url } = await stage();
  const page = await open(`${url}jobs`);
  await page.getByText("No jobs match").selectText();
  await queue.add("mail");
  for (let refresh = 0; refresh < 2; refresh++) await page.waitForResponse(`${url}jobs`);
  expect(await page.evaluate(() => String(getSelection()))).toBe("No jobs match.");
  await page.evaluate(() => getSelection().removeAllRanges());
  await shows(page, "1 job ");
});

test("a hidden tab asks for nothing, and catches up when it is shown", async () => {
  const { page, inAMinute } = await watch((await stage()).url);
  // A headless browser has no tab in the background.
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  expect(await inAMinute()).toBe(0);
  await setHidden(false);
  expect(await inAMinute()).toBeGreaterThan(0);
});

test("a tab asks for nothing while auto-refresh is off", async () => {
  const { page, inAMinute } = await watch((await stage()).url);
  await page.getByLabel("Auto-refresh").uncheck();
  expect(await inAMinute()).toBe(0);
  await page.getByLabel("Auto-refresh").check();
  expect(await inAMinute()).toBeGreaterThan(0);
});

test("ten tabs share each read of the queue", async () => {
  const { url, shown } = await stage();
  const [read, times] = [shown.overview.bind(shown), []];
  vi.spyOn(shown, "overview").mockImplementation((options) => {
    times.push(performance.now());
    return read(options);
  });
  const first = await open(url);
  const tabs = [first];
  while (tabs.length < 10) {
    tabs.push(await first.context().newPage());
    await tabs.at(-1).goto(url);
  }
  for (let round = 0; round < 2; round++) await Promise.all(tabs.map((tab) => tab.waitForResponse(url)));
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  expect(gaps.length).toBeGreaterThan(0);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3000);
});

test("while the database is down a page keeps what it had and says so, and afterwards both pages recover", async () => {
  const { queue, url, setDown } = await stage();
  await queue.add("mail");
  const page = await open(`${url}jobs`);
  setDown(true);
  await shows(page, /This page has not been updated since .* Could not .* 1: mail/);
  const late = await open(`${url}jobs`);
  await shows(late, "The queue cannot be reached");

  await queue.add("mail");
  setDown(false);
  for (const each of [page, late]) {
    await shows(each, "2 jobs");
    expect(await each.getByText("has not been updated").isVisible()).toBe(false);
  }
});

test("a page says when its server has gone", async () => {
  const { url, stopServing } = await stage();
  const page = await open(url);
  stopServing();
  await shows(page, "The dashboard's server does not answer.");
});
