interface Host {
  setImmediate?(callback: () => void): unknown;
  clearImmediate?(immediate: unknown): void;
}

type NodePort = MessagePort & { on?(event: "message", listener: () => void): void };

/**
 * Calls back once timers and IO have had a turn, whatever a test's fake timers do. Returns a function that cancels it.
 * It sends a message, which browsers do not delay as they do a timer.
 */
export function nextRealTurn(callback: () => void): () => void {
  const { port1, port2 } = new MessageChannel();
  let isWanted = true;
  const cancel = (): void => {
    isWanted = false;
    port1.close();
  };
  const arrive = (): void => {
    if (!isWanted) return;
    cancel();
    callback();
  };
  // Node loads all of `fetch` to make its first `MessageEvent`, which its own `on` does without.
  const port: NodePort = port1;
  if (port.on === undefined) port1.onmessage = arrive;
  else port.on("message", arrive);
  port2.postMessage(undefined);
  return cancel;
}

/** As {@link nextRealTurn}, but a test that advances a fake clock brings it on too, before that clock has moved. */
export function nextTurn(callback: () => void): void {
  const { setImmediate, clearImmediate } = globalThis as Host;
  const arrive = (): void => {
    cancel();
    clearImmediate?.(immediate);
    callback();
  };
  const cancel = nextRealTurn(arrive);
  const immediate = setImmediate?.(arrive);
}
