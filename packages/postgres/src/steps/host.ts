import type { Queryable } from "../database/database.js";
import type { CallOptions } from "../types.js";
import type { Answers, EndedWrite, Writes } from "./protocol.js";

/** What the steps of a run need of its worker. */
export interface StepHost {
  readonly signal: AbortSignal;
  /** How many calls with no `step` the handler has out. */
  readonly plainCalls: number;
  /** Whether the calling code is the body of a `queue.transaction`. */
  readonly isInTransaction: boolean;
  /** Goes with the next exchange. It is never answered if the run is interrupted first. */
  write<Kind extends keyof Writes>(kind: Kind, write: Writes[Kind]): Promise<Answers[Kind]>;
  commit(body: (client: Queryable) => unknown, recordOf: (result: unknown) => EndedWrite): Promise<void>;
  /** Throws for bad options, and rejects for a payload that does not fit its schema. */
  encodeCall(name: string, payload: unknown, options: CallOptions): Promise<string>;
  /** Offers the run's slot for as long as this call is out, and returns the call. */
  lend(call: Promise<unknown>): Promise<unknown>;
  trace(step: string, body: () => unknown): unknown;
  /** Whether an error is no fault of the step that threw it. If so, the job is handed back, to run again. */
  cutsShort(thrown: unknown): Promise<boolean>;
  /** A step has succeeded, which resets the job's count of failures. */
  advanced(): void;
  /** `label` names the wait that began last. */
  suspend(label: string): void;
  /** Has a suspended job run again, and stay up for at least so many ms. */
  wakeEarly(linger: number): void;
}
