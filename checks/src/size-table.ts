import { join } from "node:path";
import { bundle, entryPoints } from "./bundle.js";
import { root } from "./shell.js";

export const SIZES_PAGE = join(root, "docs/installing.md");
/** The page's table of sizes, from its heading row to its last row. */
export const SIZE_TABLE = /^\| import +\| +minified.*\n(\|.*\n)*/m;

/** The table as it should be today. */
export async function measureSizes(): Promise<string> {
  const imports = [
    ...["twoLevel", "Dispatcher", "Executor"].map((name) => [
      `\`${name}\` from \`dispatchq\``,
      `{ ${name} }`,
      "dispatchq",
    ]),
    ...entryPoints()
      .filter((name) => !name.endsWith("/internal"))
      .sort()
      .map((entry) => [`all of \`${entry}\``, "*", entry]),
  ];
  const kB = (bytes: number): string => (bytes / 1000).toFixed(1);
  let table = "| import | minified, kB | gzipped, kB |\n| --- | --: | --: |\n";
  for (const [label, names, entry] of imports) {
    const { minified, gzipped } = await bundle(`export ${names} from "${entry}";`);
    table += `| ${label} | ${kB(minified)} | ${kB(gzipped)} |\n`;
  }
  return table;
}
