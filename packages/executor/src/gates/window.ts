import type { Rate } from "@dispatchq/core";
import Denque from "denque";

export interface Start {
  readonly time: number;
  amount: number;
  hasLeft: boolean;
}

/** The starts that count against a rate: a sliding window that is exact. O(1) for each start, amortised. */
export class Window {
  private readonly starts = new Denque<Start>();
  private total = 0;

  /** The amount that has started within the interval. */
  used({ interval }: Rate, now: number): number {
    const starts = this.starts;
    while (starts.length > 0 && (starts.peekFront() as Start).time + interval <= now) {
      const start = starts.shift() as Start;
      start.hasLeft = true;
      this.total -= start.amount;
    }
    // Fractions leave a rounding error behind.
    if (starts.length === 0) this.total = 0;
    return this.total;
  }

  /** A start whose amount is 0 may yet be corrected. */
  isEmpty(rate: Rate, now: number): boolean {
    return this.used(rate, now) === 0 && this.starts.length === 0;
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
    let used = this.used(rate, now);
    for (let index = 0; used !== 0 && used + amount > rate.limit && index < starts.length; index++) {
      const start = starts.peekAt(index) as Start;
      opensAt = start.time + rate.interval;
      used -= start.amount;
    }
    return opensAt;
  }

  record(time: number, amount: number): Start {
    const start = { time, amount, hasLeft: false };
    this.starts.push(start);
    this.total += amount;
    return start;
  }

  correct(start: Start, amount: number): void {
    if (!start.hasLeft) this.total += amount - start.amount;
    start.amount = amount;
  }
}
