import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export type Work = (input: unknown) => unknown;

/** Loads the user's module. Returns a function that finds an export by name, and throws if there is none. */
export async function load(url: string): Promise<(name: string) => Work> {
  const exported: Record<string, unknown> = await import(url).catch((error) => loadOtherwise(url, error));
  return (name) => {
    if (Object.hasOwn(exported, name) && typeof exported[name] === "function") return exported[name] as Work;
    // Node cannot list every export of a CommonJS module, but its default export has them all.
    const members: Record<string, unknown> = Object(exported.default);
    if (Object.hasOwn(members, name) && typeof members[name] === "function") return members[name] as Work;
    const names = Object.keys({ ...members, ...exported }).join(", ") || "nothing";
    throw new TypeError(`${url} exports no function ${JSON.stringify(name)}; it exports ${names}`);
  };
}

function loadOtherwise(url: string, error: NodeJS.ErrnoException): unknown {
  if (error?.code === "ERR_UNKNOWN_FILE_EXTENSION") {
    // In the threads of an older Node, tsx and its like hook `require` but not `import`.
    const require = createRequire(url);
    if (".ts" in require.extensions) return require(fileURLToPath(url));
  }
  if (error instanceof Error && error.message.includes(import.meta.url)) {
    // Node names the importer, whose URL here is all of this code.
    error.stack = error.stack?.replaceAll(import.meta.url, "@dispatchq/threads");
    error.message = error.message.replaceAll(import.meta.url, "@dispatchq/threads");
  }
  throw error;
}
