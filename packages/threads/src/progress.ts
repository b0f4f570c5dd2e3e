import { reporters } from "./per-thread.js";

/**
 * Sends a copy of a value to the `onProgress` of the call that this code is running for, at once, even from a
 * loop that never yields. It does nothing where there is no such call, or the call has no `onProgress`.
 */
export function progress(value: unknown): void {
  reporters.getStore()?.(value);
}
