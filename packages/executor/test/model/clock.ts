import { AsyncResource } from "node:async_hooks";

type Timer = { at: number; callback: () => void };

const turn = () => new Promise(setImmediate);

/** A simulated `setTimeout`, `performance.now` and `Date.now`. A step costs microseconds, where a library's costs a real timer. */
export class Clock {
  now = 0;
  private readonly timers = new Set<Timer>();

  /** Returns what undoes it. */
  install() {
    const real = { setTimeout, clearTimeout };
    const { now } = Date;
    Date.now = () => this.now;
    Object.assign(globalThis, {
      setTimeout: (fn: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) => {
        const context = new AsyncResource("timer");
        const timer = {
          at: this.now + Math.max(1, delay),
          callback: () => context.runInAsyncScope(fn, null, ...args),
        };
        this.timers.add(timer);
        return timer;
      },
      clearTimeout: (timer: Timer) => this.timers.delete(timer),
    });
    performance.now = () => this.now;
    return () => {
      Object.assign(globalThis, real);
      Date.now = now;
      Reflect.deleteProperty(performance, "now");
    };
  }

  /** Fires the timers one by one. After each, `check` hears whether more are due at the same moment. */
  async run(check: (isStill: boolean) => void = () => {}) {
    for (;;) {
      await turn();
      await turn();
      let next: Timer | undefined;
      for (const timer of this.timers) if (next === undefined || timer.at < next.at) next = timer;
      check(next?.at !== this.now);
      if (next === undefined) return;
      this.timers.delete(next);
      this.now = next.at;
      next.callback();
    }
  }
}
