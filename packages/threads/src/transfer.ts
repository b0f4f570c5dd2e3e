import { types } from "node:util";
import type { Transferable } from "node:worker_threads";
import { invalid } from "@dispatchq/core";
import { transferLists } from "./per-thread.js";

/**
 * Marks an input or a result, so that the listed buffers and ports move to the other thread instead of being
 * copied. The sender can no longer use them. Returns the value itself.
 *
 * With no list, the value is what moves: an `ArrayBuffer`, a `MessagePort`, or the buffer under a typed array.
 * A typed array that covers only part of its buffer, as small `Buffer`s do, is copied, since others share it.
 */
export function transfer<T extends object>(value: T, list: readonly Transferable[] = listFor(value)): T {
  if (typeof value !== "object" || value === null) throw invalid("the value to transfer", "an object", value);
  if (!Array.isArray(list)) throw invalid("the transfer list", "an array", list);
  transferLists.set(value, [...list]);
  return value;
}

function listFor(value: object): Transferable[] {
  if (!ArrayBuffer.isView(value)) return [value as Transferable];
  const { buffer, byteLength } = value;
  return types.isArrayBuffer(buffer) && buffer.byteLength === byteLength ? [buffer] : [];
}
