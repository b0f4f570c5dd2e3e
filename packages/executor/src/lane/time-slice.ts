import { nextTurn } from "@dispatchq/core";

const SLICE_MS = 4;
const STARTS_PER_CLOCK_READING = 8;

/**
 * Keeps tasks that follow each other through microtasks from starving timers and IO.
 *
 * Only a callback on the event loop can tell whether the loop has turned. After one slice, such a probe is sent.
 * If it has not come back after another, the loop is stuck behind our tasks, and no more start until it turns.
 * An executor whose tasks really wait is therefore never held up, nor is one under a frozen fake clock.
 */
export class TimeSlice {
  /** While true, no task may start. */
  spent = false;
  private countdown = STARTS_PER_CLOCK_READING;
  private since = Number.NaN;
  private probing = false;
  private readonly onTurn: () => void;

  constructor(onTurn: () => void) {
    this.onTurn = onTurn;
  }

  noteStart(): void {
    if (--this.countdown === 0) this.check();
  }

  private check(): void {
    this.countdown = STARTS_PER_CLOCK_READING;
    const now = performance.now();
    if (Number.isNaN(this.since)) this.since = now;
    if (now - this.since < SLICE_MS) return;
    this.since = now;
    this.spent = this.probing;
    this.probing = true;
    // Stopping sends a probe of its own: the first may have been lost, with the fake timers that it was set on.
    nextTurn(() => {
      this.probing = false;
      if (!this.spent) return;
      this.spent = false;
      this.onTurn();
    });
  }
}
