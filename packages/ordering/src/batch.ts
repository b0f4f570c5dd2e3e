import { type AsyncContext, type Backoff, backoff, DispatchError, describe, invalid } from "@dispatchq/core";
import { sleep, waitAfterLoss } from "./rivals.js";

/** A value, and the version that a write must name to replace it. */
export interface Versioned<T, Version> {
  value: T;
  version: Version;
}

/** One compare-and-swap value per key. */
export interface Store<T, K, Version> {
  read(key: K): Versioned<T, Version> | PromiseLike<Versioned<T, Version>>;
  /** Stores the value if the key is still at `version`. Returns whether it did: `false` means another writer won. */
  write(key: K, value: T, version: Version): boolean | PromiseLike<boolean>;
}

/**
 * Returns a new value, and never changes the one it is given. After a lost write it runs again, on the newer
 * value, and `previous` is what it returned the time before.
 */
export type Update<T> = (value: T, previous: T | undefined) => T | PromiseLike<T>;

/** One call of `update`, with the outcome of its latest run. */
export interface Pending<T> {
  readonly update: Update<T>;
  readonly context: AsyncContext;
  resolve(value: T): void;
  reject(error: unknown): void;
  failed: boolean;
  /** The value that the update produced, or its error if it `failed`. */
  outcome: unknown;
}

export interface LossPolicy extends Backoff {
  readonly attempts: number;
}

/** How a batch fared against other writers. */
export interface Contest {
  losses: number;
  /** How long the attempt that held took, in ms; 0 if none did. */
  duration: number;
}

/** Applies a batch with one read and one write an attempt, and settles every update in it. It never rejects. */
export async function commit<T, K, Version>(
  store: Store<T, K, Version>,
  key: K,
  batch: readonly Pending<T>[],
  policy: LossPolicy,
): Promise<Contest> {
  let losses = 0;
  let began = performance.now();
  try {
    while (!(await tryOnce(store, key, batch))) {
      if (++losses === policy.attempts) {
        const reason = `another writer won ${losses} times in a row (attempts)`;
        throw new DispatchError("ERR_LOCKED", `key ${describe(key)} was not updated: ${reason}`);
      }
      await sleep(waitAfterLoss(backoff(policy, losses), losses, performance.now() - began));
      began = performance.now();
    }
  } catch (error) {
    for (const pending of batch) pending.reject(error);
    return { losses, duration: 0 };
  }
  for (const pending of batch) {
    if (pending.failed) pending.reject(pending.outcome);
    else pending.resolve(pending.outcome as T);
  }
  return { losses, duration: performance.now() - began };
}

/** Resolves to whether the outcomes hold. An update's error does not until then: a newer value may not cause it. */
async function tryOnce<T, K, Version>(
  store: Store<T, K, Version>,
  key: K,
  batch: readonly Pending<T>[],
): Promise<boolean> {
  const stored = await store.read(key);
  if (typeof stored !== "object" || stored === null || !("value" in stored || "version" in stored)) {
    throw invalid("the result of read", "{ value, version }", stored);
  }
  const { version } = stored;
  let { value } = stored;
  let changed = false;
  for (const pending of batch) {
    const { update, context, failed, outcome } = pending;
    try {
      const previous = failed ? undefined : (outcome as T | undefined);
      const result = context.runInAsyncScope(apply<T>, undefined, update, value, previous);
      const next = result instanceof Promise ? await result : result;
      // A forgotten `return` would erase the stored value.
      if (next === undefined && value !== undefined) {
        throw invalid("the result of an update", "the new value (null for none)", next);
      }
      pending.outcome = value = next;
      pending.failed = false;
      changed = true;
    } catch (error) {
      pending.outcome = error;
      pending.failed = true;
    }
  }
  if (!changed) return true;

  const swapped = await store.write(key, value, version);
  // Taking a forgotten `return` for a loss would apply the batch again and again.
  if (typeof swapped !== "boolean") throw invalid("the result of write", "true or false", swapped);
  return swapped;
}

/** A thenable does its work in `then`, so it is adopted here, in the context of the update's caller. */
function apply<T>(update: Update<T>, value: T, previous: T | undefined): T | Promise<T> {
  const result = update(value, previous);
  return typeof (result as PromiseLike<T> | undefined)?.then === "function"
    ? Promise.resolve(result)
    : (result as T);
}
