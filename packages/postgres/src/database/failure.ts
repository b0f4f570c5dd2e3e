import { DispatchError } from "@dispatchq/core";

/** Wraps a driver's error. Drivers name the host or the user in theirs, and never the password. */
export function databaseFailure(doing: string, cause: unknown): DispatchError {
  if (cause instanceof DispatchError) return cause;
  // A host with several addresses fails with an AggregateError, whose own message is empty.
  const causes: Error[] = cause instanceof AggregateError ? cause.errors : [cause as Error];
  const reason = causes.map((error) => error.message).join("; ");
  return new DispatchError("ERR_DATABASE", `could not ${doing}: ${reason}`, { cause });
}
