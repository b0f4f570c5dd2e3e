import { nextRealTurn, nextTurn } from "@dispatchq/core";

const SLICE_MS = 4;
const STEPS_PER_CLOCK_READING = 8;

/**
 * Keeps tasks that follow each other through microtasks from starving timers and IO.
 *
 * Only a callback on the event loop can tell whether the loop has turned. After one slice, such a probe is sent.
 * If it has not come back after another, the loop is stuck behind our tasks, and no more start until it turns.
 * An executor whose tasks really wait is therefore never held up.
 */
export class TimeSlice {
  /** While true, no task may start. */
  isSpent = false;
  private countdown = STEPS_PER_CLOCK_READING;
  private readAt = Infinity;
  private since = Number.NaN;
  private isProbing = false;
  private readonly onTurn: () => void;

  constructor(onTurn: () => void) {
    this.onTurn = onTurn;
  }

  /** Notes that a task has started, or has been looked at and set aside. */
  step(): void {
    if (--this.countdown === 0) this.check();
  }

  private check(): void {
    const now = performance.now();
    const isSlow = now - this.readAt > SLICE_MS / 4;
    this.readAt = now;
    // NaN, and a clock that a test has set back, begin a new slice.
    if (!(now >= this.since)) this.since = now;
    if (now - this.since >= SLICE_MS) {
      if (this.isProbing) this.stop();
      else this.probe(now);
    }
    // Long tasks would overrun the slice between two readings.
    this.countdown = this.isProbing && isSlow ? 1 : STEPS_PER_CLOCK_READING;
  }

  private probe(now: number): void {
    this.since = now;
    this.isProbing = true;
    nextRealTurn(() => {
      this.isProbing = false;
    });
  }

  private stop(): void {
    this.isSpent = true;
    nextTurn(() => {
      this.isSpent = false;
      this.probe(performance.now());
      this.onTurn();
    });
  }
}
