import type { Rate } from "@dispatchq/core";
import type { Gate } from "../task/task.js";
import type { Timer } from "../task/timing.js";
import { delayUntil, Window } from "./window.js";

/** A lane's rate. It is the same for every task, so the lane waits here in their stead, and they stay in the dispatcher. */
export class LaneRate implements Gate {
  private rate: Rate;
  private readonly onOpen: () => void;
  private readonly window = new Window();
  private timer: Timer | undefined = undefined;

  constructor(rate: Rate, onOpen: () => void) {
    this.rate = rate;
    this.onOpen = onOpen;
  }

  /** How many tasks may start now. */
  get available(): number {
    return Math.max(0, this.rate.limit - this.window.used(this.rate, performance.now()));
  }

  /** Starts that are still in the old window count against the new rate. */
  change(rate: Rate): void {
    this.rate = rate;
    this.leave();
  }

  blocker(): Gate | undefined {
    return this.available === 0 ? this : undefined;
  }

  wait(): void {
    if (this.timer !== undefined) return;
    const now = performance.now();
    const open = (): void => {
      this.timer = undefined;
      this.onOpen();
    };
    this.timer = setTimeout(open, delayUntil(this.window.opensAt(this.rate, now, 1), now));
  }

  /** Clears the timer, which would keep the process alive. */
  leave(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  acquire(): void {
    this.window.record(performance.now(), 1);
  }

  release(): void {}
}
