import { closeSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { DispatchError } from "@dispatchq/core";

/**
 * Takes a directory for this process, and returns the function that gives it back.
 *
 * The lock is the kernel's: it ends with the process, however that ends, and outlasts any pause of it. A file
 * with a process id or a timestamp in it can promise only one of the two.
 */
export function lockDirectory(directory: string): () => void {
  // Loaded late, so that users of a server never load a native addon. Its version is pinned: 1.6 crashes Node 20.
  const { tryLock }: { tryLock(file: number): boolean } = createRequire(import.meta.url)(
    "fs-native-extensions",
  );
  const file = openSync(join(directory, "lock"), "a");
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new DispatchError(
    "ERR_LOCKED",
    `another process has the queue in ${directory} open; to share a queue, use a server with { url }`,
  );
}
