import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type BuildOptions, build } from "esbuild";
import { compile, expectOk, newConsumer } from "./consumer.js";
import { run, scratchFolder } from "./shell.js";
import { NEWEST_NODE, OLDEST_NODE } from "./tools.js";
import { pack } from "./workspace.js";

const url = process.env.DATABASE_URL;
assert(url, "DATABASE_URL must name a scratch database");

const NODES = { "Node 20": OLDEST_NODE, "the newest Node": NEWEST_NODE };
/** What pg, which is CommonJS, needs in any ESM bundle. */
const REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';

// It has no PGlite, which an app on a server must not need even to be bundled.
const project = await newConsumer([...(await pack()), "tsx@4", "jest@30", "p-queue@10", "piscina@4"]);
const sources = join(project, "toolchains");

/** Bundles programs into a new folder, which has no `node_modules`. */
async function bundle(format: "esm" | "cjs", programs: string[], options?: BuildOptions): Promise<string> {
  const outdir = scratchFolder();
  writeFileSync(
    join(outdir, "package.json"),
    JSON.stringify({ type: format === "esm" ? "module" : "commonjs" }),
  );
  const entryPoints = programs.map((program) => join(sources, program));
  const { warnings } = await build({
    entryPoints,
    outdir,
    format,
    bundle: true,
    platform: "node",
    ...options,
  });
  assert.deepEqual(warnings, []);
  return outdir;
}

for (const format of ["esm", "cjs"] as const) {
  const banner = { js: format === "esm" ? REQUIRE : "" };

  test(`threads run from a bundle (${format}), with only the work module beside it`, async () => {
    const folder = await bundle(format, ["threads.ts", "work.ts"], { minify: true, keepNames: true });
    for (const node of Object.values(NODES)) await expectOk(folder, [node, "threads.js", "work.js"]);
  });

  test(`the PostgreSQL queue makes its schema from a bundle (${format})`, async () => {
    const folder = await bundle(format, ["postgres.ts"], { banner });
    await expectOk(folder, ["node", "postgres.js", JSON.stringify({ url, schema: `bundled_${format}` })]);
  });

  test(`the dashboard serves its pages and files from a bundle (${format})`, async () => {
    const folder = await bundle(format, ["dashboard.ts"], { banner, minify: true });
    const options = JSON.stringify({ url, schema: `dashboard_${format}` });
    for (const node of Object.values(NODES)) await expectOk(folder, [node, "dashboard.js", options]);
  });

  test(`an embedded database opens from a bundle (${format}) with PGlite and the file lock beside it`, async () => {
    const folder = await bundle(format, ["postgres.ts"], { banner, external: ["@electric-sql/pglite"] });
    await run(folder, [
      "npm",
      "install",
      "--no-audit",
      "--no-fund",
      "@electric-sql/pglite@0.6",
      "fs-native-extensions@1.5.0",
    ]);
    await expectOk(folder, ["node", "postgres.js", JSON.stringify({ directory: "database" })]);
  });
}

for (const type of ["module", "commonjs"]) {
  for (const [name, node] of Object.entries(NODES)) {
    test(`a .ts work module loads under tsx, in a package of type ${type} on ${name}`, async () => {
      writeFileSync(join(sources, "package.json"), JSON.stringify({ type }));
      await expectOk(sources, [node, "../node_modules/tsx/dist/cli.mjs", "threads.ts", "work.ts"]);
      await expectOk(sources, [node, "--import", "tsx", "threads.ts", "work.ts"]);
    });
  }
}

test("a .ts work module loads by Node's own type stripping", async () => {
  writeFileSync(join(sources, "package.json"), JSON.stringify({ type: "module" }));
  await expectOk(sources, [NEWEST_NODE, "threads.ts", "work.ts"]);
});

for (const [name, node] of Object.entries(NODES)) {
  test(`Jest can require the packages, with no setting, on ${name}`, async () => {
    await build({ entryPoints: [join(sources, "work.ts")], outfile: join(sources, "work.mjs") });
    await run(project, [node, "node_modules/jest/bin/jest.js", "--testRegex", "under-jest"]);
  });
}

test("the adapter type-checks and runs with p-queue 10, beside a Piscina 4", async () => {
  await compile(project, ["p-queue.mts"]);
  await expectOk(project, [NEWEST_NODE, "p-queue.mjs"]);
});
