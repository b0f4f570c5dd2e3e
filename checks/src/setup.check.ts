import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { freshClone, run } from "./shell.js";

/** Parsing fails if the set-up wrote anything to stdout. */
async function expectReplay(clone: string, env?: NodeJS.ProcessEnv): Promise<void> {
  const json = await run(clone, ["npm", "start", "--silent", "--", "--json", "--copies", "2"], env);
  // Four backends, then FIFO with and without a cap.
  assert.equal(JSON.parse(json).results.length, 6);
}

test("npm start sets a fresh clone up, twice at once and with NODE_ENV=production", async () => {
  const clone = await freshClone();
  await Promise.all([1, 2].map(() => expectReplay(clone, { NODE_ENV: "production" })));
  assert.equal(await run(clone, ["git", "status", "--porcelain"]), "");
});

test("a plain npm install works before a clone is set up and after, and npm start works after each", async () => {
  const clone = await freshClone();
  const install = ["npm", "install", "--no-audit", "--no-fund"];
  await run(clone, install);
  // The second install is to find only what the set-up leaves.
  rmSync(join(clone, "package-lock.json"));
  await expectReplay(clone);
  await run(clone, install);
  await expectReplay(clone);
  assert.equal(await run(clone, ["git", "status", "--porcelain"]), "");
});
