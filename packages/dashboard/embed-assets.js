// Bundles browser/ into strings, so that a bundled app needs no file of ours beside it. It runs before tsc.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** A file's name holds a hash of its text, so that browsers may keep it for good. */
function asset(file, type) {
  const { outputFiles } = buildSync({
    absWorkingDir: fileURLToPath(new URL("browser", import.meta.url)),
    entryPoints: [file],
    loader: { ".svg": "copy" },
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome111", "firefox121", "safari16.4"],
    outdir: ".",
    allowOverwrite: true,
    write: false,
  });
  const [{ text }] = outputFiles;
  const hash = createHash("sha256").update(text).digest("hex").slice(0, 12);
  return { path: `/assets/${hash}.${type.extension}`, type: `${type.mime}; charset=utf-8`, text };
}

const assets = {
  script: asset("main.ts", { extension: "js", mime: "text/javascript" }),
  style: asset("style/index.css", { extension: "css", mime: "text/css" }),
  icon: asset("icon.svg", { extension: "svg", mime: "image/svg+xml" }),
};

const source = `// Made from browser/ by embed-assets.js. Do not edit.
export const ASSETS = ${JSON.stringify(assets, null, 2)};
`;

// An untouched file spares the compiler a build.
const target = new URL("src/assets.generated.ts", import.meta.url);
if (!existsSync(target) || readFileSync(target, "utf8") !== source) writeFileSync(target, source);
