import { nameArray } from "../jobs/names.js";
import type { Demand } from "./protocol.js";

/** Prefetch no more than the slots can start in this many ms. */
const HORIZON = 50;
/** The weight of the latest job in a name's average. */
const SMOOTHING = 0.125;
/** Once so many names have proved quick and none slow, the rest are taken to be quick too. */
const ENOUGH_NAMES = 16;
/** How many jobs to ask for beyond the slots, after a claim that could prefetch none. */
const PROBE = 8;

/**
 * Decides how far a worker may claim ahead. Prefetching spreads the cost of a commit over many quick jobs, but
 * a slow job that waits here could be running elsewhere. A name counts as slow until it has proved quick.
 */
export class Pace {
  private readonly most: number;
  private reach = Infinity;
  /** The average ms a job takes, by name. Only quick names are here. */
  private readonly quick = new Map<string, number>();
  private readonly slow: Set<string>;
  private readonly batched: ReadonlySet<string>;

  /** The `batched` names count as slow for good: a batch is already claimed in one go. */
  constructor(most: number, batched: readonly string[]) {
    this.batched = new Set(batched);
    this.slow = new Set(batched);
    this.most = most;
  }

  /** O(1). */
  record(name: string, duration: number): void {
    const before = this.quick.get(name);
    const average = before === undefined ? duration : before + SMOOTHING * (duration - before);
    if (average < HORIZON && !this.batched.has(name)) {
      this.quick.set(name, average);
      if (before === undefined) this.slow.delete(name);
    } else {
      this.quick.delete(name);
      this.slow.add(name);
    }
  }

  /** A claim locks all that it asks for, which is wasted while the first jobs may not wait here, as under a rate. */
  claimed({ slots, wanted }: Demand, count: number): void {
    if (count > slots) this.reach *= 4;
    else if (count === slots && slots > 0 && wanted > slots) this.reach = PROBE;
  }

  /** Prefetched jobs had to be handed back, so what was learned no longer holds. */
  reset(): void {
    this.quick.clear();
  }

  /** How many jobs to claim ahead, and of which names if not of all. O(names). */
  allowance(concurrency: number): { count: number; names: string | undefined } {
    let slowest = 0;
    for (const average of this.quick.values()) slowest = Math.max(slowest, average);
    const count =
      this.quick.size === 0
        ? 0
        : Math.min(this.most, this.reach, Math.floor((concurrency * HORIZON) / slowest));
    const all = this.quick.size >= ENOUGH_NAMES && this.slow.size === 0;
    return { count, names: all ? undefined : nameArray(this.quick.keys()) };
  }
}
