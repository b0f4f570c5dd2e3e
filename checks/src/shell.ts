import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const TIME_LIMIT_MS = 300_000;

/** Runs a program and returns its stdout. If it fails, the error holds all that it printed. */
export function run(cwd: string, [program, ...args]: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const options = { cwd, env: { ...process.env, ...env }, timeout: TIME_LIMIT_MS, maxBuffer: Infinity };
  return new Promise((resolve, reject) => {
    execFile(program, args, options, (error, stdout) => {
      if (error)
        reject(new Error(`${error.message}\n${stdout}\nIt ended with ${error.signal ?? error.code}.`));
      else resolve(stdout);
    });
  });
}

/** An empty folder outside the checkout, which goes when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "dispatchq-check-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A scratch copy of the last commit. */
export async function freshClone(): Promise<string> {
  const folder = scratchFolder();
  await run(root, ["git", "clone", "--quiet", root, folder]);
  return folder;
}
