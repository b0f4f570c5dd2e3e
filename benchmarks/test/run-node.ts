import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

/** A folder that stands for the one where the user typed the command. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dispatchq-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs a script, named relative to benchmarks/, as npm would from `folder`. */
export function runNode(script: string, folder: string, args: string[]) {
  const path = fileURLToPath(new URL(`../${script}`, import.meta.url));
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    const options = { env: { ...process.env, INIT_CWD: folder } };
    execFile(process.execPath, [path, ...args], options, (error, stdout, stderr) => {
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr });
    });
  });
}
