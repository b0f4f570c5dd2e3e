const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };

/** Resolves once timers and IO have had a turn. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => (setImmediate ?? setTimeout)(resolve));
}
