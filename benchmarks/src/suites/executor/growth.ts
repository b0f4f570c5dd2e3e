import assert from "node:assert/strict";
import { Executor, type TaskContext } from "@dispatchq/executor";
import { type Trial, trial, type Workload } from "../../harness/index.js";
import { CONCURRENCY, OURS, totalling, work } from "./job.js";

export const GROWTH_SIZES = [10_000, 100_000];

function chain(size: number): Trial {
  const executor = new Executor({ concurrency: CONCURRENCY, limits: { db: { concurrency: 2 } } });
  const link = (depth: number) => async (task: TaskContext) => {
    const own = await task.run(() => work(depth), { uses: { db: {} } });
    const below: number = depth + 1 < size ? await task.run(link(depth + 1)) : 0;
    return own + below;
  };
  return totalling(size, () => executor.run(link(0)));
}

function configuring(size: number): Trial {
  return trial({
    run() {
      const executor = new Executor({ concurrency: CONCURRENCY });
      for (let tenant = 0; tenant < size; tenant++)
        executor.configure({ limits: { [`tenant ${tenant}`]: { concurrency: 2 } } });
      return executor;
    },
    check: (executor) => assert.equal(Object.keys(executor.stats().limits ?? {}).length, size),
  });
}

export function growthWorkloads(): Workload[] {
  return [
    {
      name: "chain",
      description: "A chain of children, each of which first awaits a leaf that uses a named limit.",
      sizeLabel: "links",
      per: "link",
      sizes: GROWTH_SIZES,
      quickSizes: [],
      subjects: { [OURS]: chain },
    },
    {
      name: "configure",
      description: "Add named limits to an executor, one call each.",
      sizeLabel: "limits",
      per: "limit",
      sizes: GROWTH_SIZES,
      quickSizes: [],
      subjects: { [OURS]: configuring },
    },
  ];
}
