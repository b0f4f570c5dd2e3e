import { databaseFailure } from "./failure.js";
import type { Store } from "./store.js";

const INTERVAL = 60_000;
/** A claim steps over the index entries of every job that has left since the last vacuum. */
const JOBS_PER_VACUUM = 50_000;
/** Bounds the settling of dependencies that others never stop adding. Workers do the rest. */
const SETTLING_ROUNDS = 2000;

/** Discards the jobs that come after discarded ones, as a worker would. */
export async function settleDependencies(store: Store, goesOn = () => true): Promise<void> {
  for (let round = 0; round < SETTLING_ROUNDS && goesOn(); round++) {
    if (!(await store.run<boolean>("settle"))) return;
  }
}

/** Removes finished jobs whose time is up, and vacuums. One chore runs at a time, beside the workers. */
export class Upkeep {
  private readonly store: Store;
  private readonly report: (error: Error) => void;
  private readonly timer: NodeJS.Timeout;
  private readonly waiting = new Set<() => Promise<void>>();
  private running: Promise<void> | undefined;
  private closed = false;

  constructor(store: Store, report: (error: Error) => void) {
    this.store = store;
    this.report = report;
    const interval = Math.min(Math.max(store.keeping.retention, 100), INTERVAL);
    this.timer = setInterval(() => this.request(this.purge), interval).unref();
  }

  /** A process may never live for a whole interval. */
  workerStarted(): void {
    this.request(this.purge);
  }

  /**
   * Autovacuum comes by once a minute at best, and in an embedded database never. Going by tokens, which every
   * claim draws from one sequence, makes exactly one worker vacuum however many there are.
   */
  claimed(token: number): void {
    if (token % JOBS_PER_VACUUM === 0) this.request(this.vacuum);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.timer);
    await this.running;
  }

  /** Removes all whose time is up. */
  async removeExpired(): Promise<void> {
    await settleDependencies(this.store, () => !this.closed);
    while ((await this.store.run<boolean>("purge")) && !this.closed);
  }

  private readonly purge = async (): Promise<void> => {
    await this.removeExpired();
    if (!this.store.database.tendsItself) await this.store.database.query("checkpoint", [], INTERVAL);
  };

  private readonly vacuum = (): Promise<void> =>
    this.store.vacuum([
      "jobs",
      "lines",
      "leases",
      "key_lines",
      "held_keys",
      "gates",
      "reservations",
      "notes",
      "dependencies",
      "changes",
      "events",
      "new_tallies",
      ...(this.store.database.tendsItself
        ? []
        : ["finished", "kept", "steps", "once_values", "ended_values", "gate_starts", "tallies", "workers"]),
    ]);

  private request(chore: () => Promise<void>): void {
    this.waiting.add(chore);
    this.running ??= this.work().finally(() => {
      this.running = undefined;
    });
  }

  private async work(): Promise<void> {
    for (const chore of this.waiting) {
      if (this.closed) return;
      this.waiting.delete(chore);
      await chore().catch((cause) => this.report(databaseFailure("tidy the queue", cause)));
    }
  }
}
