import type { Rate } from "@dispatchq/core";
import Denque from "denque";

/** The starts that count against a rate: a sliding window that is exact. O(1) for each start, amortised. */
export class Window {
  /** Each start's time, followed by its amount. */
  private readonly starts = new Denque<number>();
  private total = 0;

  /** The amount that has started within the interval. */
  used({ interval }: Rate, now: number): number {
    const starts = this.starts;
    while (starts.length > 0 && (starts.peekFront() as number) + interval <= now) {
      starts.shift();
      this.total -= starts.shift() as number;
    }
    // Fractions leave a rounding error behind.
    if (starts.length === 0) this.total = 0;
    return this.total;
  }

  /** An amount above the limit, which can only have been lowered, fits once the window is empty. */
  fits(rate: Rate, now: number, amount: number): boolean {
    const used = this.used(rate, now);
    return used === 0 || used + amount <= rate.limit;
  }

  /** When the amount will fit, if nothing else starts. O(starts that must leave the window first). */
  opensAt(rate: Rate, now: number, amount: number): number {
    const starts = this.starts;
    let opensAt = now;
    let excess = this.used(rate, now) + amount - rate.limit;
    for (let index = 0; excess > 0 && index < starts.length; index += 2) {
      opensAt = (starts.peekAt(index) as number) + rate.interval;
      excess -= starts.peekAt(index + 1) as number;
    }
    return opensAt;
  }

  record(now: number, amount: number): void {
    this.starts.push(now);
    this.starts.push(amount);
    this.total += amount;
  }
}

/** The delay for a timer that is to fire at `time`. It may fire early, so look at the clock again then. */
export function delayUntil(time: number, now: number): number {
  return Math.max(1, Math.ceil(time - now));
}
