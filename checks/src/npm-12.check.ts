// The lines of docs/installing.md, as they are written there, under npm 12.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { codeBlocks } from "./markdown.js";
import { freshClone, run, scratchFolder } from "./shell.js";
import { NEWEST_NODE } from "./tools.js";

const [clone, tools] = [await freshClone(), scratchFolder()];
const page = join(clone, "docs/installing.md");
await run(tools, ["npm", "install", "--no-audit", "--no-fund", "--prefix", tools, "npm@12"]);
const PATH = [join(tools, "node_modules/.bin"), dirname(NEWEST_NODE), process.env.PATH].join(delimiter);

/** Runs shell commands in an empty project. */
async function follow(...commands: string[]): Promise<void> {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, ["sh", "-ec", commands.join("\n").replaceAll("/path/to/dispatchq", clone)], { PATH });
}

function blockWith(text: string): string {
  return codeBlocks(page, "sh").find((code) => code.includes(text)) ?? assert.fail(`no block has ${text}`);
}

const load = (...names: string[]): string => names.map((name) => `node -e 'require("${name}")'`).join("\n");

test("the install script's default packages load", () =>
  follow(blockWith("install.js"), load("dispatchq", "@dispatchq/threads", "@dispatchq/postgres")));

// Each needs a version of the API that the other refuses.
for (const sdk of ["@opentelemetry/sdk-trace-node@2", "@opentelemetry/sdk-metrics@3"]) {
  test(`the packages for telemetry leave room for ${sdk}`, () => {
    const row =
      /traces and metrics +\| `(.*?)`/.exec(readFileSync(page, "utf8")) ?? assert.fail("no such row");
    const install = `${blockWith("install.js").trim()} ${row[1]}`;
    return follow(install, `npm install ${sdk}`, "npm ls --all", load("@dispatchq/otel"));
  });
}

test("the git URL installs, and installs again from the lockfile", () =>
  follow(blockWith("git+file"), load("dispatchq"), "npm ci", load("dispatchq")));
