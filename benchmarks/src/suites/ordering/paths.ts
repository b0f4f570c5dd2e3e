import assert from "node:assert/strict";
import { Executor } from "dispatchq";
import { liveBytes, seeded, type Trial, trial } from "../../harness/index.js";

/** Queues tasks on paths four deep, as many paths as tasks, with every `rootEvery`th task on their common root. */
export function pathTasks(size: number, rootEvery: number): Trial {
  const random = seeded();
  const onRoot = (index: number): boolean => (index + 1) % rootEvery === 0;
  const paths = Array.from({ length: size }, (_, index) =>
    onRoot(index) ? "/site" : `/site/${random.below(20)}/${random.below(50)}/${random.below(size / 1000)}`,
  );
  const executor = new Executor();
  let finished = 0;
  let outOfTurn = 0;
  const tasks = paths.map((_, index) => async (): Promise<void> => {
    if (onRoot(index) && finished !== index) outOfTurn++;
    finished++;
  });
  return trial({
    async run() {
      finished = 0;
      await Promise.all(paths.map((path, index) => executor.run(tasks[index], { path })));
    },
    check: () => assert.deepEqual({ finished, outOfTurn }, { finished: size, outOfTurn: 0 }),
  });
}

/** Runs tasks on keys and paths that never come again, in bursts, and weighs what stays behind. */
export async function leftovers(size: number): Promise<Trial> {
  const executor = new Executor();
  let used = 0;
  const burst = async (): Promise<void> => {
    const task = (): Promise<void> => executor.run(() => {}, { key: used++, path: `/${used}/${used}` });
    await Promise.all(Array.from({ length: 1000 }, task));
  };
  for (let i = 0; i < 10; i++) await burst();
  let before = 0;
  return trial({
    prepare: () => (before = liveBytes()),
    async run() {
      for (let i = 0; i < size; i += 1000) await burst();
    },
    check: () => assert.equal(executor.stats().io.completed, used),
    figures: () => ({ "bytes left a task": Math.max(0, liveBytes() - before) / size }),
  });
}
