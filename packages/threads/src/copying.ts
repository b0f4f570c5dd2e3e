import { types } from "node:util";
import { transferListOf } from "./transfer.js";

export function canCopy(value: unknown): boolean {
  try {
    structuredClone(value);
    return true;
  } catch {
    return false;
  }
}

/** The error for a value that `postMessage` refused. */
export function notCopied(what: string, error: unknown): TypeError {
  return new TypeError(`${what} cannot be sent between threads: ${(error as Error)?.message}`);
}

/** Whether a value is shallow, plain data, which can surely be copied. Far quicker than {@link canCopy}. */
export function isPlainData(value: unknown, depth = 2): boolean {
  if (typeof value !== "object") return typeof value !== "function" && typeof value !== "symbol";
  if (value === null) return true;
  if (depth === 0 || types.isProxy(value)) return false;
  const prototype = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== Array.prototype) return false;
  return Object.values(value).every((member) => isPlainData(member, depth - 1));
}

/** A result as it is now, whatever the function that returned it does to it later. */
export function snapshot(result: unknown): unknown {
  if (typeof result !== "object" || result === null || transferListOf(result) !== undefined) return result;
  if (isPlainData(result, 1))
    return Array.isArray(result) ? Object.assign(new Array(result.length), result) : { ...result };
  try {
    return structuredClone(result);
  } catch {
    // Sending it will fail too, and name the cause.
    return result;
  }
}
