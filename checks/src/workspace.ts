import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

export interface Manifest {
  name: string;
  version: string;
  exports: Record<string, unknown>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  publishConfig?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

export function packageFolders(checkout = root): string[] {
  return readdirSync(join(checkout, "packages")).map((name) => join(checkout, "packages", name));
}

export function isOurs(packageName: string): boolean {
  return packageName === "dispatchq" || packageName.startsWith("@dispatchq/");
}

/** Packs the named packages, or all, by the command that users are given. Returns the tarballs' paths. */
export async function pack(...names: string[]): Promise<string[]> {
  const listing = await run(root, ["npm", "run", "--silent", "tarballs", "--", ...names]);
  return listing.trim().split("\n");
}
