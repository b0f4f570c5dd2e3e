import { DispatchError, describe, invalid } from "@dispatchq/core";
import { givenName } from "./names.js";

/** Why `sql/functions/add/add.sql` did not add a batch. */
export interface Refusal {
  /** The row that it is about. `busy` names none. */
  index?: number;
  /**
   * - `limit`, `amount`: the limit `subject` is not set, or holds at `most` less than the job uses.
   * - `after`: the job `subject` is not on record.
   * - `deadlock`: a caller of the job holds the limit `subject`.
   * - `uncalled`: the call's value belongs to the job `subject`, which keeps no result.
   * - `busy`: an open transaction has just taken one of the batch's values.
   */
  reason: "limit" | "amount" | "after" | "deadlock" | "uncalled" | "busy";
  subject?: string;
  most?: number;
}

/** The ids of a batch's jobs, or why none was added. */
export type AddReply = number[] | { refused: Refusal[] };

export function isBusy(reply: AddReply): boolean {
  return "refused" in reply && reply.refused[0].reason === "busy";
}

export function refusalError({ reason, subject = "", most }: Refusal): Error {
  const name = givenName(subject);
  switch (reason) {
    case "limit":
      return noSuchLimit(name);
    case "amount":
      return new RangeError(`uses.${name}.amount must be at most the limit, ${most}`);
    case "after":
      return invalid("each of after", "the id of a job that is on record", Number(subject), "number");
    case "deadlock":
      return new DispatchError(
        "ERR_DEADLOCK",
        `a job that is called under the limit ${describe(name)} may not name a key, a path or a concurrency limit`,
      );
    case "uncalled":
      return new TypeError(`call cannot wait for job ${subject}, which has its value: add keeps no result`);
    case "busy":
      return new DispatchError(
        "ERR_TIMEOUT",
        "the job was not added, as a transaction that took its unique or coalesce value is still open",
      );
  }
}

export function noSuchLimit(name: string): RangeError {
  return new RangeError(`there is no limit ${describe(name)}; set it with setLimit first`);
}
