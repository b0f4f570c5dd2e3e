import { type Backoff, DispatchError } from "@dispatchq/core";

/** How work in the background waits between its tries to reach the database. */
export const RECONNECTING: Backoff = { delay: 100, factor: 2, maxDelay: 10_000, jitter: 0.25 };

/** Wraps a driver's error. Drivers name the host or the user in theirs, and never the password. */
export function databaseFailure(doing: string, cause: unknown): DispatchError {
  if (cause instanceof DispatchError) return cause;
  // A host with several addresses fails with an AggregateError, whose own message is empty.
  const causes: Error[] = cause instanceof AggregateError ? cause.errors : [cause as Error];
  const reason = causes.map((error) => error.message).join("; ");
  return new DispatchError("ERR_DATABASE", `could not ${doing}: ${reason}`, { cause });
}
