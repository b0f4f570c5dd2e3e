import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ALL_PROGRAMS, compileAndRun, newConsumer, OPTIONAL_PEERS } from "./consumer.js";
import { startRegistry } from "./registry.js";
import { freshClone, run } from "./shell.js";
import { packageFolders, readManifest } from "./workspace.js";

/** The release tags its commit, and a scratch clone may have no one to sign as. */
const TAGGER = { GIT_COMMITTER_NAME: "rehearsal", GIT_COMMITTER_EMAIL: "rehearsal@localhost" };

test("a release is versioned, published to a registry on loopback, and installed from it", async (t) => {
  const clone = await freshClone();
  const folders = packageFolders(clone);
  const before = readManifest(folders[0]).version;

  // Just after a release no changeset is pending, so the rehearsal brings one.
  writeFileSync(join(clone, ".changeset/rehearsal.md"), '---\n"dispatchq": patch\n---\n\nA rehearsal.\n');
  await run(clone, ["npm", "run", "changeset", "--", "version"]);
  const { version } = readManifest(folders[0]);
  assert.notEqual(version, before);
  t.diagnostic(`version ${version}`);

  const registry = await startRegistry();
  t.after(() => registry.close());
  const names = folders.map((folder) => {
    const manifest = readManifest(folder);
    assert.equal(manifest.version, version, `${manifest.name} is out of step`);
    assert(readFileSync(join(folder, "CHANGELOG.md"), "utf8").includes(`## ${version}`));
    // This outranks every setting of the machine, so the rehearsal cannot reach a real registry.
    manifest.publishConfig = { ...manifest.publishConfig, registry: registry.url };
    writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
    return manifest.name;
  });

  await run(clone, ["npm", "run", "release"], { ...registry.env, ...TAGGER });
  const tags = await run(clone, ["git", "tag", "--list", `*@${version}`]);
  assert.deepEqual(tags.trim().split("\n").sort(), names.map((name) => `${name}@${version}`).sort());

  const consumer = await newConsumer([...names, ...OPTIONAL_PEERS], registry.env);
  assert.equal(readManifest(join(consumer, "node_modules/dispatchq")).version, version);
  await compileAndRun(consumer, ALL_PROGRAMS);
});
