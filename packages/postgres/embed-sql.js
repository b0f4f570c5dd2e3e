// Writes the files of sql/ into one module, so that a bundled app needs no file beside it. It runs before tsc.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

/** @param {string} folder */
function scripts(folder) {
  const url = new URL(`sql/${folder}/`, import.meta.url);
  const names = readdirSync(url, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".sql"),
  );
  const texts = names.sort().map((name) => readFileSync(new URL(name, url), "utf8"));
  return JSON.stringify(texts, null, 2);
}

const source = `// Made from sql/ by embed-sql.js. Do not edit.

/** The files of \`sql/migrations\`, in order of name. */
export const MIGRATIONS: readonly string[] = ${scripts("migrations")};

/** The files of \`sql/functions\`, in order of name. */
export const FUNCTIONS: readonly string[] = ${scripts("functions")};
`;

// An untouched file spares the compiler a build.
const target = new URL("src/database/sql.generated.ts", import.meta.url);
if (!existsSync(target) || readFileSync(target, "utf8") !== source) writeFileSync(target, source);
