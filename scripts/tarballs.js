// Packs the named packages, or all of them, with the dispatchq packages that they need, into tarballs/.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pnpm, root, run } from "./shell.js";

const known = readdirSync(join(root, "packages"));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no package "${unknown}". Choose from: ${known.join(", ")}`);
  process.exit(1);
}

const folder = join(root, "tarballs");
const filters = names.map((name) => `--filter-prod "{./packages/${name}}..."`).join(" ");
rmSync(folder, { recursive: true, force: true });
run(`${pnpm} ${filters} pack --pack-destination "${folder}"`, ["ignore", "ignore", 2]);
for (const file of readdirSync(folder)) console.log(join(folder, file));
