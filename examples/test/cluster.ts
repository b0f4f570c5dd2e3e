import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** The output of an example: embedded, or with a process for each machine if there is a `url`. */
export async function runExample(name, url = "") {
  const main = fileURLToPath(new URL(`../dist/${name}/main.js`, import.meta.url));
  const options = { env: { ...process.env, DATABASE_URL: url }, timeout: 55_000 };
  return (await promisify(execFile)(process.execPath, [main], options)).stdout;
}

export const EXPECTED = {
  "shared-indexer": "120 edits on 3 web servers; 0 pages differ from the index",
  "branch-merges": "main: 45 merges, each on top of the last\nrelease: 15 merges, each on top of the last",
};
