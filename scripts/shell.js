// The scripts in this folder are JavaScript because they run before TypeScript is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} folder relative to the root */
export function manifest(folder) {
  return JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
}

/**
 * Runs a command in the root, and ends this process if it fails. By default all its output goes to stderr,
 * so that `npm start --silent -- --json` prints only JSON.
 *
 * @param {string} command
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function run(command, stdio = ["ignore", 2, 2]) {
  // `npm --silent` hands its level down, which would hide the reason for a failure.
  const env = { ...process.env, npm_config_loglevel: undefined };
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio });
  if (status !== 0) {
    console.error(`failed: ${command}`);
    process.exit(status ?? 1);
  }
}

/** The pnpm that the lockfile was made with, whether or not any pnpm is installed. */
export const pnpm = `npx --yes --prefer-offline ${manifest(".").packageManager}`;

export const tsc = "node node_modules/typescript/bin/tsc";
