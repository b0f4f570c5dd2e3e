import { Executor } from "@dispatchq/executor";
import AsyncLock from "async-lock";
import pLimit from "p-limit";
import { seeded, type Trial, type Workload } from "../../harness/index.js";
import { burst, CONCURRENCY, OURS, work } from "./job.js";
import { TARGET_SIZES } from "./running.js";

export const LOCK_AND_LIMIT = "async-lock around p-limit";
const KEYS = 700;

function onKeys(size: number, submit: (key: string, fn: () => Promise<number>) => Promise<number>): Trial {
  const random = seeded();
  const names = Array.from({ length: KEYS }, (_, key) => `key-${key}`);
  const keys = Array.from({ length: size }, () => names[random.below(KEYS)]);
  return burst(size, (input) => submit(keys[input], () => work(input)));
}

export function keyedWorkload(): Workload {
  return {
    name: "keyed",
    description: "A burst of trivial tasks on 700 keys: one at a time on each key, in order, and 16 in all.",
    sizes: TARGET_SIZES,
    timing: { rounds: 2 },
    quickSizes: [700],
    subjects: {
      [OURS](size) {
        const executor = new Executor({ concurrency: CONCURRENCY });
        return onKeys(size, (key, fn) => executor.run(fn, { key }));
      },
      [LOCK_AND_LIMIT](size) {
        const [lock, limit] = [new AsyncLock({ maxPending: Infinity }), pLimit(CONCURRENCY)];
        return onKeys(size, (key, fn) => lock.acquire(key, () => limit(fn)));
      },
    },
  };
}
