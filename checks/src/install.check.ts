import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  ALL_PROGRAMS,
  compile,
  compileAndRun,
  newConsumer,
  OPTIONAL_PEERS,
  UMBRELLA_PROGRAMS,
} from "./consumer.js";
import { codeBlocks } from "./markdown.js";
import { freshClone, root, run, scratchFolder } from "./shell.js";
import { pack } from "./workspace.js";

test("every package installs from its tarball, type-checks and runs, with the newest types too", async () => {
  const folder = await newConsumer([...(await pack()), ...OPTIONAL_PEERS]);
  await compileAndRun(folder, ALL_PROGRAMS);
  await run(folder, ["npm", "install", "--no-audit", "--no-fund", "typescript@7", "@types/node@26"]);
  await compile(folder, ALL_PROGRAMS);
});

for (const [host, other] of [
  ["p-queue@9", "piscina"],
  ["piscina@5", "p-queue"],
]) {
  test(`the adapter for ${host} needs no ${other}`, async () => {
    const folder = await newConsumer([...(await pack("hosts", "two-level")), host]);
    assert(!existsSync(join(folder, "node_modules", other)));
    await compileAndRun(folder, [`${host.split("@")[0]}.mts`]);
  });
}

test("the umbrella installs from a git URL, type-checks and runs", async () => {
  const folder = await newConsumer([`git+${pathToFileURL(root)}`]);
  await compileAndRun(folder, UMBRELLA_PROGRAMS);
  // As Jest does, this takes the CommonJS build.
  await run(folder, [
    "node",
    "--no-experimental-require-module",
    "-e",
    'new (require("dispatchq").Executor)()',
  ]);
});

test("the README alone takes an empty folder to a running executor, threads and PostgreSQL queue", async () => {
  const [clone, folder] = [await freshClone(), scratchFolder()];
  const blocks = (language: string): string[] => codeBlocks(join(clone, "README.md"), language);

  const install = blocks("sh").find((code) => code.includes("/path/to/dispatchq"));
  assert(install, "the README must say how to install");
  await run(folder, ["sh", "-ec", install.replaceAll("/path/to/dispatchq", clone)]);

  let programs = "";
  for (const code of blocks("js")) {
    const file = code.match(/^\/\/ file: (.+)/)?.[1];
    writeFileSync(join(folder, file ?? "app.mjs"), code);
    if (file !== undefined) continue;
    const expected = [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => `${line}\n`);
    assert.equal(await run(folder, ["node", "app.mjs"]), expected.join(""));
    programs += code;
  }
  for (const part of ["new Executor(", "new Threads(", "PostgresQueue.open("]) {
    assert(programs.includes(part), `no program of the README has ${part}`);
  }
});

test("the commands run from the installed packages", async () => {
  const folder = await newConsumer([...(await pack("dashboard")), "@electric-sql/pglite@0.6"]);
  const dispatchq = (...args: string[]): Promise<string> =>
    run(folder, ["node_modules/.bin/dispatchq", ...args, "--directory", "queue"]);
  await dispatchq("migrate");
  assert.equal(await dispatchq("add", "mail", '{"to":"x"}'), "1\n");
  assert.match(await dispatchq("status"), /^mail +1 /m);
  assert.match(await run(folder, ["node_modules/.bin/dispatchq-dashboard", "--help"]), /--read-only/);
});
