import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "../database/store.js";
import type { Lease } from "./lease.js";
import { quarantine } from "./quarantine.js";

/** One lost lease is routine, as in any hard restart, and should not make every job of that worker run alone. */
const SUSPICIOUS_LAPSES = 2;
const MAX_PATIENCE = 3_600_000;
const RETRY_DELAY = 100;

export interface Court {
  readonly store: Store;
  /** The length of a lease, in ms. */
  readonly lease: number;
  /** Resolves when the job is no longer wanted here, as its worker is stopping. */
  readonly adjourned: Promise<void>;
  /** Starts the job, or hands it back. Resolves when its handler has ended. */
  start(): Promise<void>;
}

export function isSuspect({ row }: Lease): boolean {
  return (row.lapses ?? 0) >= SUSPICIOUS_LAPSES;
}

/**
 * Runs a job alone in the process, marked so in the database for exactly that long: if its lease expires while it
 * is marked, that counts as its crash.
 *
 * The job may be waiting for others, or they for it, and it should not idle the process for ever. So each wait is
 * bounded, after which it runs in company, unmarked. The bound doubles with each lapse until a verdict is reached.
 */
export function tryAlone(lease: Lease, { store, lease: duration, adjourned, start }: Court): Promise<void> {
  const { id, token, lapses = 0 } = lease.row;
  const patience = Math.min(duration * 2 ** (lapses - SUSPICIOUS_LAPSES), MAX_PATIENCE);

  /** Tries until the lease is of no more use. */
  async function mark(alone: boolean): Promise<void> {
    while (performance.now() < lease.deadline) {
      try {
        return void (await store.run("set_alone", { id, token, alone }, duration));
      } catch {
        if (lease.lost) return;
        await sleep(RETRY_DELAY);
      }
    }
  }

  return quarantine.impose(async (empty) => {
    const emptied = await within(
      patience,
      Promise.race([empty.then(() => true), adjourned.then(() => false)]),
    );
    if (!emptied) return void start();
    await mark(true);
    await within(patience, Promise.race([start(), adjourned]));
    await mark(false);
  });
}

/** The promise's value, or `undefined` if it takes longer. */
function within<T>(ms: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, undefined);
    void promise.then(resolve).finally(() => clearTimeout(timer));
  });
}
