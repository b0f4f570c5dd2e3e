import { AsyncResource } from "node:async_hooks";
import { setImmediate as turn } from "node:timers/promises";

interface Timer {
  callback: (() => void) | undefined;
}

/**
 * Runs `start` with simulated timers, `performance.now` and `Date.now`, until no timer is left. Time passes in whole
 * milliseconds. `skew` gives what the calling code's wall clock is ahead by.
 */
export async function simulate(start: () => void, skew: () => number = () => 0): Promise<void> {
  const real = { setTimeout, clearTimeout };
  const { now: realDate } = Date;
  const due = new Map<number, Timer[]>();
  let now = 0;
  Object.assign(globalThis, {
    setTimeout(callback: () => void, delay: number): Timer {
      const context = new AsyncResource("timer");
      const timer = { callback: () => context.runInAsyncScope(callback) };
      const at = now + Math.max(1, Math.round(delay));
      if (due.get(at)?.push(timer) === undefined) due.set(at, [timer]);
      return timer;
    },
    clearTimeout(timer: Timer | undefined): void {
      if (timer !== undefined) timer.callback = undefined;
    },
  });
  performance.now = (): number => now;
  Date.now = (): number => now + skew();

  start();
  await turn();
  while (due.size > 0) {
    const timers = due.get(++now);
    if (timers === undefined) continue;
    due.delete(now);
    for (const timer of timers) timer.callback?.();
    await turn();
  }
  Object.assign(globalThis, real);
  Date.now = realDate;
  Reflect.deleteProperty(performance, "now");
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
