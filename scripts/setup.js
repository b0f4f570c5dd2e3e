// Installs and builds whatever is out of date. It is JavaScript because it runs before TypeScript is installed.
// All output goes to stderr, so that `npm start --silent -- --json` prints only JSON.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");

function run(command) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`setup: "${command}" failed`);
    process.exit(status ?? 1);
  }
}

// pnpm keeps a copy of the lockfile that it last installed.
const installed = "node_modules/.pnpm/lock.yaml";
if (!existsSync(new URL(installed, root)) || read(installed) !== read("pnpm-lock.yaml")) {
  const { packageManager } = JSON.parse(read("package.json"));
  run(
    `npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false`,
  );
}
run("node node_modules/typescript/bin/tsc --build");
