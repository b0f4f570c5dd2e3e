import assert from "node:assert/strict";
import { DispatchError } from "dispatchq";
import { percentile, type Trial, trial, type Workload } from "../../harness/index.js";
import { type Remedy, remedies } from "./remedies.js";
import { Merger, SlowStore } from "./store.js";

interface Contest {
  keys: number;
  hashRounds: number;
  /** How many instances of the remedy share the store, and know nothing of each other. */
  owners: number;
  /** The fewest updates in a run. Each writer makes its share one after another. */
  updates: number;
}

interface Outcome {
  waits: number[];
  failures: number;
  seconds: number;
  stored: number;
  paid: number;
}

async function contend(remedy: Remedy, contest: Contest, writers: number, rounds: number): Promise<Outcome> {
  const store = new SlowStore();
  const merger = new Merger(contest.hashRounds);
  const owners = Array.from({ length: contest.owners }, () => remedy(store, merger));
  const waits: number[] = [];
  let failures = 0;
  const countLocked = (error: unknown): void => {
    if (!(error instanceof DispatchError && error.code === "ERR_LOCKED")) throw error;
    failures++;
  };
  const writer = async (_: unknown, id: number): Promise<void> => {
    for (let round = 0; round < rounds; round++) {
      const asked = performance.now();
      await owners[id % owners.length](`branch-${id % contest.keys}`).catch(countLocked);
      waits.push(performance.now() - asked);
    }
  };
  const began = performance.now();
  await Promise.all(Array.from({ length: writers }, writer));
  return {
    waits,
    failures,
    seconds: (performance.now() - began) / 1000,
    stored: store.merges,
    paid: merger.paid,
  };
}

function writing(remedy: Remedy, contest: Contest, writers: number): Trial {
  const rounds = Math.ceil(Math.min(contest.updates, 10 * writers) / writers);
  return trial({
    operations: rounds * writers,
    run: () => contend(remedy, contest, writers, rounds),
    check: ({ stored, failures }) => assert.equal(stored + failures, rounds * writers, "an update was lost"),
    figures: ({ waits, failures, seconds, stored, paid }) => ({
      "updates a second": stored / seconds,
      "p50 wait, ms": percentile(waits, 50),
      "p95 wait, ms": percentile(waits, 95),
      "p99 wait, ms": percentile(waits, 99),
      "wasted merges, %": (100 * (paid - stored)) / paid,
      failures,
    }),
  });
}

type Shape = Pick<Workload, "name" | "description" | "sizes" | "quickSizes">;

/** Every remedy for lost races, on one contest. */
export function writersWorkload(shape: Shape, contest: Contest, names = Object.keys(remedies)): Workload {
  return {
    ...shape,
    sizeLabel: "writers",
    per: "update",
    // The store's latency sets these times, so they need no warm-up and vary little.
    timing: { warmupMs: 0, sampleMs: 300, samples: 1 },
    subjects: Object.fromEntries(
      names.map((name) => [name, (size) => writing(remedies[name], contest, size)]),
    ),
  };
}
