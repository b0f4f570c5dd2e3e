import { inspect, types } from "node:util";
import type { JobError } from "../types.js";

const MAX_LENGTH = 8192;

/** What to keep of a value that a handler threw. It never throws, whatever the value. */
export function storedError(thrown: unknown): JobError {
  try {
    if (!(thrown instanceof Error || types.isNativeError(thrown))) {
      return { name: "Error", message: clip(typeof thrown === "string" ? thrown : inspect(thrown)) };
    }
    const { name, message, stack, code } = thrown as NodeJS.ErrnoException;
    return {
      name: clip(name),
      message: clip(message),
      code: code === undefined ? undefined : clip(code),
      stack: stack === undefined ? undefined : clip(stack),
    };
  } catch {
    return { name: "Error", message: "the handler threw a value that cannot be read" };
  }
}

/** An `Error` again, for a `cause`. Its stack is that of the process that threw it. */
export function revivedError({ message, ...rest }: JobError): Error {
  return Object.assign(new Error(message), rest);
}

function clip(value: unknown): string {
  return String(value).slice(0, MAX_LENGTH);
}
