import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root } from "./shell.js";
import { packageFolders, readManifest } from "./workspace.js";

/** Left out of the sizes: the hosts, the driver and the tracing API are the user's already, and the rest load binaries. */
const EXTERNAL = [
  "p-queue",
  "piscina",
  "pg",
  "@electric-sql/pglite",
  "fs-native-extensions",
  "@opentelemetry/api",
];

export interface Bundle {
  minified: number;
  gzipped: number;
  /** The files that gave it any code, relative to the root. */
  sources: string[];
}

/** Bundles and minifies one statement, in a folder that depends on every package. */
export async function bundle(statement: string): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: statement, resolveDir: join(root, "docs") },
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: "esm",
    platform: "node",
    external: EXTERNAL,
    write: false,
    metafile: true,
  });
  const [{ contents }] = outputFiles;
  const [{ inputs }] = Object.values(metafile.outputs);
  return {
    minified: contents.length,
    gzipped: gzipSync(contents).length,
    sources: Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  };
}

/** Everything that can be imported, such as "@dispatchq/hosts/p-queue". */
export function entryPoints(): string[] {
  return packageFolders().flatMap((folder) => {
    const { name, exports } = readManifest(folder);
    const paths = Object.keys(exports).filter((path) => path !== "./package.json");
    return paths.map((path) => posix.join(name, path));
  });
}
