import { MAX_DELAY } from "@dispatchq/core";

/** A timer that rings once, at the earliest time that it has been set for. */
export class Alarm {
  private readonly ring: () => void;
  private timer: NodeJS.Timeout | undefined;
  private ringsAt = Infinity;

  constructor(ring: () => void) {
    this.ring = ring;
  }

  /** Never puts off a ring that is already due sooner, and rings early rather than overflow its timer. O(1). */
  setWithin(longest: number): void {
    const ms = Math.min(longest, MAX_DELAY);
    const at = performance.now() + ms;
    if (at >= this.ringsAt) return;
    clearTimeout(this.timer);
    this.ringsAt = at;
    this.timer = setTimeout(
      () => {
        this.ringsAt = Infinity;
        this.ring();
      },
      Math.max(0, Math.ceil(ms)),
    );
  }

  clear(): void {
    clearTimeout(this.timer);
    this.ringsAt = Infinity;
  }
}
