import { Alarm } from "../alarm.js";
import type { Store } from "../database/store.js";
import type { Lease } from "./lease.js";
import type { Ledger } from "./ledger.js";
import type { WorkSettings } from "./options.js";
import { Pace } from "./pace.js";
import type { ExchangeRequest } from "./protocol.js";
import { quarantine, type Resident } from "./quarantine.js";
import { isSuspect, tryAlone } from "./trial.js";

/** How long a prefetched job may wait for a slot before it is handed back, in ms. */
const SHELF_LIFE = 200;
/** Bounds one claim, whatever the concurrency. */
const MAX_CLAIM = 1000;

/** Runs a worker's claimed jobs in order, as many at once as it has slots. */
export class Slots implements Resident {
  running = 0;
  private readonly settings: WorkSettings;
  private readonly store: Store;
  private readonly ledger: Ledger;
  private readonly onRoom: () => void;
  private readonly pace: Pace;
  /** Claimed and not started, oldest first, each with the time to hand it back. */
  private readonly shelf = new Map<Lease, number>();
  private readonly alarm = new Alarm(() => this.clearStale());
  private stopping = false;
  /** Tells each job on trial that the worker is stopping. */
  private readonly trials = new Set<() => void>();

  /** `onRoom` is called when there may be room for more jobs for a reason that the ledger does not know. */
  constructor(settings: WorkSettings, store: Store, ledger: Ledger, onRoom: () => void) {
    this.settings = settings;
    this.store = store;
    this.ledger = ledger;
    this.onRoom = onRoom;
    this.pace = new Pace(settings.concurrency, settings.prefetch);
    quarantine.join(this);
  }

  get isIdle(): boolean {
    return this.running === 0 && this.trials.size === 0;
  }

  /** How many jobs to claim now. */
  demand(): Pick<ExchangeRequest, "slots" | "wanted" | "quick"> {
    if (this.stopping || quarantine.inForce) return { slots: 0, wanted: 0, quick: "{}" };
    const free = this.settings.concurrency - this.running - this.shelf.size;
    const { count, names } = this.pace.allowance();
    const bounded = (jobs: number): number => Math.max(0, Math.min(jobs, MAX_CLAIM));
    return { slots: bounded(free), wanted: bounded(free + count), quick: names };
  }

  accept(leases: readonly Lease[]): void {
    const staleAt = performance.now() + SHELF_LIFE;
    for (const lease of leases) this.shelf.set(lease, staleAt);
    if (this.stopping) this.clearShelf();
    else this.fill();
    if (this.shelf.size > 0) this.alarm.setWithin(SHELF_LIFE);
  }

  resume(): void {
    this.fill();
    this.onRoom();
  }

  /** Starts nothing more, and hands back what has not started. */
  stop(): void {
    this.stopping = true;
    for (const adjourn of this.trials) adjourn();
    this.clearShelf();
  }

  close(): void {
    this.alarm.clear();
    quarantine.leave(this);
  }

  private fill(): void {
    while (this.running < this.settings.concurrency && this.shelf.size > 0 && !quarantine.inForce) {
      const lease = this.shelf.keys().next().value as Lease;
      this.shelf.delete(lease);
      void (isSuspect(lease) ? this.putOnTrial(lease) : this.run(lease));
    }
  }

  private async run(lease: Lease): Promise<void> {
    const startedAt = performance.now();
    // After a pause of the process, another worker may have this job, and no timer has had the chance to say so.
    if (this.stopping || lease.lost || startedAt >= lease.deadline) return this.ledger.handBack(lease);
    this.running++;
    const outcome = await lease.run();
    this.running--;
    this.pace.record(lease.row.name, performance.now() - startedAt);
    if (lease.lost) this.onRoom();
    else this.ledger.end(lease, outcome);
    quarantine.jobEnded();
    this.fill();
  }

  private async putOnTrial(lease: Lease): Promise<void> {
    let adjourn = (): void => {};
    const adjourned = new Promise<void>((resolve) => {
      adjourn = resolve;
    });
    this.trials.add(adjourn);
    await tryAlone(lease, {
      store: this.store,
      lease: this.settings.lease,
      adjourned,
      start: () => this.run(lease),
    });
    this.trials.delete(adjourn);
    this.onRoom();
  }

  private clearStale(): void {
    const [staleAt] = this.shelf.values();
    if (staleAt === undefined) return;
    const left = staleAt - performance.now();
    if (left > 0) {
      this.alarm.setWithin(left);
    } else {
      this.pace.reset();
      this.clearShelf();
    }
  }

  private clearShelf(): void {
    for (const lease of this.shelf.keys()) this.ledger.handBack(lease);
    this.shelf.clear();
  }
}
