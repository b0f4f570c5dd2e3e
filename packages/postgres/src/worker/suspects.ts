import { within } from "../within.js";
import type { ClaimedRow } from "./protocol.js";

/** One lost lease is routine, as in any hard restart. `sql/functions/leases/expire.sql` has the same number. */
const SUSPICIOUS_LAPSES = 2;
const LONGEST_TURN = 3_600_000;

export function isSuspect(row: ClaimedRow): boolean {
  return (row.lapses ?? 0) >= SUSPICIOUS_LAPSES;
}

/** A claimed job that may be what killed the processes that had it before. */
export interface Suspect {
  readonly row: ClaimedRow;
  /** The length of its lease, in ms. */
  readonly lease: number;
  /** Whether it has a slot to start in. If not, it has now gone back to the queue. */
  confirm(): boolean;
  /** Records it as the prime suspect, and starts it. */
  start(): Promise<void>;
  /** Resolves when it has ended, or has gone back to the queue. */
  ended(): Promise<void>;
  /** Records that it is the prime suspect no longer. */
  clear(outlived: boolean): Promise<void>;
}

/**
 * Finds the job that crashes a process, while other work goes on. All that the database sees of a crash is that every
 * lease of the process expires. So suspects start one after another, and the latest is on record as the one to blame.
 *
 * The next starts when that one has ended or has had its turn. The turns of all that wait come to half a lease. A
 * job's turn doubles each time that it outlives one, so a crash that comes late is found in the end too.
 */
class Suspects {
  private readonly line: { readonly suspect: Suspect; readonly startBy: number }[] = [];
  private working = false;
  private onArrival: (() => void) | undefined;
  /** Set while other jobs may not start. These are called once they may. */
  private held: Set<() => void> | undefined;
  /** For how many ms they have been held in all. */
  private heldFor = 0;

  add(suspect: Suspect): void {
    this.line.push({ suspect, startBy: performance.now() + suspect.lease / 2 });
    this.onArrival?.();
    if (!this.working) void this.work();
  }

  /** Whether a job that is no suspect may start now. If not, `retry` is called once it may. */
  allowOthers(retry: () => void): boolean {
    this.held?.add(retry);
    return this.held === undefined;
  }

  private async work(): Promise<void> {
    this.working = true;
    while (this.peek() !== undefined) {
      const [{ suspect, startBy }] = this.line.splice(0, 1);
      const { crashes = 0, maxCrashes = Infinity } = suspect.row;
      const ended = suspect.ended();
      if (crashes + 1 >= maxCrashes) void this.holdOthers(suspect.lease / 2, ended);
      await suspect.start();
      await suspect.clear(await this.turnOf(suspect, startBy, ended));
    }
    this.working = false;
  }

  /** The first in line that can start. */
  private peek(): Suspect | undefined {
    while (this.line.length > 0 && !this.line[0].suspect.confirm()) this.line.shift();
    return this.line[0]?.suspect;
  }

  /** Resolves when the next may start, with whether this one outlived a whole turn. */
  private async turnOf({ row, lease }: Suspect, startBy: number, ended: Promise<void>): Promise<boolean> {
    const startedAt = performance.now();
    const over = ended.then(() => true);
    for (;;) {
      const next = this.line[0]?.suspect;
      let left = Infinity;
      // One that was blamed before does not wait for a lengthened turn.
      const whole = !next?.row.crashes;
      if (next !== undefined) {
        const share = Math.max(startBy - startedAt, lease / 20) / this.line.length;
        const turn = Math.min(share * 2 ** (whole ? (row.turnsOutlived ?? 0) : 0), LONGEST_TURN);
        left = startedAt + turn - performance.now();
      }
      if (left <= 0 && this.peek() !== undefined) return whole;
      const arrival = new Promise<void>((resolve) => {
        this.onArrival = resolve;
      });
      if (await within(left, Promise.race([over, arrival]))) return false;
    }
  }

  /**
   * Before a job fails for good, it is worth making sure that nothing which starts beside it is the cause. A process
   * spends half a lease on that in its whole life.
   */
  private async holdOthers(allowance: number, ended: Promise<void>): Promise<void> {
    if (this.held !== undefined || this.heldFor >= allowance) return;
    const [held, since] = [new Set<() => void>(), performance.now()];
    this.held = held;
    await within(allowance - this.heldFor, ended);
    this.heldFor += performance.now() - since;
    this.held = undefined;
    for (const retry of held) retry();
  }
}

/** A crash takes every worker of every queue with it, so there is one line for the process. */
export const suspects = new Suspects();
