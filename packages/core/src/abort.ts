type Callback = (reason: unknown) => void;

/** One listener a signal, however many callbacks share it: hosts warn past ten, and remove listeners in O(n). */
const callbacksBySignal = new WeakMap<AbortSignal, Set<Callback>>();

function notify(this: AbortSignal): void {
  const callbacks = callbacksBySignal.get(this) as Set<Callback>;
  for (const callback of callbacks) callback(this.reason);
  callbacksBySignal.delete(this);
}

/** Calls back with the reason when a signal, which has not aborted yet, aborts. O(1). */
export function watchAbort(signal: AbortSignal, callback: Callback): void {
  let callbacks = callbacksBySignal.get(signal);
  if (callbacks === undefined) {
    callbacks = new Set();
    callbacksBySignal.set(signal, callbacks);
    signal.addEventListener("abort", notify, { once: true });
  }
  callbacks.add(callback);
}

/** Undoes {@link watchAbort}. The last callback takes the listener with it. O(1). */
export function unwatchAbort(signal: AbortSignal, callback: Callback): void {
  const callbacks = callbacksBySignal.get(signal);
  if (callbacks?.delete(callback) && callbacks.size === 0) {
    callbacksBySignal.delete(signal);
    signal.removeEventListener("abort", notify);
  }
}
