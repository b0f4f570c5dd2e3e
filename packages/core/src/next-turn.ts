interface Host {
  setImmediate?(callback: () => void): unknown;
  clearImmediate?(immediate: unknown): void;
}

/**
 * Calls back once timers and IO have had a turn, on the real event loop or on a test's fake one.
 *
 * A message arrives whatever fake timers do, and browsers do not delay it as they do a timer. The immediate is for
 * a test that moves a fake clock on and never lets the real loop turn.
 */
export function nextTurn(callback: () => void): void {
  const { setImmediate, clearImmediate } = globalThis as Host;
  const { port1, port2 } = new MessageChannel();
  let isDone = false;
  const arrive = (): void => {
    if (isDone) return;
    isDone = true;
    port1.close();
    clearImmediate?.(immediate);
    callback();
  };
  const immediate = setImmediate?.(arrive);
  port1.onmessage = arrive;
  port2.postMessage(undefined);
}
