import { type BackendFactory, checkFunction, checkInteger, checkOptions } from "@dispatchq/core";
import { tryProgram, tryRandomPrograms } from "./compare.js";
import { ConformanceError, type Violation } from "./conformance-error.js";
import { garbageCollector } from "./garbage.js";
import { burstProgram, fixedPrograms, shortProgram } from "./programs.js";
import { tryRelease } from "./release.js";

export interface CheckOptions {
  /** Chooses the random programs: the same seed gives the same result. Default 1. */
  seed?: number | undefined;
  /** How many short programs to run. One program of bursts runs for every 25 of them. Default 500. */
  runs?: number | undefined;
  /** The most tasks that one burst pushes. Set it above any size at which your storage changes. Default 5,000. */
  maxBurst?: number | undefined;
}

/** What a passing check covered. */
export interface CheckReport {
  seed: number;
  /** How many programs ran. */
  programs: number;
  /** Whether the release of tasks was checked, which needs a garbage collector that can be run on demand. */
  releaseChecked: boolean;
}

const RUNS_PER_BURST = 25;

/**
 * Checks a backend against the whole contract, by running the same programs on it and on a model.
 * It needs no test runner, and works under any.
 *
 * @throws {@link ConformanceError} with a shrunk counter-example and its seed, as a rejection.
 */
export async function checkBackend(
  factory: BackendFactory,
  options: CheckOptions = {},
): Promise<CheckReport> {
  checkFunction("factory", factory);
  checkOptions("options", options, ["seed", "runs", "maxBurst"]);
  const { seed = 1, runs = 500, maxBurst = 5000 } = options;
  checkInteger("seed", seed, Number.MIN_SAFE_INTEGER);
  checkInteger("runs", runs, 1);
  checkInteger("maxBurst", maxBurst, 1);

  const refuse = (violation: Violation | undefined): void => {
    if (violation !== undefined) throw new ConformanceError(seed, violation);
  };
  const burstRuns = Math.ceil(runs / RUNS_PER_BURST);
  for (const steps of fixedPrograms) refuse(tryProgram(factory, steps));
  refuse(tryRandomPrograms(factory, shortProgram, { seed, runs, shrinks: 5000 }));
  refuse(tryRandomPrograms(factory, burstProgram(maxBurst), { seed, runs: burstRuns, shrinks: 100 }));
  const collect = garbageCollector();
  if (collect !== undefined) refuse(await tryRelease(factory, collect));
  return { seed, programs: fixedPrograms.length + runs + burstRuns, releaseChecked: collect !== undefined };
}
