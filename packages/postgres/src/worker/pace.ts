import { nameArray } from "../jobs/names.js";

/** Prefetch no more than the slots can start in this many ms. */
const HORIZON = 50;
/** The weight of the latest job in a name's average. */
const SMOOTHING = 0.125;

/**
 * Decides how far a worker may claim ahead. Prefetching spreads the cost of a commit over many quick jobs, but
 * a slow job that waits here could be running elsewhere. A name counts as slow until it has proved quick.
 */
export class Pace {
  private readonly concurrency: number;
  private readonly most: number;
  /** The average ms a job takes, by name. Only quick names are here. */
  private readonly quick = new Map<string, number>();

  constructor(concurrency: number, most: number) {
    this.concurrency = concurrency;
    this.most = most;
  }

  /** O(1). */
  record(name: string, duration: number): void {
    const before = this.quick.get(name) ?? duration;
    const average = before + SMOOTHING * (duration - before);
    if (average < HORIZON) this.quick.set(name, average);
    else this.quick.delete(name);
  }

  /** Prefetched jobs had to be handed back, so what was learned no longer holds. */
  reset(): void {
    this.quick.clear();
  }

  /** How many jobs to claim ahead, and of which names. O(names). */
  allowance(): { count: number; names: string } {
    const slowest = Math.max(0, ...this.quick.values());
    const count =
      this.quick.size === 0 ? 0 : Math.min(this.most, Math.floor((this.concurrency * HORIZON) / slowest));
    return { count, names: nameArray(this.quick.keys()) };
  }
}
