import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pnpm, root, run } from "./shell.js";

/**
 * Packs packages, with the dispatchq packages that they need. Returns the path of each file in the folder.
 *
 * @param {string[]} names as their folders have them
 * @param {string} folder
 */
export function pack(names, folder) {
  const known = readdirSync(join(root, "packages"));
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no package "${unknown}". Choose from: ${known.join(", ")}`);
    process.exit(1);
  }
  const filters = names.map((name) => `--filter-prod "{./packages/${name}}..."`).join(" ");
  run(`${pnpm} ${filters} pack --pack-destination "${folder}"`, ["ignore", "ignore", 2]);
  return readdirSync(folder).map((file) => join(folder, file));
}
