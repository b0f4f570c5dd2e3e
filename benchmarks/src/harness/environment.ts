import { readFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import type { Machine } from "./results.js";

export function machine(): Machine {
  return {
    cpu: cpus()[0]?.model.trim() ?? "unknown",
    cores: availableParallelism(),
    memoryGiB: Math.round(totalmem() / 2 ** 30),
    system: `${process.platform} ${process.arch}`,
  };
}

/** Node's version, and those of the installed packages. */
export function versions(packages: string[]): Record<string, string> {
  const found: Record<string, string> = { node: process.versions.node };
  for (const name of packages) {
    // By path, since many packages do not export their manifest.
    const manifest = new URL(`../../node_modules/${name}/package.json`, import.meta.url);
    found[name] = JSON.parse(readFileSync(manifest, "utf8")).version;
  }
  return found;
}
