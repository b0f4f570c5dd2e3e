// Installs and builds whatever is out of date.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lock } from "./lock.js";
import { pnpm, root, run, tsc } from "./shell.js";

const modules = join(root, "node_modules");

/** pnpm keeps a copy of the lockfile that it last installed. */
function isInstalled() {
  const copy = join(modules, ".pnpm/lock.yaml");
  return existsSync(copy) && readFileSync(copy).equals(readFileSync(join(root, "pnpm-lock.yaml")));
}

await lock(root);

// npm knows nothing of this workspace: a plain `npm install` leaves a tree that lacks its packages.
if (existsSync(join(modules, ".package-lock.json"))) rmSync(modules, { recursive: true });

// Without a lockfile, `npm install` would plan from pnpm's tree, and crash on its links.
const npmLockfile = join(root, "package-lock.json");
if (!existsSync(npmLockfile))
  writeFileSync(npmLockfile, '{ "lockfileVersion": 3, "packages": { "": {} } }\n');

if (!isInstalled()) {
  // The build needs the development dependencies even where NODE_ENV is "production".
  run(`${pnpm} install --frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false`);
}

// These need what was just installed, so they cannot be imported at the top.
await import("../packages/postgres/embed-sql.js");
await import("../packages/threads/embed-worker.js");
await import("../packages/dashboard/embed-assets.js");
run(`${tsc} --build`);
const { buildCommonJs } = await import("./commonjs.js");
await Promise.all(readdirSync(join(root, "packages")).map((name) => buildCommonJs(`packages/${name}`)));
