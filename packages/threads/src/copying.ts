import { types } from "node:util";
import { pack, unpack } from "./parcel.js";
import { transferListOf, transferLists } from "./per-thread.js";
import { copyView, membersOf } from "./views.js";

/** A value of this many bytes costs more to copy than a message does, and travels alone. */
export const LARGE = 64 * 1024;

/** A batch takes no more inputs, or makes no more results, once they add up to about this many bytes. */
export const BATCH_BYTES = 512 * 1024;

/** Past this many bytes of inputs and unconsumed results, a `map` reads only enough to keep its threads busy. */
export const READ_AHEAD_BYTES = 32 * 1024 * 1024;

/** What {@link plainCopy} returns for a value that needs `structuredClone`. */
export const NOT_PLAIN: unique symbol = Symbol("not plain");

/** The most objects in a plain value. Each is compared with those before it. */
const MAX_PLAIN_OBJECTS = 64;
/** Anything deeper counts as very large, which also ends the walk of a cycle. */
const MAX_DEPTH = 32;

export function canCopy(value: unknown): boolean {
  try {
    structuredClone(value);
    return true;
  } catch {
    return false;
  }
}

/** The error for a value that could not cross. */
export function notCopied(what: string, error: unknown): TypeError {
  return new TypeError(`${what} cannot be sent between threads: ${(error as Error)?.message}`);
}

/** Copies a small tree of objects, arrays and primitives, tens of times as fast as `structuredClone`. */
export function plainCopy(value: unknown, seen?: object[]): unknown {
  if (typeof value === "function" || typeof value === "symbol") return NOT_PLAIN;
  if (typeof value !== "object" || value === null) return value;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Date.prototype) return new Date(value as Date);
  if (prototype !== Object.prototype && prototype !== Array.prototype) return NOT_PLAIN;
  const objects = seen ?? [];
  if (objects.includes(value) || objects.push(value) > MAX_PLAIN_OBJECTS) return NOT_PLAIN;
  if (Array.isArray(value) && value.length > MAX_PLAIN_OBJECTS) return NOT_PLAIN;

  const copy = (
    Array.isArray(value) ? Object.assign(new Array(value.length), value) : { ...value }
  ) as Record<string, unknown>;
  for (const key in copy) {
    const member = plainCopy(copy[key], objects);
    if (member === NOT_PLAIN) return NOT_PLAIN;
    copy[key] = member;
  }
  return copy;
}

/** A value as it is now, whatever is done to it later. What `transfer` marked moves to it. Throws if it cannot be. */
function snapshot(value: unknown): unknown {
  const marked = transferListOf(value);
  if (marked === undefined) {
    const plain = plainCopy(value);
    if (plain !== NOT_PLAIN) return plain;
    if (isUnsharedView(value)) return copyView(value);
  }
  const { transfer, ...parcel } = pack([value]);
  const [{ values, buffers }, moved] = structuredClone([parcel, marked] as const, { transfer });
  const [copy] = unpack(values, buffers);
  if (moved !== undefined) transferLists.set(copy as object, moved);
  return copy;
}

/** A snapshot to send to a thread. That of a large view is marked to move there, unless a retry could need it again. */
export function snapshotInput(input: unknown, mayRetry: () => boolean): unknown {
  const copy = snapshot(input);
  if (isUnsharedView(copy) && copy.byteLength >= LARGE && !mayRetry())
    transferLists.set(copy, [copy.buffer as ArrayBuffer]);
  return copy;
}

function isUnsharedView(value: unknown): value is ArrayBufferView {
  return ArrayBuffer.isView(value) && !types.isSharedArrayBuffer(value.buffer);
}

/** About how many bytes a copy of a value takes. It stops counting at `most`. */
export function sizeOf(value: unknown, most = READ_AHEAD_BYTES, depth = 0): number {
  if (typeof value === "string") return 8 + value.length;
  if (typeof value !== "object" || value === null) return 8;
  if (depth > MAX_DEPTH) return most;
  if (ArrayBuffer.isView(value)) return isUnsharedView(value) ? value.byteLength : 8;
  if (Symbol.toStringTag in value && types.isArrayBuffer(value)) return value.byteLength;
  let size = 16;
  for (const member of membersOf(value)) {
    size += sizeOf(member, most, depth + 1);
    if (size >= most) break;
  }
  return size;
}
