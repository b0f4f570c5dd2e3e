import Denque from "denque";
import type { Rate } from "../api/limits.js";

/** A sliding window over a lane's starts. It keeps one number for each start in the window. O(1), amortised. */
export class RateLimit {
  private rate: Rate;
  private readonly onOpen: () => void;
  private readonly starts = new Denque<number>();
  private timer: ReturnType<typeof setTimeout> | undefined = undefined;

  constructor(rate: Rate, onOpen: () => void) {
    this.rate = rate;
    this.onOpen = onOpen;
  }

  /** Starts that are still in the old window count against the new rate. */
  change(rate: Rate): void {
    this.rate = rate;
    this.stopWaiting();
  }

  /** How many tasks may start now. */
  available(): number {
    const { starts, rate } = this;
    const now = performance.now();
    while (starts.length > 0 && (starts.peekFront() as number) + rate.interval <= now) starts.shift();
    return Math.max(0, rate.limit - starts.length);
  }

  record(): void {
    this.starts.push(performance.now());
  }

  /** Calls `onOpen` when the oldest start leaves the window. A timer may fire early, so check again then. */
  waitForOpening(): void {
    this.timer ??= setTimeout(
      () => {
        this.timer = undefined;
        this.onOpen();
      },
      Math.max(1, Math.ceil((this.starts.peekFront() as number) + this.rate.interval - performance.now())),
    );
  }

  /** Clears the timer, which would keep the process alive. */
  stopWaiting(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
