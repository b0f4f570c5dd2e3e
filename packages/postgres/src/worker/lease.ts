import type { Job } from "../types.js";
import type { ClaimedRow, LeaseSet } from "./protocol.js";

export type Outcome =
  | { readonly kind: "succeeded"; readonly result: string | undefined }
  | {
      readonly kind: "failed";
      readonly thrown: unknown;
      /** As JSON. */
      readonly error: string;
      /** The back-off, if an attempt is left. */
      readonly delay: number | undefined;
    }
  /** It goes back to the queue, and nothing counts against it. */
  | { readonly kind: "returned" };

export const RETURNED: Outcome = { kind: "returned" };

/** One claim of one job. */
export class Lease {
  readonly row: ClaimedRow;
  /**
   * When the request that last extended it was sent, on the monotonic clock. So it runs out here no later than in
   * the database, whatever either wall clock says.
   */
  grantedAt: number;
  /** The first outcome stands: one that interrupts a handler is not replaced by what the handler then does. */
  outcome: Outcome | undefined;
  /** What its handler was given, once it has started. */
  job: Job | undefined;
  /** The call of a handler that it has started in. */
  run: { interrupted(reason: Error): void } | undefined;
  /** In a batch, the id of the first job on its keys. */
  leader: number | undefined;
  /** The latest that its handler reported, as JSON. */
  progress: string | undefined;
  cancelled = false;
  /** Made on demand: it costs more than a trivial job does. */
  private controller: AbortController | undefined;

  constructor(row: ClaimedRow, grantedAt: number) {
    this.row = row;
    this.grantedAt = grantedAt;
  }

  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    return this.controller.signal;
  }

  /** Settles the outcome ahead of the handler, and tells it to stop. Returns whether that is news. */
  interrupt(outcome: Outcome, reason: Error): boolean {
    if (this.outcome !== undefined) return false;
    this.outcome = outcome;
    this.controller ??= new AbortController();
    this.controller.abort(reason);
    this.run?.interrupted(reason);
    return true;
  }
}

export function leaseSet(leases: readonly Lease[]): LeaseSet {
  const rows = leases.map(({ row }) => row).sort((a, b) => a.id - b.id || a.token - b.token);
  return {
    ids: `{${rows.map(({ id }) => id).join()}}`,
    tokens: `{${rows.map(({ token }) => token).join()}}`,
  };
}
