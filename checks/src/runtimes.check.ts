import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { firstLogInChromium } from "./browser.js";
import { compile, expectOk, newConsumer, UMBRELLA_PROGRAMS } from "./consumer.js";
import { run } from "./shell.js";
import { NEWEST_NODE, OLDEST_NODE, tool } from "./tools.js";
import { pack } from "./workspace.js";

const RUNTIMES = {
  "Node 20": [OLDEST_NODE],
  "the newest Node": [NEWEST_NODE],
  Bun: [tool("bun", "bun"), "--no-install"],
  // No permission is granted: the umbrella must not need one.
  Deno: [tool("deno", "deno"), "run", "--no-prompt"],
};

const folder = await newConsumer(await pack("dispatchq"));
await compile(folder, [...UMBRELLA_PROGRAMS, "context.mts"]);

for (const [name, command] of Object.entries(RUNTIMES)) {
  test(`the umbrella runs in ${name}, where each task sees its submitter's context`, async (t) => {
    t.diagnostic((await run(folder, [command[0], "--version"])).split("\n")[0]);
    await expectOk(folder, [...command, "import.mjs"]);
    await expectOk(folder, [...command, "context.mjs"]);
  });
}

test("the umbrella runs in Chromium", async (t) => {
  const browser = process.env.CHROMIUM;
  assert(browser, "CHROMIUM must be the path of a Chromium");
  t.diagnostic((await run(folder, [browser, "--version"])).trim());
  assert.equal(await firstLogInChromium(join(folder, "import.mjs"), browser), "ok");
});
