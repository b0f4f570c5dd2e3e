import { builtin, nextTurn } from "@dispatchq/core";

export type Timer = ReturnType<typeof setTimeout>;

const settled = Promise.resolve();

/** Runs a callback as a microtask. Node's `queueMicrotask` does the same at several times the cost. */
export function soon(callback: () => void): void {
  settled.then(callback);
}

/**
 * Called from a microtask, this calls back once all microtasks have run, with those that they set off.
 * It is looked up once, so that a test's fake timers do not replace it.
 */
export const afterMicrotasks: (callback: () => void) => void = builtin("node:process")?.nextTick ?? nextTurn;
