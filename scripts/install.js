// Stands in for `npm install` while the packages are not on npm. Run it in a project's folder: it builds this
// checkout, packs the named packages into vendor/dispatchq/ there, and installs them. Other names go to npm.
import { relative, resolve } from "node:path";
import { pack } from "./pack.js";
import { root, run } from "./shell.js";

const DEFAULT = ["dispatchq", "@dispatchq/threads", "@dispatchq/postgres", "@electric-sql/pglite@0.6"];
const OURS = /^(dispatchq$|@dispatchq\/)/;

const project = process.cwd();
const names = process.argv.length > 2 ? process.argv.slice(2) : DEFAULT;
const ours = names.filter((name) => OURS.test(name)).map((name) => name.replace("@dispatchq/", ""));
if (relative(root, project) === "" || ours.length === 0) {
  console.error(
    `Run this in your own project's folder, with no names or with some like: ${DEFAULT.join(" ")}`,
  );
  process.exit(1);
}

await import("./setup.js");
const wanted = [...pack(ours, resolve("vendor/dispatchq")), ...names.filter((name) => !OURS.test(name))];
run(`npm install --prefix "${project}" ${wanted.map((name) => `"${name}"`).join(" ")}`, "inherit");
