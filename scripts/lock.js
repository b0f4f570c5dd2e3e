import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Waits until no other process holds the lock for a folder, then holds it until this process ends.
 *
 * @param {string} folder
 */
export async function lock(folder) {
  const file = join(
    tmpdir(),
    `dispatchq-${createHash("sha256").update(folder).digest("hex").slice(0, 16)}.lock`,
  );
  for (let tries = 0; ; tries++) {
    try {
      writeFileSync(file, String(process.pid), { flag: "wx" });
      process.on("exit", () => rmSync(file, { force: true }));
      return;
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    if (isAbandoned(file)) rmSync(file, { force: true });
    if (tries === 20) console.error(`Waiting for another set-up of this folder, which holds ${file}`);
    await sleep(100);
  }
}

/**
 * Whether the lock's owner was killed, by Ctrl-C for one, before it could let go.
 *
 * @param {string} file
 */
function isAbandoned(file) {
  try {
    process.kill(Number(readFileSync(file, "utf8")), 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}
