interface Host {
  setImmediate?(callback: () => void): unknown;
}

/** Calls back once timers and IO have had a turn. */
export function nextTurn(callback: () => void): void {
  const host = globalThis as Host;
  if (host.setImmediate !== undefined) {
    host.setImmediate(callback);
    return;
  }
  // Browsers stretch a timer to 4 ms, and to a second or more in a hidden tab. They do not delay messages.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    port1.close();
    callback();
  };
  port2.postMessage(undefined);
}
