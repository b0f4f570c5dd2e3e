/** Why a {@link DispatchError} happened. Codes are stable; messages are not. */
export type ErrorCode =
  | "ERR_CLEARED"
  | "ERR_CLOSED"
  | "ERR_CRASHED"
  | "ERR_DATABASE"
  | "ERR_DEADLOCK"
  | "ERR_JOB_FAILED"
  | "ERR_LATE"
  | "ERR_LEASE_LOST"
  | "ERR_LOCKED"
  | "ERR_QUEUE_FULL"
  | "ERR_SCHEMA"
  | "ERR_SHED"
  | "ERR_SUSPENDED"
  | "ERR_THREAD_EXIT"
  | "ERR_TIMEOUT";

/** Every failure that is not misuse. Misuse throws `TypeError` or `RangeError`. */
export class DispatchError extends Error {
  override readonly name = "DispatchError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
