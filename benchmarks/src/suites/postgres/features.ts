// Cases for what the peers have no like of.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { JobOptions, WorkOptions } from "@dispatchq/postgres";
import { type Subject, seeded, type Trial, trial } from "../../harness/index.js";
import { CONCURRENCY, TENANT_LIMIT } from "./contender.js";
import { type Queues, withQueues } from "./queues.js";
import { signal } from "./scratch.js";
import { waitFigures } from "./trials.js";

const ROUND_TRIP = 5;
export const STARTS = 50;
const DELAY = 50;

/** From the start of a distant worker until it has recorded all the jobs of one key. */
export function distantHotKey(url: string, batch?: number): Subject {
  const setUp = ({ producer, consumer }: Queues, size: number): Trial => {
    const numbers = [...Array(size).keys()];
    return trial({
      prepare: () => producer.addMany(numbers.map((payload) => ({ name: "task", payload, key: "main" }))),
      async run() {
        const seen: number[] = [];
        const done = signal();
        const handle = (payloads: number[]): void => {
          if (seen.push(...payloads) === size) done.resolve();
        };
        const worker = consumer.work({ task: batch ? { batch, handle } : (n: number) => handle([n]) });
        await done.promise;
        await worker.stop();
        return seen;
      },
      check: (seen) => assert.deepEqual(seen, numbers),
    });
  };
  return withQueues(url, setUp, ROUND_TRIP);
}

/** How a tenant's backlog is kept from the others. */
export interface Sharing {
  options(tenant: number): JobOptions;
  order?: WorkOptions["order"];
}

export const BY_LIMIT: Sharing = { options: (tenant) => ({ uses: { tenant: String(tenant) } }) };
export const BY_TURNS: Sharing = { options: (tenant) => ({ composition: tenant }), order: "fair" };

/** The time from add to start for one tenant, behind `size` jobs of another. Without `sharing`, there are none. */
export function quietTenant(url: string, sharing?: Sharing): Subject {
  return withQueues(url, async ({ producer, consumer }, size) => {
    await producer.setLimit("tenant", { concurrency: TENANT_LIMIT });
    if (sharing)
      await producer.addMany(Array(size).fill({ name: "task", payload: "noisy", ...sharing.options(1) }));
    const random = seeded();
    let started = signal<number>();
    const task = (who: string): unknown =>
      who === "noisy" ? sleep(5 + random.below(40)) : started.resolve(performance.now());
    consumer.work({ task }, { concurrency: CONCURRENCY, order: sharing?.order });
    const add = (): Promise<number> => {
      started = signal();
      return producer.add("task", "quiet", sharing?.options(2)).then(() => started.promise);
    };
    // Once this has started, the backlog is in line.
    await add();
    return timingStarts(add, 0);
  });
}

/** How late a delayed job starts on an idle queue. */
export function dueJob(url: string): Subject {
  return withQueues(url, ({ producer, consumer }) => {
    let started = signal<number>();
    consumer.work({ task: () => started.resolve(performance.now()) });
    return timingStarts(() => {
      started = signal();
      return producer.add("task", null, { delay: DELAY }).then(() => started.promise);
    }, DELAY);
  });
}

/** `add` resolves with the time at which its job started. */
export function timingStarts(add: () => Promise<number>, delay: number): Trial {
  return trial({
    operations: STARTS,
    async run() {
      const waits: number[] = [];
      while (waits.length < STARTS) {
        await sleep(5);
        const due = performance.now() + delay;
        waits.push((await add()) - due);
      }
      return waits;
    },
    check: (waits) => assert(Math.min(...waits) >= 0, "a job started early"),
    figures: waitFigures,
  });
}

/** Adds `size` jobs and one that waits for them all, and runs them. */
export function fanIn(url: string): Subject {
  return withQueues(url, ({ producer, consumer }, size) => {
    const jobs = Array(size).fill({ name: "part" });
    return trial({
      async run() {
        await producer.add("join", null, { after: await producer.addMany(jobs) });
        let parts = 0;
        const joined = signal<number>();
        const worker = consumer.work({ part: () => void parts++, join: () => joined.resolve(parts) });
        await joined.promise;
        await worker.stop();
        return joined.promise;
      },
      check: (parts) => assert.equal(parts, size),
    });
  });
}
