import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, run, scratchFolder } from "./shell.js";
import { pack } from "./workspace.js";

const folder = scratchFolder();
cpSync(join(root, "checks/consumer/next"), folder, { recursive: true });
writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true }));
const packages = [...(await pack("dispatchq", "threads", "postgres")), "@electric-sql/pglite@0.6"];
await run(folder, [
  "npm",
  "install",
  "--no-audit",
  "--no-fund",
  ...packages,
  "next@16",
  "react",
  "react-dom",
]);

async function answers(bundler: string, settings: string): Promise<Record<string, unknown>> {
  writeFileSync(join(folder, "next.config.mjs"), `export default { ${settings} };`);
  const env = { NEXT_TELEMETRY_DISABLED: "1" };
  await run(folder, ["node_modules/.bin/next", "build", bundler], env);
  await run(folder, ["node", "ask.mjs"], env);
  return JSON.parse(readFileSync(join(folder, "answers.json"), "utf8"));
}

test("under Next.js with Turbopack, threads and an embedded database need no setting", async () => {
  assert.deepEqual(await answers("--turbopack", ""), { threads: 42, url: 42, queue: 42 });
});

test("with webpack they run as the docs say, and a rewritten URL gets a short error with the cure", async () => {
  const page = readFileSync(join(root, "docs/installing.md"), "utf8");
  const [setting] = /serverExternalPackages: \[.*?\]/.exec(page) ?? assert.fail("the docs name no setting");
  const { url, ...others } = await answers("--webpack", setting);
  assert.deepEqual(others, { threads: 42, queue: 42 });
  assert.match(String(url), /^module must be a file, .{0,100} pass an absolute path, .{0,50}$/);
});
