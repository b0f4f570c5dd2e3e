import { types } from "node:util";
import { canCopy } from "./copying.js";

/** Whatever a function threw, in a form that can cross threads. */
export interface Thrown {
  value: unknown;
  /** An error's `name`, `code` and other properties, which copying alone would drop. */
  fields?: Record<string, unknown>;
}

export function packThrown(thrown: unknown): Thrown {
  if (!(thrown instanceof Error)) {
    if (canCopy(thrown)) return { value: thrown };
    return { value: new TypeError("the function threw a value that cannot be copied between threads") };
  }
  const { name, message, stack } = thrown;
  // A DOMException is not native, and would arrive as an empty object.
  const value =
    types.isNativeError(thrown) && canCopy(thrown) ? thrown : Object.assign(new Error(message), { stack });
  const own = Object.entries(thrown).filter(([, field]) => canCopy(field));
  return { value, fields: { ...Object.fromEntries(own), name } };
}

export function unpackThrown({ value, fields }: Thrown): unknown {
  const error = value as Record<string, unknown>;
  for (const key in fields) if (error[key] !== fields[key]) error[key] = fields[key];
  return value;
}
