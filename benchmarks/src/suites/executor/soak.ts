import assert from "node:assert/strict";
import { Executor } from "@dispatchq/executor";
import { liveBytes, sum, type Trial, trial, type Workload } from "../../harness/index.js";
import { CONCURRENCY, count, OURS, work } from "./job.js";

export const GROWTH = "growth from a tenth to the end, KiB";
export const SOAK_SIZE = 10_000_000;
const ROUND = 400;
const FAILURE = new Error("expected");

/** Submits a little of everything, with keys, paths and compositions that never come again. */
async function round(executor: Executor, lasting: AbortSignal, number: number): Promise<void> {
  const doomed = new AbortController();
  const outcomes: Promise<unknown>[] = [];
  for (let input = 0; input < ROUND; input += 10) {
    const fn = (): Promise<number> => work(input);
    outcomes.push(
      executor.run(fn),
      executor.run(fn, { composition: number, lane: "compute" }),
      executor.run(fn, { key: number * 8 + (input % 8), signal: lasting }),
      executor.run(fn, { signal: doomed.signal, timeout: 60_000, waitTimeout: 60_000 }),
      executor.run((task) => task.run(fn, { lane: "compute" })),
      executor.compose((request) => request.run(fn).then(() => request.run(fn)), { concurrency: 1 }),
    );
  }
  outcomes.push(
    executor.run(() => Promise.reject(FAILURE), { path: `/rounds/${number}` }),
    executor.submit(() => work(0)).then(({ result }) => result),
  );
  // A retry waits for a timer, so the round does not wait for it.
  executor.run(() => Promise.reject(FAILURE), { retry: { attempts: 2, delay: 0 } }).catch(() => {});
  const settled = Promise.allSettled(outcomes);
  doomed.abort(FAILURE);
  for await (const result of executor.map(count(ROUND / 5), work)) assert.ok(result > 0);
  await settled;
}

function soak(size: number): Trial {
  const executor = new Executor({
    concurrency: CONCURRENCY,
    compute: { order: "fair", queueLimit: 20, overflow: "shed-oldest" },
  });
  const { signal } = new AbortController();
  const submitted = (): number => sum(Object.values(executor.stats()).map((lane) => lane.submitted));
  let rounds = 0;

  async function liveAfter(tasks: number): Promise<number> {
    const goal = submitted() + tasks;
    while (submitted() < goal) await round(executor, signal, rounds++);
    await executor.idle();
    return liveBytes();
  }

  return trial({
    run: async () => [await liveAfter(size * 0.1), await liveAfter(size * 0.9)],
    check() {
      const { io, compute } = executor.stats();
      const ended = [io, compute].map((lane) => lane.completed + lane.failed + lane.shed + lane.cancelled);
      assert.equal(sum(ended), submitted());
      assert.ok(io.failed > 0 && io.cancelled > 0 && compute.shed > 0);
    },
    figures: ([early, late]) => ({ "live at the end, KiB": late / 1024, [GROWTH]: (late - early) / 1024 }),
  });
}

export function soakWorkload(): Workload {
  return {
    name: "soak",
    description:
      "One executor runs every kind of task: keyed, aborted, shed, retried, mapped, composed and nested.",
    sizes: [SOAK_SIZE],
    quickSizes: [20_000],
    timing: { warmupMs: 0, sampleMs: 0, samples: 1, budgetMs: 60_000 },
    subjects: { [OURS]: soak },
  };
}
