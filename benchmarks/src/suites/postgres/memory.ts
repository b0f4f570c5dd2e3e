// What a test pays for a queue of its own.
import assert from "node:assert/strict";
import { type Target, type Trial, trial, type Workload } from "../../harness/index.js";
import { OURS } from "./subjects.js";

const THREE_DAYS = 3 * 86_400_000;
const OPEN = "open, ms";
const TEST = "the test, ms";

async function testingDelay(): Promise<Trial> {
  const { PostgresQueue } = await import("@dispatchq/postgres");
  await (await PostgresQueue.open({ memory: true })).close();
  return trial({
    async run() {
      const seen: unknown[] = [];
      const start = performance.now();
      const queue = await PostgresQueue.open({ memory: true });
      const opened = performance.now();
      await queue.add("remind", "Ada", { delay: THREE_DAYS });
      await queue.advance(THREE_DAYS);
      await queue.work({ remind: (name) => void seen.push(name) }).drain();
      const times = { [OPEN]: opened - start, [TEST]: performance.now() - opened };
      await queue.close();
      return { seen, times };
    },
    check: ({ seen }) => assert.deepEqual(seen, ["Ada"]),
    figures: ({ times }) => times,
  });
}

export const memory: Workload = {
  name: "memory",
  description:
    "After a process's first, a fresh `memory` queue is opened. The test adds a job with a delay of three days, calls `advance`, and drains.",
  sizeLabel: "jobs",
  figuresOnly: true,
  timing: { warmupMs: 0, budgetMs: 60_000 },
  sizes: [1],
  quickSizes: [],
  subjects: { [OURS]: testingDelay },
};

export const MEMORY_TARGETS: Target[] = [
  { name: "The time to open a fresh memory queue, after the first", atMost: 1000, figure: OPEN },
  { name: "The time to test a three-day delay on it", atMost: 100, figure: TEST },
].map(({ figure, ...target }) => ({
  ...target,
  unit: "ms",
  value: (results) => results.figure("memory", OURS, 1, figure),
}));
