import { createHash } from "node:crypto";
import { holdsOf } from "@dispatchq/ordering";

/** The columns `owns` and `shares`, as PostgreSQL array literals. */
export interface Resources {
  owns?: string;
  shares?: string;
}

/** Busy keys and the ancestors of paths come again and again, and hashing is the dearest part of an add. */
const recent = new Map<string, string>();
const MOST_RECENT = 4096;
const LONGEST_RECENT = 256;

/** Checks a job's `key` and `path`, and lists what it must hold. O(their length × depth). */
export function resourcesOf(key: unknown, path: unknown): Resources {
  const holds = holdsOf(key, path);
  if (holds.length === 0) return {};
  if (holds.length === 1 && path === undefined) return { owns: `{${resourceOf(holds[0].name)}}` };

  const owns = new Set<string>();
  const shares = new Set<string>();
  for (const { name, exclusive } of holds) (exclusive ? owns : shares).add(resourceOf(name));
  // Only paths can be shared, so SQL looks for no sharers of a job that has no `shares`, not even an empty one.
  return {
    owns: `{${[...owns].join()}}`,
    shares: path === undefined ? undefined : `{${[...shares].join()}}`,
  };
}

function resourceOf(name: string): string {
  if (name.length > LONGEST_RECENT) return hashOf(name);
  let resource = recent.get(name);
  if (resource === undefined) {
    if (recent.size === MOST_RECENT) recent.clear();
    resource = hashOf(name);
    recent.set(name, resource);
  }
  return resource;
}

/**
 * The number that stands for a key or a path node, however long its name; negative for a path. Stored jobs hold
 * these, so this function must never change. Two names with one number would only wait for each other needlessly.
 */
function hashOf(name: string): string {
  const hash = createHash("sha256").update(name, "utf16le").digest().readBigUInt64BE() >> 1n;
  return String(name.startsWith("/") ? ~hash : hash);
}
