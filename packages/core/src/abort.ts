type Callback<Subject> = (reason: unknown, subject: Subject) => void;

/** One listener a signal, however many callbacks share it: hosts warn past ten, and remove listeners in O(n). */
const callbacksBySignal = new WeakMap<AbortSignal, Map<object, Callback<never>>>();

function notify(this: AbortSignal): void {
  const { reason } = this;
  callbacksBySignal.get(this)?.forEach((callback, subject) => {
    callback(reason, subject as never);
  });
  callbacksBySignal.delete(this);
}

/**
 * Calls back with the reason when a signal, which has not aborted yet, aborts. O(1).
 * One callback can serve many subjects, which saves a closure for each.
 */
export function watchAbort<Subject extends object>(
  signal: AbortSignal,
  callback: Callback<Subject>,
  subject?: Subject,
): void {
  let callbacks = callbacksBySignal.get(signal);
  if (callbacks === undefined) {
    callbacks = new Map();
    callbacksBySignal.set(signal, callbacks);
    signal.addEventListener("abort", notify, { once: true });
  }
  callbacks.set(subject ?? callback, callback);
}

/** Undoes {@link watchAbort}, by its subject or else its callback. The last takes the listener with it. O(1). */
export function unwatchAbort(signal: AbortSignal, subject: object): void {
  const callbacks = callbacksBySignal.get(signal);
  if (callbacks?.delete(subject) && callbacks.size === 0) {
    callbacksBySignal.delete(signal);
    signal.removeEventListener("abort", notify);
  }
}
