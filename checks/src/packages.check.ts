import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { root, run } from "./shell.js";
import { isOurs, pack, packageFolders, readManifest } from "./workspace.js";

const tool = (name: string): string => join(root, "checks/node_modules/.bin", name);
/** attw does not know `module-sync`, so it takes the CommonJS file, which is only for Jest, for what `require` loads. */
const ATTW_OPTIONS = ["--profile", "esm-only", "--no-definitely-typed", "--ignore-rules", "false-esm"];

for (const tarball of await pack()) {
  test(`${basename(tarball)} passes publint and attw, and holds the right files`, async () => {
    await Promise.all([
      run(root, [tool("publint"), "run", "--strict", tarball]),
      run(root, [tool("attw"), tarball, ...ATTW_OPTIONS]),
    ]);
    const files = (await run(root, ["tar", "-tzf", tarball])).trim().split("\n");
    const notCode = files.filter(
      (file) => !/^package\/(dist\/.*\.(c?js|d\.ts)|bin\/.*\.js|sql\/.*\.sql|CHANGELOG\.md)$/.test(file),
    );
    assert.deepEqual(notCode.sort(), ["package/LICENSE", "package/README.md", "package/package.json"]);
    const licence = await run(root, ["tar", "-xzOf", tarball, "package/LICENSE"]);
    assert.equal(licence, readFileSync(join(root, "LICENSE"), "utf8"));
  });
}

test("the root, which a git URL installs, depends on what the umbrella's packages do", () => {
  const inUmbrella = readManifest(join(root, "packages/dispatchq")).dependencies ?? {};
  const needed = packageFolders()
    .map((folder) => readManifest(folder))
    .filter(({ name }) => name in inUmbrella)
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([name]) => !isOurs(name));
  assert.deepEqual(readManifest(root).dependencies, Object.fromEntries(needed));
});
