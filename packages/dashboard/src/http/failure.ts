import type { DispatchError } from "@dispatchq/core";
import { UsageError, words } from "@dispatchq/postgres/internal";

/** What a page names does not exist. */
export class NotFound extends Error {}

export interface Failure {
  status: 400 | 404 | 500 | 503;
  title: string;
  message: string;
}

/** What to tell the user of an error. */
export function failureOf(error: Error): Failure {
  const message = words.withoutUrls(error.message);
  if (error instanceof NotFound) return { status: 404, title: "Not found", message };
  if (isBadInput(error)) return { status: 400, title: "That cannot be done", message };
  if (codeOf(error) !== undefined) return { status: 503, title: "The queue cannot be reached", message };
  console.error("The dashboard failed:", error);
  return { status: 500, title: "The dashboard failed", message: "The server's log says why." };
}

/** The queue refuses bad input with a `TypeError` or a `RangeError`. */
export function isBadInput(error: unknown): boolean {
  return error instanceof UsageError || error instanceof TypeError || error instanceof RangeError;
}

/** An app may have its own copy of `DispatchError`, so this goes by name. */
export function codeOf(error: unknown): DispatchError["code"] | undefined {
  return (error as Error).name === "DispatchError" ? (error as DispatchError).code : undefined;
}
