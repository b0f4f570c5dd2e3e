import assert from "node:assert/strict";
import AsyncLock from "async-lock";
import { Executor } from "dispatchq";
import { type Subject, seeded, type Trial, trial } from "../../harness/index.js";

type Locker = (key: string, task: () => Promise<void>) => Promise<unknown>;

const lockers: Record<string, () => Locker> = {
  Executor() {
    const executor = new Executor();
    return (key, task) => executor.run(task, { key });
  },
  "async-lock"() {
    const lock = new AsyncLock({ maxPending: Infinity });
    return (key, task) => lock.acquire(key, task);
  },
};

/** Each task counts itself on its key, and notes whether it found the count that its turn implies. */
function keyed(size: number, keyCount: number, locker: () => Locker): Trial {
  const random = seeded();
  const names = Array.from({ length: keyCount }, (_, id) => `key-${id}`);
  const counts = new Int32Array(keyCount);
  let inTurn = 0;
  const tasks = Array.from({ length: size }, (_, index) => {
    const id = keyCount === size ? index : random.below(keyCount);
    const turn = counts[id]++;
    const task = async (): Promise<void> => {
      if (counts[id]++ === turn) inTurn++;
    };
    return { key: names[id], task };
  });
  const lock = locker();
  return trial({
    prepare() {
      counts.fill(0);
      inTurn = 0;
    },
    run: () => Promise.all(tasks.map(({ key, task }) => lock(key, task))),
    check: () => assert.equal(inTurn, size),
  });
}

/** Tasks on `keyCount` keys, or each on a key of its own. */
export function keyedSubjects(keyCount: number | "distinct"): Record<string, Subject> {
  return Object.fromEntries(
    Object.entries(lockers).map(([name, locker]) => [
      name,
      (size) => keyed(size, keyCount === "distinct" ? size : keyCount, locker),
    ]),
  );
}
