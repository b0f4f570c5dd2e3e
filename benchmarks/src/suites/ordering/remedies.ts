import { setTimeout as sleep } from "node:timers/promises";
import { backoff } from "@dispatchq/core";
import AsyncLock from "async-lock";
import { DispatchError, Updater } from "dispatchq";
import { seeded } from "../../harness/index.js";
import type { Commit, Merger, SlowStore } from "./store.js";

/** One process's way of merging into a key. It rejects with `ERR_LOCKED` when it gives up. */
export type Remedy = (store: SlowStore, merger: Merger) => (key: string) => Promise<unknown>;

/** `Updater`'s defaults, so that every remedy is as patient as the others. */
const PATIENCE = { attempts: 20, delay: 2, factor: 2, maxDelay: 500, jitter: 0 };
const random = seeded();

const retrying: Remedy = (store, merger) => async (key) => {
  for (let losses = 1; ; losses++) {
    const { value, version } = await store.read(key);
    if (await store.write(key, merger.merge(value), version)) return;
    if (losses === PATIENCE.attempts) throw new DispatchError("ERR_LOCKED", "lost every attempt");
    await sleep(random.fraction() * backoff(PATIENCE, losses));
  }
};

/** Waiters poll, as with a lock row or a lock file, so whoever asks first after a release wins. */
const unfairLock: Remedy = (store, merger) => {
  const held = new Set<string>();
  const merge = retrying(store, merger);
  return async (key) => {
    while (held.has(key)) await sleep(1 + 9 * random.fraction());
    held.add(key);
    await merge(key).finally(() => held.delete(key));
  };
};

const fairLock: Remedy = (store, merger) => {
  const lock = new AsyncLock({ maxPending: Infinity });
  const merge = retrying(store, merger);
  return (key) => lock.acquire(key, () => merge(key));
};

function updater(reuse: boolean): Remedy {
  return ({ read, write }, { merge }) => {
    const branches = new Updater<Commit>({ read, write });
    return (key) => branches.update(key, reuse ? merge : (head) => merge(head));
  };
}

export const remedies: Record<string, Remedy> = {
  Updater: updater(false),
  "Updater with reuse": updater(true),
  "fair lock": fairLock,
  "unfair lock": unfairLock,
  retrying,
};
