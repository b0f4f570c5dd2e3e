import type { Ticket } from "@dispatchq/core";

/** What p-queue queues: a function that starts one task. */
export type Run = () => Promise<unknown>;

/** One queued task. */
export interface Entry {
  readonly run: Run;
  readonly id: string | undefined;
  readonly signal: AbortSignal | undefined;
  /** The composition that the caller gave, if any. */
  readonly named: number | undefined;
  readonly composition: number;
  /** Rises with each `add`. A change of priority leaves it alone. */
  readonly sequence: number;
  priority: number;
  /** Set while a backend holds the entry. */
  ticket: Ticket | undefined;
}
