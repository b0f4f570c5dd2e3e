import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ALL_PROGRAMS, compileAndRun, newConsumer, OPTIONAL_PEERS, UMBRELLA_PROGRAMS } from "./consumer.js";
import { root } from "./shell.js";
import { pack } from "./workspace.js";

test("every package installs from its tarball, type-checks and runs", async () => {
  await compileAndRun(await newConsumer([...(await pack()), ...OPTIONAL_PEERS]), ALL_PROGRAMS);
});

for (const [host, other] of [
  ["p-queue", "piscina"],
  ["piscina", "p-queue"],
]) {
  test(`the ${host} adapter needs no ${other}`, async () => {
    const folder = await newConsumer([...(await pack("hosts", "two-level")), host]);
    assert(!existsSync(join(folder, "node_modules", other)));
    await compileAndRun(folder, [`${host}.mts`]);
  });
}

test("the umbrella installs from a git URL, type-checks and runs", async () => {
  await compileAndRun(await newConsumer([`git+${pathToFileURL(root)}`]), UMBRELLA_PROGRAMS);
});
