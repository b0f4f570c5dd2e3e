import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Trial, trial, type Workload } from "../../harness/index.js";
import { OURS } from "./job.js";

export const GZIPPED = "gzipped, kB";

async function bundling(contents: string): Promise<Trial> {
  const { build } = await import("esbuild");
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  return trial({
    run: () => build({ stdin, bundle: true, minify: true, format: "esm", write: false }),
    check: ({ warnings }) => assert.deepEqual(warnings, []),
    figures: ({ outputFiles }) => ({ [GZIPPED]: gzipSync(outputFiles[0].contents).length / 1000 }),
  });
}

export function bundleWorkload(): Workload {
  return {
    name: "bundle",
    description: "What one import adds to a browser bundle, minified by esbuild.",
    sizeLabel: "imports",
    figuresOnly: true,
    sizes: [1],
    quickSizes: [1],
    timing: { warmupMs: 0, sampleMs: 0, samples: 1 },
    subjects: {
      [OURS]: () => bundling('export { Executor } from "dispatchq";'),
      "p-queue": () => bundling('export { default } from "p-queue";'),
    },
  };
}
