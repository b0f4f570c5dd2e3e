import { types } from "node:util";
import { transferListOf, transferLists } from "./per-thread.js";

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
export function snapshot(value: unknown): unknown {
  const transfer = transferListOf(value);
  if (transfer !== undefined) {
    const [moved, list] = structuredClone([value as object, transfer] as const, { transfer });
    transferLists.set(moved, list);
    return moved;
  }
  const copy = plainCopy(value);
  if (copy !== NOT_PLAIN) return copy;
  // A clone would take the whole buffer under the array, which for a `Buffer` is often a pool or a file.
  return isUnsharedArray(value) ? copyBytes(value) : structuredClone(value);
}

/** Whether a value is a typed array whose copy is worth moving: a message would copy its bytes twice. */
export function isLargeArray(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && value.byteLength >= LARGE && isUnsharedArray(value);
}

/** What to put in a message for a value, which stays as it is unless `transfer` marked it. */
export function toSend(value: unknown): unknown {
  return isLargeArray(value) && !transferListOf(value)?.length ? movable(copyBytes(value)) : value;
}

/** Marks an array that nothing else uses, so that it moves. */
export function movable(array: Uint8Array): Uint8Array {
  transferLists.set(array, [array.buffer as ArrayBuffer]);
  return array;
}

/** As `slice`, but without first filling the new memory with zeros, and to the built-in class, as a clone has. */
function copyBytes(array: Uint8Array): Uint8Array {
  const bytes = Buffer.allocUnsafeSlow(array.byteLength);
  bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  return new globalThis[array[Symbol.toStringTag]](bytes.buffer);
}

function isUnsharedArray(value: unknown): value is Uint8Array {
  return types.isTypedArray(value) && !types.isSharedArrayBuffer(value.buffer);
}

/** About how many bytes a copy of a value takes. It stops counting at {@link READ_AHEAD_BYTES}. */
export function sizeOf(value: unknown, depth = 0): number {
  if (typeof value === "string") return 8 + value.length;
  if (typeof value !== "object" || value === null) return 8;
  if (depth > MAX_DEPTH) return READ_AHEAD_BYTES;
  if (ArrayBuffer.isView(value)) return depth === 0 ? value.byteLength : sizeOf(value.buffer);
  if (Symbol.toStringTag in value) {
    if (types.isArrayBuffer(value)) return value.byteLength;
    if (types.isMap(value) || types.isSet(value)) return sumOfSizes(value, depth);
  }
  return sumOfSizes(Array.isArray(value) ? value : Object.values(value), depth);
}

function sumOfSizes(members: Iterable<unknown>, depth: number): number {
  let size = 16;
  for (const member of members) {
    size += sizeOf(member, depth + 1);
    if (size >= READ_AHEAD_BYTES) break;
  }
  return size;
}
