import assert from "node:assert/strict";
import { queueOptions, type WithComposition } from "@dispatchq/hosts/piscina";
import { Piscina, queueOptionsSymbol } from "piscina";
import { mean, percentile, type Trial, trial } from "../../harness/index.js";
import type { Swap } from "./p-queue-trials.js";
import type { Input } from "./worker.js";

const THREADS = 2;
const STEPS = 5;
const STEP_MS = 0.2;

function newPool(swap: Swap): Piscina<WithComposition<Input>, number> {
  return new Piscina({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: THREADS,
    maxThreads: THREADS,
    ...(swap && queueOptions(swap)),
  });
}

export function tinyTasks(swap: Swap, size: number): Trial {
  const pool = newPool(swap);
  const values = [...Array(size).keys()];
  const expected = values.map((value) => value + 1);
  return trial({
    run: () => Promise.all(values.map((value) => pool.run({ value, spinMs: 0 }))),
    check: (outputs) => assert.deepEqual(outputs, expected),
    close: () => pool.destroy(),
  });
}

export function overload(swap: Swap, size: number): Trial {
  const pool = newPool(swap);
  const request = async (composition: number, arrived: number): Promise<{ value: number; ms: number }> => {
    let value = 0;
    for (let step = 0; step < STEPS; step++) {
      value = await pool.run({ value, spinMs: STEP_MS, [queueOptionsSymbol]: { composition } });
    }
    return { value, ms: performance.now() - arrived };
  };
  return trial({
    run() {
      const arrived = performance.now();
      return Promise.all(Array.from({ length: size }, (_, composition) => request(composition, arrived)));
    },
    check: (requests) => assert(requests.every(({ value }) => value === STEPS)),
    figures(requests) {
      const times = requests.map(({ ms }) => ms);
      return { "mean completion, ms": mean(times), "p99 completion, ms": percentile(times, 99) };
    },
    close: () => pool.destroy(),
  });
}
