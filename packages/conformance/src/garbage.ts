interface Runtime {
  gc?: () => void;
  process?: {
    versions: { bun?: string; deno?: string };
    getBuiltinModule?(name: "node:v8"): { setFlagsFromString(flags: string): void };
    getBuiltinModule?(name: "node:vm"): { runInNewContext(code: string): () => void };
  };
}

/** Taken at load, before a test can fake it. */
const { setTimeout } = globalThis;

function findGc(): (() => void) | undefined {
  const { gc, process } = globalThis as Runtime;
  // Bun's collector is conservative: it may keep any object, so a survivor proves nothing.
  if (process?.versions.bun !== undefined) return undefined;
  if (gc !== undefined || process?.getBuiltinModule === undefined || process.versions.deno !== undefined)
    return gc;
  // Node gives `gc` to any context that is made after this flag is set.
  process.getBuiltinModule("node:v8").setFlagsFromString("--expose-gc");
  return process.getBuiltinModule("node:vm").runInNewContext("gc");
}

/** A function that collects all garbage, or `undefined` where the runtime offers none. */
export function garbageCollector(): (() => Promise<void>) | undefined {
  const gc = findGc();
  if (gc === undefined) return undefined;
  return async () => {
    // A WeakRef holds its target until the end of the turn in which it was made or read.
    await new Promise((resolve) => setTimeout(resolve));
    gc();
  };
}
