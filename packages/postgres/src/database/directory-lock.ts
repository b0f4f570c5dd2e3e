import { closeSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { DispatchError } from "@dispatchq/core";

interface Addon {
  tryLock(file: number, offset: number, length: number, exclusive: boolean): void;
}

/** What the kernel says of a file that is locked already: the second on Windows. */
const TAKEN = ["EAGAIN", "EBUSY"];

/**
 * Takes a directory for this process, and returns the function that gives it back.
 *
 * The lock is the kernel's: it ends with the process, however that ends, and outlasts any pause of it. A file
 * with a process id or a timestamp in it can promise only one of the two.
 */
export function lockDirectory(directory: string): () => void {
  const addon = loadAddon();
  // Windows locks only a file that is open for more than appending.
  const file = openSync(join(directory, "lock"), "a+");
  try {
    addon.tryLock(file, 0, 0, true);
    return () => closeSync(file);
  } catch (error) {
    closeSync(file);
    if (!TAKEN.includes((error as { code: string }).code)) throw error;
    throw new DispatchError(
      "ERR_LOCKED",
      `another process has the queue in ${directory} open; to share a queue, use a server with { url }`,
    );
  }
}

/**
 * Loaded late, so that users of a server never load a native addon. On Alpine the package's own loader looks for
 * a musl build, and there is none; the Linux build needs nothing that musl lacks, so this loads it by its path.
 * The version is pinned for that, and because 1.6 crashes Node 20.
 */
function loadAddon(): Addon {
  // A CommonJS bundle has no URL of its own.
  const require = createRequire(import.meta.url ?? __filename);
  const build = `../prebuilds/${process.platform}-${process.arch}/fs-native-extensions.node`;
  return require(join(require.resolve("fs-native-extensions"), build));
}
