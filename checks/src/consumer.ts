import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, scratchFolder } from "./shell.js";

/** The programs in `checks/consumer` that need only the umbrella. */
export const UMBRELLA_PROGRAMS = ["import.mts", "require.cts"];
export const ALL_PROGRAMS = [...UMBRELLA_PROGRAMS, "p-queue.mts", "piscina.mts", "others.mts", "options.mts"];
export const OPTIONAL_PEERS = ["p-queue@9", "piscina@5", "@electric-sql/pglite@0.6"];

/** The declarations of these do not pass the strictest settings by themselves. */
const IN_THIRD_PARTY_TYPES = /^node_modules\/(p-queue|piscina|@electric-sql\/pglite)\//;

/** A new project outside the checkout, with these packages installed by npm. Returns its folder. */
export async function newConsumer(packages: string[], env?: NodeJS.ProcessEnv): Promise<string> {
  const folder = scratchFolder();
  cpSync(join(root, "checks/consumer"), folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true }));
  // TypeScript 5 is what most consumers have, and is older than the one that wrote our declarations.
  const tools = ["typescript@5", "@types/node@20"];
  await run(folder, ["npm", "install", "--no-audit", "--no-fund", ...packages, ...tools], env);
  return folder;
}

/** Compiles programs under the strictest settings, which check our declaration files too. */
export async function compile(folder: string, programs: string[]): Promise<void> {
  const compilerOptions = {
    module: "nodenext",
    target: "es2022",
    lib: ["es2022"],
    types: ["node"],
    strict: true,
    exactOptionalPropertyTypes: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: false,
  };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: [...programs, "work.mts"] }),
  );
  await run(folder, ["node", "node_modules/typescript/bin/tsc"]).catch((failure: Error) => {
    const errors = failure.message.match(/^.*error TS\d+.*$/gm) ?? [failure.message];
    assert.deepEqual(
      errors.filter((error) => !IN_THIRD_PARTY_TYPES.test(error)),
      [],
    );
  });
}

/** Each program prints "ok" as its last act, so one that ends early with promises pending still fails. */
export async function expectOk(folder: string, command: string[]): Promise<void> {
  assert.equal(await run(folder, command), "ok\n", `${command.join(" ")} did not reach its end`);
}

export async function compileAndRun(folder: string, programs: string[]): Promise<void> {
  await compile(folder, programs);
  for (const program of programs) await expectOk(folder, ["node", program.replace(/ts$/, "js")]);
}
