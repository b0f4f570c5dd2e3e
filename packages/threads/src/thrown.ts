import { types } from "node:util";
import { canCopy } from "./copying.js";

/**
 * Whatever a function threw, in a form that can cross threads. A clone of an error would drop its `code` and other
 * fields, so errors are taken apart, and so are the arrays and plain objects that may hold more of them.
 */
export type Thrown =
  | { value: unknown }
  | {
      /** The names of its classes, from its own to the most general. */
      classes: string[];
      fields: [key: string, value: Thrown, isEnumerable: boolean][];
    };

export function packThrown(thrown: unknown): Thrown {
  const message = "the function threw a value that cannot be copied between threads";
  return pack(thrown, new Map()) ?? { value: new TypeError(message) };
}

/** An error becomes an instance of the nearest of its classes that is in `known`. */
export function unpackThrown(
  thrown: Thrown,
  known: ReadonlyMap<string, { prototype: object }>,
  made = new Map<Thrown, object>(),
): unknown {
  if ("value" in thrown) return thrown.value;
  if (made.has(thrown)) return made.get(thrown);
  const { classes, fields } = thrown;
  const target = classes.includes("Error") ? new Error() : classes.includes("Array") ? [] : {};
  const nearest = classes.map((name) => known.get(name)).find((type) => type !== undefined);
  if (nearest !== undefined) Object.setPrototypeOf(target, nearest.prototype);
  made.set(thrown, target);
  for (const [key, field, enumerable] of fields) {
    const value = unpackThrown(field, known, made);
    Object.defineProperty(target, key, { value, enumerable, writable: true, configurable: true });
  }
  return target;
}

/** Returns `undefined` for what cannot be copied. */
function pack(value: unknown, seen: Map<unknown, Thrown>): Thrown | undefined {
  const isError = value instanceof Error || types.isNativeError(value);
  const isContainer =
    Array.isArray(value) || (value != null && Object.getPrototypeOf(value) === Object.prototype);
  if (!isError && !isContainer) return ArrayBuffer.isView(value) || canCopy(value) ? { value } : undefined;
  if (seen.has(value)) return seen.get(value);

  const source = value as Record<string, unknown>;
  const packed: Thrown = { classes: classesOf(source), fields: [] };
  seen.set(source, packed);
  // These may be inherited or hidden.
  const standard = isError ? ["name", "message", "stack", "code", "cause", "errors"] : [];
  for (const key of new Set([...Object.keys(source), ...standard.filter((key) => key in source)])) {
    const field = pack(source[key], seen);
    const isEnumerable = Object.prototype.propertyIsEnumerable.call(source, key);
    if (field !== undefined) packed.fields.push([key, field, isEnumerable]);
  }
  return packed;
}

function classesOf(value: object): string[] {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null ? [] : [String(prototype.constructor?.name), ...classesOf(prototype)];
}
