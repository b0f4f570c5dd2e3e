// Bundles src/worker.ts into one string, so that a bundled app needs no file of ours beside it. It runs before tsc.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const { outputFiles } = buildSync({
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  entryPoints: ["src/worker.ts"],
  bundle: true,
  format: "esm",
  platform: "node",
  minifyWhitespace: true,
  // Stack traces would otherwise quote the whole `data:` URL.
  footer: { js: "//# sourceURL=dispatchq-thread.js" },
  write: false,
});

const source = `// Made from worker.ts by embed-worker.js. Do not edit.
export const WORKER_SOURCE: string = ${JSON.stringify(outputFiles[0].text)};
`;

// An untouched file spares the compiler a build.
const target = new URL("src/worker.generated.ts", import.meta.url);
if (!existsSync(target) || readFileSync(target, "utf8") !== source) writeFileSync(target, source);
