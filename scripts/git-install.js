// Turns the root into the `dispatchq` package, for `npm install git+…`, which sees only the root and knows no
// workspaces. The umbrella goes in dist/, and the packages that it imports go in dist/node_modules/.
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCommonJs } from "./commonjs.js";
import { manifest, root, run, tsc } from "./shell.js";

// npm builds a git dependency by `prepare`, and pnpm by `prepack`. To pnpm, `prepare` is a contributor's install.
const { npm_lifecycle_event: event, npm_config_user_agent: client } = process.env;
if (event === "prepare" && client?.startsWith("pnpm/")) process.exit(0);

const dist = join(root, "dist");
const scope = join(dist, "node_modules/@dispatchq");
rmSync(dist, { recursive: true, force: true });
run(`${tsc} --project scripts/tsconfig.git-install.json`);

for (const file of ["index.js", "index.d.ts"])
  renameSync(join(scope, "dispatchq/src", file), join(dist, file));
rmSync(join(scope, "dispatchq"), { recursive: true });

for (const dependency of Object.keys(manifest("packages/dispatchq").dependencies)) {
  const folder = dependency.replace("@dispatchq/", "");
  const { name, version, type, sideEffects } = manifest(`packages/${folder}`);
  // One compilation of many packages mirrors their src/ folders.
  renameSync(join(scope, folder, "src"), join(scope, folder, "dist"));
  const fields = { name, version, type, sideEffects, exports: "./dist/index.js" };
  writeFileSync(join(scope, folder, "package.json"), JSON.stringify(fields, null, 2));
}
await buildCommonJs(".");
