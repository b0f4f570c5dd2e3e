import { AsyncLocalStorage } from "node:async_hooks";
import type { Transferable } from "node:worker_threads";

/** What `transfer` listed for each value. */
export const transferLists: WeakMap<object, Transferable[]> = perThread("transfers", () => new WeakMap());

/** Where `progress` sends a value. A callback that an earlier call left behind cannot reach a later call's. */
export const reporters: AsyncLocalStorage<(value: unknown) => void> = perThread(
  "reporters",
  () => new AsyncLocalStorage(),
);

export function transferListOf(value: unknown): Transferable[] | undefined {
  return typeof value === "object" ? transferLists.get(value as object) : undefined;
}

/** A thread has two copies of this file: one in its own bundled code, and one that the user's module imports. */
function perThread<T>(name: string, create: () => T): T {
  const values = globalThis as unknown as Record<symbol, T>;
  const key = Symbol.for(`dispatchq.threads.${name}`);
  values[key] ??= create();
  return values[key];
}
