import type { StepRow } from "../steps/protocol.js";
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
      /** The steps to try again. */
      readonly forget?: readonly string[];
    }
  /** It waits for its steps, and uses no attempt. */
  | { readonly kind: "suspended" }
  /** It goes back to the queue, and nothing counts against it. */
  | { readonly kind: "returned" };

export const RETURNED: Outcome = { kind: "returned" };
export const SUSPENDED: Outcome = { kind: "suspended" };

/** The jobs of one exchange, which are renewed together. */
export interface Claim {
  readonly id: number;
  /** How many jobs it had. */
  readonly size: number;
  /**
   * When the request that last extended it was sent, on the monotonic clock. So it runs out here no later than in
   * the database, whatever either wall clock says.
   */
  grantedAt: number;
}

/** One job of a claim. */
export class Lease {
  readonly row: ClaimedRow;
  readonly claim: Claim;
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
  /** What its earlier runs have left. */
  steps: readonly StepRow[] | undefined;
  /** Whether its success is to be kept whole. */
  isKept = false;
  /** When its handler started and ended, on the monotonic clock. */
  startedAt = 0;
  endedAt = 0;
  /** For how many ms its handler ran before it first returned or awaited. */
  blocked = 0;
  /** Made on demand: it costs more than a trivial job does. */
  private controller: AbortController | undefined;

  constructor(row: ClaimedRow, claim: Claim) {
    this.row = row;
    this.claim = claim;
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

/** In the order in which they are to start. */
export function leasesOf(rows: ClaimedRow[], claim: Claim): Lease[] {
  return rows.sort((a, b) => a.token - b.token).map((row) => new Lease(row, claim));
}

/** Only a success that frees no key and no room in a limit is recorded without the database's lock. */
export function needsLock({ outcome, row }: Lease): boolean {
  return outcome?.kind !== "succeeded" || row.keyed === true || row.details?.uses !== undefined;
}

export function leaseSet(leases: readonly Lease[], withSpans = false): LeaseSet {
  const sorted = leases.toSorted(({ row: a }, { row: b }) => a.id - b.id || a.token - b.token);
  const ids = idsOf(sorted);
  const claims = byClaim(sorted);
  return {
    ...(withSpans && spansOf(sorted)),
    ids,
    tokens: `{${sorted.map(({ row }) => row.token).join()}}`,
    claims: Object.fromEntries(
      Array.from(claims, ([{ id }, own]) => [id, claims.size === 1 ? ids : idsOf(own)]),
    ),
  };
}

function spansOf(sorted: readonly Lease[]): Pick<LeaseSet, "starts" | "ends"> {
  const now = performance.now();
  return {
    starts: `{${sorted.map(({ startedAt }) => Math.round(now - startedAt)).join()}}`,
    ends: `{${sorted.map(({ endedAt }) => Math.round(now - endedAt)).join()}}`,
  };
}

export function byClaim(leases: readonly Lease[]): Map<Claim, Lease[]> {
  const claims = new Map<Claim, Lease[]>();
  for (const lease of leases) if (!claims.get(lease.claim)?.push(lease)) claims.set(lease.claim, [lease]);
  return claims;
}

export function idsOf(leases: readonly Lease[]): string {
  return `{${leases.map(({ row }) => row.id).join()}}`;
}

export function claimsOf(leases: readonly Lease[]): string {
  return `{${[...new Set(leases.map(({ claim }) => claim.id))].join()}}`;
}
