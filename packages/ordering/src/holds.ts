import { invalid } from "@dispatchq/core";
import { type Key, normalizeKey } from "./key.js";
import { ORDERING_LIMITS } from "./limits.js";
import { normalizePath } from "./path.js";

/** The task options that decide which tasks conflict. */
export interface OrderingOptions {
  /** Tasks that share a key run one at a time, in submission order. */
  key?: Key | readonly Key[] | undefined;
  /** So do tasks where one's path equals or lies under the other's. */
  path?: string | readonly string[] | undefined;
}

/** As `key` and `path`, for a task that only reads. Readers wait for earlier writers, but not for each other. */
export interface ReaderOptions {
  readKey?: Key | readonly Key[] | undefined;
  readPath?: string | readonly string[] | undefined;
}

/**
 * The distinct names of the keys and paths that a task writes and reads, or the one name that it writes.
 * A path's name starts with `/`, and a key's never does. Queues store these names: they must not change.
 */
export type Claim = string | { readonly writes: readonly string[]; readonly reads: readonly string[] };

/** Two tasks conflict exactly when they have holds of one name, and at least one of the two is exclusive. */
export interface Hold {
  readonly name: string;
  readonly exclusive: boolean;
}

const ROOT = "/";

/** Checks a task's options of these names. `undefined` means that it holds nothing. O(length of the options). */
export function claimOf(
  key: unknown,
  path: unknown,
  readKey?: unknown,
  readPath?: unknown,
): Claim | undefined {
  if (readKey === undefined && readPath === undefined) {
    if (path === undefined && !Array.isArray(key)) return key === undefined ? undefined : keyName(key, "key");
    if (key === undefined && !Array.isArray(path)) return pathName(path, "path");
  }
  const writes = [...new Set(namesIn("key", key, keyName).concat(namesIn("path", path, pathName)))];
  const reads = [
    ...new Set(namesIn("readKey", readKey, keyName).concat(namesIn("readPath", readPath, pathName))),
  ];
  const { depth, holds } = ORDERING_LIMITS;
  const count = writes.length + reads.length;
  if (count * depth >= holds && withAncestors(writes.concat(reads)).size > holds) {
    const accepts = `few enough to name at most ${holds} keys, paths and ancestors in all`;
    throw invalid(path === undefined ? "readPath" : "path", accepts, path ?? readPath, "object");
  }
  return count === 0 ? undefined : { writes, reads };
}

/** What a writer claims, with the ancestors spelt out, for a table that is kept elsewhere. Each name comes once. */
export function holdsOf(key: unknown, path: unknown): Hold[] {
  const claim = claimOf(key, path);
  const owned = typeof claim === "string" ? [claim] : (claim?.writes ?? []);
  return [...withAncestors(owned)].map((name, index) => ({ name, exclusive: index < owned.length }));
}

/** The name of the path above this one. A key and the root have none. */
export function parentOf(name: string): string | undefined {
  if (name[0] !== "/" || name === ROOT) return undefined;
  return name.slice(0, name.lastIndexOf("/")) || ROOT;
}

/** `#` escapes a key that looks like a path, or like an escaped key. */
function keyName(key: unknown, option: string): string {
  const text = normalizeKey(key, option);
  return text[0] === "/" || text[0] === "#" ? `#${text}` : text;
}

function pathName(path: unknown, option: string): string {
  return normalizePath(path, option) || ROOT;
}

function namesIn(option: string, values: unknown, nameOf: typeof keyName): string[] {
  if (!Array.isArray(values)) return values === undefined ? [] : [nameOf(values, option)];
  if (values.length > ORDERING_LIMITS.count) {
    throw invalid(option, `one value or an array of at most ${ORDERING_LIMITS.count}`, values, "object");
  }
  const names: string[] = [];
  const each = `each of ${option}`;
  for (const value of values) names.push(nameOf(value, each));
  return names;
}

/** The names, then their ancestors, each visited once. It gives up as soon as there are too many. */
function withAncestors(names: readonly string[]): Set<string> {
  const all = new Set(names);
  // A set's iterator also visits what is added meanwhile.
  for (const name of all) {
    const parent = parentOf(name);
    if (parent !== undefined && all.add(parent).size > ORDERING_LIMITS.holds) break;
  }
  return all;
}
