import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { manifest, root } from "./shell.js";

/**
 * Makes the file that each entry point's `require` condition names. Node and bundlers take the ES module instead,
 * so that a program has one copy of each class. This one is for Jest, whose own `require` cannot load that.
 *
 * @param {string} folder a built package, relative to the root
 */
export async function buildCommonJs(folder) {
  const { exports, dependencies = {}, peerDependencies = {} } = manifest(folder);
  // Others' ES modules have no such file, so they go inside ours, with their licences.
  const inlined = Object.keys(dependencies).filter(
    (name) => !name.startsWith("@dispatchq/") && manifest(`${folder}/node_modules/${name}`).type === "module",
  );
  for (const entry of Object.values(exports).filter((entry) => entry.require !== undefined)) {
    const { metafile } = await build({
      absWorkingDir: join(root, folder),
      entryPoints: [entry.default],
      outfile: entry.require,
      bundle: true,
      external: Object.keys({ ...dependencies, ...peerDependencies }).filter(
        (name) => !inlined.includes(name),
      ),
      format: "cjs",
      platform: "node",
      define: { "import.meta.url": "__filename" },
      metafile: true,
    });
    const inputs = Object.keys(metafile.inputs);
    for (const name of inlined.filter((name) => inputs.some((path) => path.includes(`/${name}/`)))) {
      const licence = readFileSync(join(root, folder, "node_modules", name, "LICENSE"), "utf8");
      appendFileSync(join(root, folder, entry.require), `/*! ${name}\n${licence}*/\n`);
    }
  }
}
