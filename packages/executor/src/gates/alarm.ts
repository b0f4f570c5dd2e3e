import { MAX_DELAY } from "@dispatchq/core";
import type { Timer } from "../task/timing.js";

/** A real timer counts whole milliseconds on a coarser clock, so it can be this much ahead of `performance.now()`. */
const MAX_EARLY = 2;

/** A clock with one timer. Where a test fakes the timers and not the clock, this clock keeps up with its timer. */
export class Alarm {
  private readonly onRing: () => void;
  private timer: Timer | undefined = undefined;
  private time = Infinity;
  private skew = 0;

  /** It may ring a little early, so look at the clock again then. */
  constructor(onRing: () => void) {
    this.onRing = onRing;
  }

  get isSet(): boolean {
    return this.timer !== undefined;
  }

  now(): number {
    return performance.now() + this.skew;
  }

  /** `Infinity` clears the timer, which would keep the process alive. */
  set(time: number): void {
    if (time === this.time) return;
    clearTimeout(this.timer);
    this.time = time;
    const delay = Math.min(Math.max(1, Math.ceil(time - this.now())), MAX_DELAY);
    this.timer = time === Infinity ? undefined : setTimeout(() => this.ring(), delay);
  }

  private ring(): void {
    const early = this.time - this.now();
    if (early > MAX_EARLY) this.skew += early;
    this.timer = undefined;
    this.time = Infinity;
    this.onRing();
  }
}
