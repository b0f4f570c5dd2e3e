import { invalid } from "@dispatchq/core";
import { type Key, normalizeKey } from "./key.js";
import { ORDERING_LIMITS } from "./limits.js";
import { normalizePath } from "./path.js";

/** The task options that decide which tasks conflict. */
export interface OrderingOptions {
  /** Tasks that share a key run one at a time, in submission order. */
  key?: Key | readonly Key[];
  /** So do tasks where one's path equals or lies under the other's. */
  path?: string | readonly string[];
}

/** Two tasks conflict exactly when they have holds of one name, and at least one of the two is exclusive. */
export interface Hold {
  /** A path's name starts with `/`, and a key's never does. Queues store these names: they must not change. */
  readonly name: string;
  readonly exclusive: boolean;
}

/** What a task must hold to run. A string is short for one exclusive hold of that name. */
export type Claim = string | readonly Hold[];

const ROOT = "/";

/** Like {@link holdsOf}, but `undefined` for a task that holds nothing, and with no allocation for a single key. */
export function claimOf(key: unknown, path: unknown): Claim | undefined {
  if (path === undefined && !Array.isArray(key)) return key === undefined ? undefined : keyName(key, "key");
  const holds = holdsOf(key, path);
  return holds.length === 0 ? undefined : holds;
}

/**
 * Checks a task's `key` and `path` options and lists its holds, each name once. A task owns its keys and its
 * paths, and shares every ancestor of those paths. O(holds), and nothing is compared pairwise.
 */
export function holdsOf(key: unknown, path: unknown): Hold[] {
  if (Array.isArray(key) || Array.isArray(path)) return mergedHolds(key, path);
  const holds = path === undefined ? [] : pathHolds(path, "path");
  if (key !== undefined) holds.push({ name: keyName(key, "key"), exclusive: true });
  return holds;
}

/** `#` escapes a key that looks like a path, or like an escaped key. */
function keyName(key: unknown, option: string): string {
  const text = normalizeKey(key, option);
  return text[0] === "/" || text[0] === "#" ? `#${text}` : text;
}

/** From the path itself up to the root, or to the first ancestor that is `known` and so has all of its own. */
function pathHolds(path: unknown, option: string, known?: Map<string, Hold>): Hold[] {
  const normal = normalizePath(path, option);
  const holds: Hold[] = [{ name: normal || ROOT, exclusive: true }];
  for (let end = normal.length; end > 0; ) {
    end = normal.lastIndexOf("/", end - 1);
    const name = end === 0 ? ROOT : normal.slice(0, end);
    if (known?.has(name)) break;
    holds.push({ name, exclusive: false });
  }
  return holds;
}

function mergedHolds(key: unknown, path: unknown): Hold[] {
  const holds = new Map<string, Hold>();
  forEachValue("key", key, (value, option) => {
    const name = keyName(value, option);
    holds.set(name, { name, exclusive: true });
  });
  forEachValue("path", path, (value, option) => {
    for (const hold of pathHolds(value, option, holds)) holds.set(hold.name, hold);
    if (holds.size > ORDERING_LIMITS.holds) {
      const accepts = `few enough to name at most ${ORDERING_LIMITS.holds} keys, paths and ancestors in all`;
      throw invalid("path", accepts, path, "object");
    }
  });
  return [...holds.values()];
}

function forEachValue(name: string, values: unknown, visit: (value: unknown, option: string) => void): void {
  if (!Array.isArray(values)) {
    if (values !== undefined) visit(values, name);
    return;
  }
  if (values.length > ORDERING_LIMITS.count) {
    throw invalid(name, `one value or an array of at most ${ORDERING_LIMITS.count}`, values, "object");
  }
  const option = `each of ${name}`;
  for (const value of values) visit(value, option);
}
