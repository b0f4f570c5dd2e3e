// One workflow, for every library that can run it.
import assert from "node:assert/strict";
import { type Trial, trial } from "../../harness/index.js";
import { CONCURRENCY } from "./contender.js";
import { inParallel } from "./trials.js";

export type Step = (name: string, body: () => Promise<number>) => Promise<number>;

/** Each step needs the result of the one before. */
export async function threeSteps(n: number, step: Step): Promise<number> {
  const first = await step("first", async () => n + 1);
  const second = await step("second", async () => 2 * first);
  return step("third", async () => second + 3);
}

/** `results` are those of the workflows from 0 up. */
export function checkResults(results: unknown[], size: number): void {
  assert.deepEqual(
    results,
    Array.from({ length: size }, (_, n) => 2 * n + 5),
  );
}

/** Each caller waits for the result of one workflow before it starts the next. */
export function calling(size: number, workflow: (n: number) => Promise<number>): Trial<number[]> {
  return trial({
    async run() {
      const results: number[] = [];
      await inParallel(CONCURRENCY, size, async (n) => {
        results[n] = await workflow(n);
      });
      return results;
    },
    check: (results) => checkResults(results, size),
  });
}
