import { DispatchError } from "@dispatchq/core";
import type { Queryable } from "../database/database.js";
import type { Store } from "../database/store.js";
import type { EndedWrite } from "./protocol.js";

/** Raised by `commit_step`. */
const NOT_LEASED = "DQ002";

/** A step's transaction was refused for its lease, or lost its connection. Only the next run can tell whether it committed. */
export class CutShort extends Error {
  get wasRefused(): boolean {
    return (this.cause as { code?: string }).code === NOT_LEASED;
  }
}

/**
 * Commits the writes of `body` with the record that `recordOf` makes of its result. The record travels with the commit, so
 * what it locks is never held while this process thinks, or stands still.
 */
export async function commitStep(
  store: Store,
  lease: { job: number; claim: number },
  body: (client: Queryable) => unknown,
  recordOf: (result: unknown) => EndedWrite,
): Promise<void> {
  let isOwnFault = false;
  async function run(client: Queryable): Promise<EndedWrite> {
    try {
      return recordOf(await body(client));
    } catch (thrown) {
      isOwnFault = await client.query("select").then(() => true, isAnswer);
      throw thrown;
    }
  }
  const last = (record: EndedWrite): string =>
    store.statement("commit_step", { claim: lease.claim, step: { ...record, job: lease.job } });
  try {
    await store.database.transaction(run, last);
  } catch (cause) {
    const isStuck = cause instanceof DispatchError && cause.code === "ERR_DEADLOCK";
    if (isOwnFault || isStuck || (isAnswer(cause) && (cause as { code: string }).code !== NOT_LEASED))
      throw cause;
    throw new CutShort("the transaction was cut short", { cause });
  }
}

/** Whether the server refused a statement, and goes on listening. */
function isAnswer(error: unknown): boolean {
  const { code = "" } = error as { code?: string };
  // The classes of SQLSTATE for connections, for too many of them, for logging in and for shutting down.
  return "severity" in Object(error) && !/^(08|53300|28|57P)/.test(code);
}
