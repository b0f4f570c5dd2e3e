// The recipe's own files, over real HTTP. Only the clock is simulated, so that a minute takes no time.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { startApi } from "../recipes/stand-ins/api.js";
import { pages, ROOT } from "./pages.js";
import { snippetsOf } from "./snippets.js";

const folder = mkdtempSync(join(ROOT, "docs/.snippets-"));
const [{ files }] = snippetsOf(pages.find(({ path }) => path === "docs/recipes/api-client.md"));
for (const [name, text] of Object.entries<string>(files)) writeFileSync(join(folder, name), text);
const { createClient } = await import(join(folder, "client.ts"));

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());
afterAll(() => rmSync(folder, { recursive: true }));

/** Moves the clock whenever no call is under way, until the promise settles. */
async function finish(client, promise) {
  let isDone = false;
  const result = promise.finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await new Promise(setImmediate);
    if (client.executor.stats().io.running === 0) vi.advanceTimersByTime(250);
  }
  return result;
}

const prompts = (count, tokensOf) => Array.from({ length: count }, (_, n) => "word".repeat(tokensOf(n)));

test.each([
  ["requests", prompts(1001, () => 10), () => 1 / 500],
  ["tokens, of which it uses a third", prompts(600, () => 350), ({ tokens }) => tokens / 90_000],
  ["tokens", prompts(300, (n) => 200 + ((n * 997) % 2000)), ({ tokens }) => tokens / 90_000],
])("a bulk job draws no 429, and uses nearly all of its quota of %s", async (_, inputs, shareOf) => {
  const api = await startApi();
  const client = createClient(api.url);
  expect(await finish(client, client.askAll("a", inputs).toArray())).toHaveLength(inputs.length);
  expect(api.refused).toBe(0);

  const end = api.calls.at(-1).at;
  const used = api.calls.filter(({ at }) => at < end).reduce((sum, call) => sum + shareOf(call), 0);
  expect(used / ((end - api.calls[0].at) / 60_000)).toBeGreaterThan(0.95);
});

test("a user's call goes ahead of the bulk job, and another key does not wait at all", async () => {
  const api = await startApi();
  const client = createClient(api.url);
  const bulk = client.askAll("a", Array(30).fill("word".repeat(8000))).toArray();
  await finish(client, client.ask("b", "word"));
  expect(performance.now()).toBeLessThan(1000);
  await finish(client, Promise.all([bulk, client.ask("a", "word".repeat(50_000))]));
  expect(api.calls.find(({ tokens }) => tokens === 50_100).at).toBeLessThan(62_000);
});

test("a key on a higher tier sends more at once", async () => {
  const client = createClient((await startApi()).url);
  client.setTier("big", 200_000);
  for (const key of ["big", "small"])
    for (const _ of [1, 2]) client.ask(key, "word".repeat(60_000)).catch(() => {});
  expect(client.executor.stats().limits.tokens).toMatchObject({ running: 3, waiting: 1 });
  await finish(client, client.executor.idle());
});

test("after a 429, nothing is sent on that key until Retry-After has passed", async () => {
  const api = await startApi();
  const client = createClient(api.url);
  api.calls.push({ key: "a", at: performance.now(), tokens: 90_000 }); // another program's
  const first = client.ask("a", "first");
  await finish(client, new Promise((resolve) => client.executor.on("retry", resolve)));
  const answers = await finish(client, Promise.all([first, client.ask("a", "second")]));
  expect([answers, api.refused]).toEqual([["FIRST", "SECOND"], 1]);
});
