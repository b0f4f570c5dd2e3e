import { randomBytes } from "node:crypto";
import { PostgresQueue } from "@dispatchq/postgres";
import { chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { relay } from "../../postgres/test-server/relay.js";
import { serve } from "../src/command/serve.js";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});
afterAll(() => browser.close());

/** A new queue on the server, and a dashboard whose own connection to it can be cut. */
export async function stage() {
  const schema = `dashboard_${randomBytes(6).toString("hex")}`;
  const queue = await PostgresQueue.open({ url: process.env.DATABASE_URL, schema, keep: 3_600_000 });
  onTestFinished(async () => {
    await queue.close({ timeout: 0 });
    const other = await PostgresQueue.open({ url: process.env.DATABASE_URL, schema });
    await other.transaction((client) => client.query(`drop schema ${schema} cascade`));
    await other.close();
  });
  const { url: relayed, hooks } = await relay(process.env.DATABASE_URL);
  const shown = await PostgresQueue.open({ url: relayed, schema, keep: 3_600_000 });
  const { url, close } = await serve(shown, { port: 0, access: "write" });
  onTestFinished(() => {
    close();
    return shown.close({ timeout: 0 });
  });
  const setDown = (down: boolean): void => {
    hooks.onRequest = (link) => down && link.cut();
  };
  return { queue, schema, url, shown, setDown, stopServing: close };
}

/** The test fails if a script throws, if the page's own policy blocks anything, or if it loads from elsewhere. */
export async function open(url: string, options = {}): Promise<Page> {
  const context = await browser.newContext(options);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
  context.on(
    "request",
    (request) => new URL(request.url()).host === new URL(url).host || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Waits, without reloading, until the page says something. */
export function shows(page: Page, text: string | RegExp): Promise<void> {
  return expect.poll(async () => (await page.locator("body").innerText()).replace(/\s+/g, " ")).toMatch(text);
}

/** A link or a button, by the start of its name. */
export function control(page: Page, name: string) {
  const options = { name: new RegExp(`^${name}`) };
  return page.getByRole("link", options).or(page.getByRole("button", options)).first();
}
