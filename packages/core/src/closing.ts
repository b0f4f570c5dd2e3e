import { checkOptions, timeLimit } from "./checks.js";

/** Checks the options of a `close` or `stop`, and returns their timeout, if they have one. */
export function closeTimeout(options: { timeout?: number }): number | undefined {
  checkOptions("close options", options, ["timeout"]);
  return timeLimit("timeout", options.timeout);
}

/** Waits for `closed`. If that takes longer than `timeout` ms, it calls `abandon`, which must make it settle. */
export async function closeWithin(
  closed: Promise<unknown>,
  timeout: number | undefined,
  abandon: (timeout: number) => void,
): Promise<void> {
  const timer = timeout === undefined ? undefined : setTimeout(abandon, timeout, timeout);
  try {
    await closed;
  } finally {
    clearTimeout(timer);
  }
}
