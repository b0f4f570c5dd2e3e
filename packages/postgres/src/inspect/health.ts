import type { Store } from "../database/store.js";
import { givenName } from "../jobs/names.js";

/** What stops or slows jobs from outside. */
export interface Health {
  /** The time by the queue's clock. */
  at: Date;
  paused: string[];
  /** The names of jobs that fill a worker while they wait in `queue.call` for that worker. */
  stuck: string[];
  /** How many ms ago a lease or a delay ended that no worker has seen to. */
  overdueFor: number | null;
  /** Its `age` is in ms. */
  oldestTransaction: { pid: number; age: number } | null;
}

export async function healthOf(store: Store): Promise<Health> {
  const { at, paused, stuck, ...rest } = await store.run<Omit<Health, "at"> & { at: number }>("health");
  return { at: new Date(at), paused: paused.map(givenName), stuck: stuck.map(givenName), ...rest };
}
