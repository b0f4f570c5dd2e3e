import { Alarm } from "../alarm.js";
import type { Lease } from "./lease.js";

/** The least time between two writes of progress, in ms. */
const INTERVAL = 100;

/** The leases whose handlers have reported progress that is not yet stored. */
export class Progress {
  private readonly unsent = new Set<Lease>();
  private readonly alarm: Alarm;
  private dueAt = 0;

  /** `onDue` is called when it is time for a write. */
  constructor(onDue: () => void) {
    this.alarm = new Alarm(() => (this.isDue ? onDue() : this.remind()));
  }

  get isDue(): boolean {
    return this.unsent.size > 0 && performance.now() >= this.dueAt;
  }

  add(lease: Lease): void {
    if (this.unsent.size === this.unsent.add(lease).size) return;
    this.remind();
  }

  /** What to write now. The last report of a job goes with its outcome, unless that is the end of its record. */
  take(ended: readonly Lease[]): Lease[] {
    if (this.unsent.size === 0) return [];
    const last = ended.filter(
      (lease) => this.unsent.delete(lease) && (lease.isKept || lease.outcome?.kind !== "succeeded"),
    );
    if (!this.isDue) return last;
    const all = [...last, ...this.unsent];
    this.unsent.clear();
    this.dueAt = performance.now() + INTERVAL;
    return all;
  }

  close(): void {
    this.alarm.clear();
  }

  private remind(): void {
    if (this.unsent.size > 0) this.alarm.setWithin(this.dueAt - performance.now());
  }
}
