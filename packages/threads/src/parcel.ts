import { types } from "node:util";
import type { Transferable } from "node:worker_threads";
import { transferListOf } from "./per-thread.js";
import { type Binary, binaryIn, copyView, isObject, replaceViews } from "./views.js";

/** A message copies its bytes twice. From this many on, one copy of ours that is then moved is quicker. */
const WORTH_MOVING = 64 * 1024;
/** For a view inside a value, it takes this many to pay for rebuilding the value around the copy too. */
const HUGE = 16 * 1024 * 1024;

/** Values on their way between threads, in one message. */
export interface Parcel {
  readonly values: unknown[];
  /** The views among them that are `Buffer`s. A clone keeps their identity, but not their class. */
  readonly buffers: Uint8Array[];
  /** For `postMessage`. */
  readonly transfer: Transferable[];
}

/** Leaves the values as they are. Of a buffer that they use only in part, only that part will cross. O(size). */
export function pack(values: readonly unknown[]): Parcel {
  const parcel: Parcel = { values: values.slice(), buffers: [], transfer: [] };
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (!isObject(value)) continue;
    const moved = transferListOf(value) ?? [];
    for (const item of moved) parcel.transfer.push(item);
    const binary = binaryIn(value);
    if (binary === undefined) continue;
    const large = ArrayBuffer.isView(value) ? WORTH_MOVING : HUGE;
    const copies = new Map(viewsToCopy(binary, moved, large).map((view) => [view, copyView(view)]));
    if (copies.size > 0) parcel.values[index] = replaceViews(value, copies);
    for (const view of binary.views) {
      const copy = copies.get(view);
      if (Buffer.isBuffer(view)) parcel.buffers.push((copy ?? view) as Uint8Array);
      if (copy !== undefined && copy.byteLength >= WORTH_MOVING)
        parcel.transfer.push(copy.buffer as ArrayBuffer);
    }
  }
  return parcel;
}

/** The values of a parcel that has arrived. */
export function unpack(values: unknown[], buffers: readonly Uint8Array[]): unknown[] {
  for (const buffer of buffers) Object.setPrototypeOf(buffer, Buffer.prototype);
  if (ArrayBuffer.isView(values[0]) && values[0].byteLength >= WORTH_MOVING) freeMovedBuffers();
  return values;
}

/**
 * V8 frees young buffers cheaply once they add up, but looks only as it allocates one. Buffers that were moved here
 * would be left to full collections, which cost a quarter of the time in `threads/buffers`.
 */
function freeMovedBuffers(): void {
  new ArrayBuffer(1);
}

/** Those whose buffer need not cross as it is, and is larger than all of its views together, or is `large`. */
function viewsToCopy(
  { views, buffers }: Binary,
  moved: readonly Transferable[],
  large: number,
): ArrayBufferView[] {
  const whole = new Set<unknown>([...buffers, ...moved]);
  const used = new Map<ArrayBufferLike, number>();
  for (const { buffer, byteLength } of views) used.set(buffer, (used.get(buffer) ?? 0) + byteLength);
  return [...views].filter(({ buffer, byteLength }) => {
    if (whole.has(buffer) || types.isSharedArrayBuffer(buffer)) return false;
    const bytes = used.get(buffer) as number;
    return bytes < buffer.byteLength || (bytes === byteLength && bytes >= large);
  });
}
