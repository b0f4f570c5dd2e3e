import { builtin } from "./context.js";

interface Host {
  setImmediate?(callback: () => void): unknown;
  clearImmediate?(immediate: unknown): void;
}

/** Calls back once timers and IO have had a turn, whatever a test's fake timers do. */
export function nextRealTurn(callback: () => void): void {
  // This is `setImmediate` under a name that no library of fake timers replaces.
  const scheduler = builtin("node:timers/promises")?.scheduler;
  if (scheduler !== undefined) {
    scheduler.yield().then(callback);
    return;
  }
  // Browsers delay a timer, but not a message.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    port1.close();
    callback();
  };
  port2.postMessage(undefined);
}

/** As {@link nextRealTurn}, but a test that advances a fake clock brings it on too, before that clock has moved. */
export function nextTurn(callback: () => void): void {
  const { setImmediate, clearImmediate } = globalThis as Host;
  let hasArrived = false;
  const arrive = (): void => {
    if (hasArrived) return;
    hasArrived = true;
    clearImmediate?.(immediate);
    callback();
  };
  nextRealTurn(arrive);
  const immediate = setImmediate?.(arrive);
}

const realTimeout = setTimeout;

/** A timer that only frees memory. It keeps no process alive, and a test's fake timers do not see it. */
export function tidyLater(callback: () => void, delay: number): void {
  (realTimeout(callback, delay) as { unref?(): void }).unref?.();
}
