import { inspect, types } from "node:util";
import { DispatchError, PermanentError, RetryAfterError } from "@dispatchq/core";
import type { JobError } from "../types.js";

const MAX_LENGTH = 8192;
const MAX_FIELDS = 32;
/** Bounds the causes and the members of aggregates that are kept with an error, in all. */
const MAX_ERRORS = 16;
const CLASSES = new Map<string, { prototype: Error }>(
  Object.entries({
    TypeError,
    RangeError,
    SyntaxError,
    AggregateError,
    DispatchError,
    PermanentError,
    RetryAfterError,
  }),
);

/** What to keep of a value that a handler threw. It never throws, whatever the value. */
export function storedError(thrown: unknown, budget = { errors: MAX_ERRORS }): JobError {
  budget.errors--;
  try {
    if (!(thrown instanceof Error || types.isNativeError(thrown))) {
      const message = clip(typeof thrown === "string" ? thrown : inspect(thrown));
      return { ...plainFields(thrown), name: "Error", message };
    }
    const { name, message, stack, code, cause, errors } = thrown as NodeJS.ErrnoException & AggregateError;
    const stored: JobError = { ...plainFields(thrown), name: clip(name), message: clip(message) };
    if (code !== undefined) stored.code = clip(code);
    if (stack !== undefined) stored.stack = clip(stack);
    if (cause !== undefined && budget.errors > 0) stored.cause = storedError(cause, budget);
    if (Array.isArray(errors)) {
      stored.errors = errors
        .slice(0, MAX_ERRORS)
        .flatMap((each) => (budget.errors > 0 ? [storedError(each, budget)] : []));
    }
    return stored;
  } catch {
    return { name: "Error", message: "the handler threw a value that cannot be read" };
  }
}

/** An `Error` again, of its own class if that is one of ours or the language's. Its stack is that of the process that threw it. */
export function revivedError({ message, cause, errors, ...rest }: JobError): Error {
  const error = Object.assign(new Error(message, cause && { cause: revivedError(cause) }), rest);
  Object.setPrototypeOf(error, (CLASSES.get(rest.name) ?? Error).prototype);
  return errors === undefined ? error : Object.assign(error, { errors: errors.map(revivedError) });
}

/** Fields such as `status`. Objects are left out: an HTTP client's error holds its request, credentials and all. */
function plainFields(thrown: unknown): Record<string, unknown> {
  if (typeof thrown !== "object" || thrown === null || Array.isArray(thrown)) return {};
  const fields: [string, unknown][] = [];
  for (const key of ["status", ...Object.keys(thrown).slice(0, MAX_FIELDS)]) {
    if (key === "cause" || key === "errors" || key === "__proto__") continue;
    const value: unknown = Reflect.get(thrown, key);
    if (typeof value === "string") fields.push([clip(key), clip(value)]);
    else if (typeof value === "boolean" || Number.isFinite(value)) fields.push([clip(key), value]);
  }
  return Object.fromEntries(fields);
}

function clip(value: unknown): string {
  return String(value).slice(0, MAX_LENGTH);
}
