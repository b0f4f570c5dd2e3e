import type { Handler } from "./handler.js";
import { type Lease, type Outcome, RETURNED } from "./lease.js";
import type { Receipt } from "./protocol.js";

/**
 * Parts a claim into the leases of each call of a handler, in order. Jobs that follow one another on their keys stay
 * together. One that a handler waits for, or whose last lease was lost, goes alone. O(leases).
 */
export function intoBatches(
  leases: readonly Lease[],
  handlers: ReadonlyMap<string, Handler>,
  { leaders, loans }: Receipt,
): Lease[][] {
  if (leases.every(({ row }) => handlers.get(row.name)?.batch === undefined))
    return leases.map((lease) => [lease]);
  const chains = new Map<number, Lease[]>();
  for (const lease of leases) {
    lease.leader = leaders?.[lease.row.id] ?? lease.row.id;
    if (!chains.get(lease.leader)?.push(lease)) chains.set(lease.leader, [lease]);
  }

  const batches: Lease[][] = [];
  const filling = new Map<string, Lease[]>();
  for (const chain of chains.values()) {
    const { id, name, lapses } = chain[0].row;
    const size = lapses || loans?.[id] !== undefined ? 1 : (handlers.get(name)?.batch ?? 1);
    const batch = filling.get(name);
    if (batch !== undefined && batch.length + chain.length <= size) {
      batch.push(...chain);
    } else {
      batches.push(chain);
      if (size > 1) filling.set(name, chain);
    }
  }
  return batches;
}

/** Sends back, uncounted, the jobs of an ended batch that follow one which keeps their keys. O(leases). */
export function keepKeyOrder(leases: readonly Lease[]): void {
  const stopped = new Set<number | undefined>();
  for (const lease of leases) {
    if (stopped.has(lease.leader)) lease.outcome = RETURNED;
    else if (keepsKeys(lease, lease.outcome ?? RETURNED)) stopped.add(lease.leader);
  }
}

function keepsKeys({ row, cancelled }: Lease, outcome: Outcome): boolean {
  if (cancelled || outcome.kind === "succeeded") return false;
  return outcome.kind !== "failed" || outcome.delay !== undefined || row.hold === true;
}
