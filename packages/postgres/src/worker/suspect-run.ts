import { leaseSet } from "./lease.js";
import type { Run } from "./run.js";
import type { Suspect } from "./suspects.js";
import type { Workplace } from "./workplace.js";

/** What a suspect needs of its worker's slots. */
export interface SuspectHost {
  /** Whether the run has a slot to start in. If not, it has now been handed back. */
  hasSlotFor(run: Run): boolean;
  /** Gives it that slot, to start in once `permitted` resolves. If that is with `false`, it is handed back. */
  startAfter(run: Run, permitted: Promise<boolean>): Promise<void>;
}

/** A run as the process's line of suspects sees it. */
export function asSuspect(
  run: Run,
  lease: number,
  slots: SuspectHost,
  { store, report }: Workplace,
): Suspect {
  const { row } = run.leases[0];

  async function record(fields: { prime: boolean; outlived?: true }): Promise<boolean> {
    try {
      return await store.run<boolean>("set_prime_suspect", { job: leaseSet(run.leases), ...fields });
    } catch (error) {
      report(error as Error);
      return false;
    }
  }

  return {
    row,
    lease,
    confirm: () => slots.hasSlotFor(run),
    start: () => slots.startAfter(run, record({ prime: true })),
    ended: () => run.whenEnded(),
    async clear(outlived) {
      await record({ prime: false, outlived: outlived || undefined });
    },
  };
}
