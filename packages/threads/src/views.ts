// A structured clone takes the whole buffer under a view, which is often a pool or a file, and makes a `Buffer` a plain
// `Uint8Array`. This file finds the views in a value, and puts copies in their place.
import { types } from "node:util";

/** Remembering an object costs more than reading it, so a walk forgets its first so many, and leaves of this size. */
const SMALL = 64;
/** An array this long may be nearly all holes, as when ids index it, so it is read by its keys. */
const LIKELY_SPARSE = 2 ** 24;

/** The binary data in a value. */
export interface Binary {
  readonly views: Set<ArrayBufferView>;
  /** Those that the value holds directly, and not only under a view. */
  readonly buffers: Set<ArrayBufferLike>;
}

/** Searches arrays, objects, maps and sets to any depth. Returns `undefined` if there is none. O(size). */
export function binaryIn(value: object): Binary | undefined {
  let found: Binary | undefined;
  let seen: Set<object> | undefined;
  const stack = [value];
  for (let steps = 0; stack.length > 0; steps++) {
    const object = stack.pop() as object;
    if (ArrayBuffer.isView(object) || (Symbol.toStringTag in object && types.isArrayBuffer(object))) {
      found ??= { views: new Set(), buffers: new Set() };
      if (ArrayBuffer.isView(object)) found.views.add(object);
      else found.buffers.add(object);
    } else if (!seen?.has(object)) {
      const height = stack.length;
      let size = 0;
      for (const member of membersOf(object)) {
        if (isObject(member)) stack.push(member);
        size++;
      }
      if (steps >= SMALL) seen ??= new Set();
      if (stack.length > height || size > SMALL) seen?.add(object);
    }
  }
  return found;
}

/** The value with other views in it. Only the objects on the way to one are copied, and none is changed. O(size). */
export function replaceViews(value: object, replacements: ReadonlyMap<object, object>): object {
  const holders = new Map<object, object[]>([[value, []]]);
  for (const object of holders.keys()) {
    if (ArrayBuffer.isView(object)) continue;
    for (const member of membersOf(object)) {
      if (isObject(member) && !holders.get(member)?.push(object)) holders.set(member, [object]);
    }
  }

  // Every copy exists before any is filled, as they may form a cycle.
  const copies = new Map(replacements);
  for (const object of copies.keys()) {
    for (const holder of holders.get(object) ?? [])
      if (!copies.has(holder)) copies.set(holder, emptyLike(holder));
  }
  const copyOf = (member: unknown): unknown => copies.get(member as object) ?? member;
  for (const [object, copy] of copies) {
    if (types.isMap(copy))
      for (const [key, member] of object as typeof copy) copy.set(copyOf(key), copyOf(member));
    else if (types.isSet(copy)) for (const member of object as typeof copy) copy.add(copyOf(member));
    else if (!ArrayBuffer.isView(copy)) {
      for (const [key, member] of Object.entries(object)) Reflect.set(copy, key, copyOf(member));
    }
  }
  return copyOf(value) as object;
}

/** A view of the same class, over a buffer that holds only its bytes. That memory is not first filled with zeros. */
export function copyView<View extends ArrayBufferView>(view: View): View {
  const bytes = Buffer.allocUnsafeSlow(view.byteLength);
  bytes.set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
  if (Buffer.isBuffer(view)) return bytes as never;
  return new globalThis[(view as unknown as Uint8Array)[Symbol.toStringTag]](bytes.buffer) as never;
}

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** What a clone reads of an object that is not a view. Of an error or a date, it reads no fields. */
export function membersOf(object: object): Iterable<unknown> {
  if (Array.isArray(object) && object.length < LIKELY_SPARSE) return object;
  if (Symbol.toStringTag in object) {
    if (types.isMap(object)) return [...object.keys(), ...object.values()];
    if (types.isSet(object)) return object;
  }
  return object instanceof Error || object instanceof Date ? [] : Object.values(object);
}

function emptyLike(object: object): object {
  if (Array.isArray(object)) return new Array(object.length);
  if (types.isMap(object)) return new Map();
  // With no prototype, `__proto__` is a key like any other.
  return types.isSet(object) ? new Set() : Object.create(null);
}
