/** How long handlers may follow each other before timers and IO, and with them the renewals, get a turn, in ms. */
const SLICE = 10;

/** There is one event loop, so every worker of the process shares the slice. */
let startedAt: number | undefined;
const waiting = new Set<() => void>();

/** Whether a handler may start now. If not, `retry` is called on a later turn of the event loop. O(1). */
export function hasTime(now: number, retry: () => void): boolean {
  if (startedAt === undefined) {
    startedAt = now;
    setImmediate(nextSlice);
  }
  if (now - startedAt < SLICE) return true;
  waiting.add(retry);
  return false;
}

function nextSlice(): void {
  startedAt = undefined;
  for (const retry of waiting) {
    waiting.delete(retry);
    retry();
    // The rest stay first in line for the slice after.
    if (startedAt !== undefined && performance.now() - startedAt >= SLICE) return;
  }
}
