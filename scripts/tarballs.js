// Packs the named packages, or all of them, with the dispatchq packages that they need, into tarballs/.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pack } from "./pack.js";
import { root } from "./shell.js";

const names = process.argv.length > 2 ? process.argv.slice(2) : readdirSync(join(root, "packages"));
const folder = join(root, "tarballs");
rmSync(folder, { recursive: true, force: true });
for (const file of pack(names, folder)) console.log(file);
