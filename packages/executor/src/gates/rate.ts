import type { Rate } from "@dispatchq/core";
import { Alarm } from "./alarm.js";
import { Window } from "./window.js";

/** A lane's rate. It is the same for every task, so the lane waits here in their stead, and they stay ready. */
export class LaneRate {
  private rate: Rate;
  private readonly window = new Window();
  private readonly alarm: Alarm;

  constructor(rate: Rate, onOpen: () => void) {
    this.rate = rate;
    this.alarm = new Alarm(onOpen);
  }

  /** How many tasks may start now. */
  get available(): number {
    return Math.max(0, this.rate.limit - this.window.used(this.rate, this.alarm.now()));
  }

  /** Starts that are still in the old window count against the new rate. */
  change(rate: Rate): void {
    this.rate = rate;
    this.stopWaiting();
  }

  /** Whether a task may start now. If not, `onOpen` follows when one may. */
  isOpenOrWait(): boolean {
    if (this.available > 0) return true;
    if (!this.alarm.isSet) this.alarm.set(this.window.opensAt(this.rate, this.alarm.now(), 1));
    return false;
  }

  stopWaiting(): void {
    this.alarm.set(Infinity);
  }

  record(): void {
    this.window.record(this.alarm.now(), 1);
  }
}
