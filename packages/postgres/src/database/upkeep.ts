import { databaseFailure } from "./failure.js";
import type { Store } from "./store.js";

const INTERVAL = 60_000;
/** A claim steps over the index entries of every job that has left since the last vacuum. */
const JOBS_PER_VACUUM = 50_000;
/** Bounds the settling of dependencies that others never stop adding. Workers do the rest. */
const SETTLING_ROUNDS = 2000;

/** Discards the jobs that come after discarded ones, as a worker would. */
export async function settleDependencies(
  store: Store,
  retention: number,
  goesOn = () => true,
): Promise<void> {
  for (let round = 0; round < SETTLING_ROUNDS && goesOn(); round++) {
    if (!(await store.run<boolean>("settle", { retention }))) return;
  }
}

/** Removes finished jobs whose time is up, vacuums, and says which workers live. One chore runs at a time, beside the workers. */
export class Upkeep {
  private readonly store: Store;
  private readonly retention: number;
  private readonly report: (error: Error) => void;
  private readonly timer: NodeJS.Timeout;
  private readonly waiting = new Set<() => Promise<void>>();
  private readonly workers = new Map<string, string>();
  private running: Promise<void> | undefined;
  private closed = false;

  constructor(store: Store, retention: number, report: (error: Error) => void) {
    this.store = store;
    this.retention = retention;
    this.report = report;
    this.timer = setInterval(
      () => {
        if (this.workers.size > 0) this.request(this.noteWorkers);
        this.request(this.purge);
      },
      Math.min(Math.max(retention, 100), INTERVAL),
    ).unref();
  }

  /** A process may never live for a whole interval. `names` is an array literal. */
  workerStarted(id: string, names: string): void {
    this.workers.set(id, names);
    this.request(this.noteWorkers);
    this.request(this.purge);
  }

  workerStopped(id: string): void {
    this.workers.delete(id);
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

  private readonly noteWorkers = (): Promise<void> =>
    this.store.run("note_workers", { workers: Array.from(this.workers, ([id, names]) => ({ id, names })) });

  private readonly purge = async (): Promise<void> => {
    await settleDependencies(this.store, this.retention, () => !this.closed);
    while ((await this.store.run<boolean>("purge")) && !this.closed);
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
      ...(this.store.database.tendsItself ? [] : ["finished", "once_values", "gate_starts"]),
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
